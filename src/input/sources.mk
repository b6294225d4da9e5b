CORE_SOURCES += \
    src/input/devices.cpp \
    src/input/devices.h \
    src/input/events.h \
    src/input/gamepads.cpp \
    src/input/gamepads.h \
    src/input/gate.cpp \
    src/input/gate.h \
    src/input/held_actions.cpp \
    src/input/held_actions.h \
    src/input/hotkeys.cpp \
    src/input/hotkeys.h \
    src/input/pointer.cpp \
    src/input/pointer.h \
    src/input/quick_menu.cpp \
    src/input/quick_menu.h \
    src/input/router.cpp \
    src/input/router.h \
    src/input/scaled_cursor.cpp \
    src/input/scaled_cursor.h \
    src/input/screenshot.cpp \
    src/input/screenshot.h \
    src/input/touch_controls.cpp \
    src/input/touch_controls.h \
    src/input/touch_pointer.cpp \
    src/input/touch_pointer.h
