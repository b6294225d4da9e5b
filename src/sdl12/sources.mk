SDL12_SOURCES += \
    src/sdl12/abi.cpp \
    src/sdl12/abi.h \
    src/sdl12/cancellation.h \
    src/sdl12/init.cpp \
    src/sdl12/quirks.cpp \
    src/sdl12/quirks.h \
    src/sdl12/subsystems.h
