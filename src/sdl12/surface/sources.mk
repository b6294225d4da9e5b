SDL12_SOURCES += \
    src/sdl12/surface/access.h \
    src/sdl12/surface/blit.cpp \
    src/sdl12/surface/blit_cache.cpp \
    src/sdl12/surface/blit_cache.h \
    src/sdl12/surface/blit_plan.cpp \
    src/sdl12/surface/blit_plan.h \
    src/sdl12/surface/bmp.cpp \
    src/sdl12/surface/convert.cpp \
    src/sdl12/surface/format.cpp \
    src/sdl12/surface/format.h \
    src/sdl12/surface/screen.cpp \
    src/sdl12/surface/screen.h \
    src/sdl12/surface/surface.cpp \
    src/sdl12/surface/surface.h
