SDL12_SOURCES += \
    src/sdl12/input/cursor.cpp \
    src/sdl12/input/cursor.h \
    src/sdl12/input/event.h \
    src/sdl12/input/focus.cpp \
    src/sdl12/input/focus.h \
    src/sdl12/input/input.h \
    src/sdl12/input/joystick.cpp \
    src/sdl12/input/joystick.h \
    src/sdl12/input/keyboard.cpp \
    src/sdl12/input/keyboard.h \
    src/sdl12/input/keys.cpp \
    src/sdl12/input/keys.h \
    src/sdl12/input/mouse.cpp \
    src/sdl12/input/mouse.h \
    src/sdl12/input/pump.cpp \
    src/sdl12/input/pump.h \
    src/sdl12/input/queue.cpp \
    src/sdl12/input/queue.h \
    src/sdl12/input/signals.cpp \
    src/sdl12/input/signals.h \
    src/sdl12/input/x11.cpp \
    src/sdl12/input/x11.h
