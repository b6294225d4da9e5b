SDL12_SOURCES += \
    src/sdl12/window/caption.cpp \
    src/sdl12/window/caption.h \
    src/sdl12/window/window.cpp \
    src/sdl12/window/window.h
