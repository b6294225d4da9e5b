CORE_SOURCES += \
    src/host/backend.cpp \
    src/host/backend.h \
    src/host/characters.cpp \
    src/host/characters.h \
    src/host/sdl2.cpp \
    src/host/sdl2.h \
    src/host/sdl2_functions.h
