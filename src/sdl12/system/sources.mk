SDL12_SOURCES += \
    src/sdl12/cancellation.h \
    src/sdl12/system/endian.cpp \
    src/sdl12/system/machine.cpp \
    src/sdl12/system/mutex.cpp \
    src/sdl12/system/rwops.cpp \
    src/sdl12/system/rwops.h \
    src/sdl12/system/sdl2_stream.cpp \
    src/sdl12/system/stdlib.cpp \
    src/sdl12/system/thread.cpp \
    src/sdl12/system/thread.h \
    src/sdl12/system/timer.cpp
