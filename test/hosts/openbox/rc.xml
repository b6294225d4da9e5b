<?xml version="1.0"?>
<!-- No mouse bindings: SDL 3.4 reports each click twice if a window manager has grabbed the button. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
</openbox_config>
