CORE_SOURCES += \
    src/input/devices.cpp \
    src/input/devices.h \
    src/input/events.h \
    src/input/gamepads.cpp \
    src/input/gamepads.h \
    src/input/held_actions.cpp \
    src/input/held_actions.h \
    src/input/hotkeys.cpp \
    src/input/hotkeys.h \
    src/input/mapping.cpp \
    src/input/mapping.h \
    src/input/pointer.cpp \
    src/input/pointer.h \
    src/input/router.cpp \
    src/input/router.h \
    src/input/safe_area.cpp \
    src/input/safe_area.h \
    src/input/scaled_cursor.cpp \
    src/input/scaled_cursor.h \
    src/input/touch_controls.cpp \
    src/input/touch_controls.h \
    src/input/touch_layout.cpp \
    src/input/touch_layout.h \
    src/input/touch_pointer.cpp \
    src/input/touch_pointer.h
