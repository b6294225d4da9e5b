SDL12_SOURCES += \
    src/sdl12/audio/audio.cpp \
    src/sdl12/audio/cd_player.cpp \
    src/sdl12/audio/cd_player.h \
    src/sdl12/audio/cdrom.cpp \
    src/sdl12/audio/convert.cpp \
    src/sdl12/audio/disc.cpp \
    src/sdl12/audio/disc.h \
    src/sdl12/audio/driver.cpp \
    src/sdl12/audio/driver.h \
    src/sdl12/audio/filters.cpp \
    src/sdl12/audio/filters.h \
    src/sdl12/audio/format.h \
    src/sdl12/audio/mix.cpp \
    src/sdl12/audio/mix.h \
    src/sdl12/audio/sound_file.cpp \
    src/sdl12/audio/sound_file.h \
    src/sdl12/audio/wav.cpp
