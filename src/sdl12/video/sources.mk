SDL12_SOURCES += \
    src/sdl12/video/gamma.cpp \
    src/sdl12/video/mode.cpp \
    src/sdl12/video/mode_list.cpp \
    src/sdl12/video/mode_list.h \
    src/sdl12/video/opengl.cpp \
    src/sdl12/video/opengl_blit.cpp \
    src/sdl12/video/opengl_blit.h \
    src/sdl12/video/overlay.cpp \
    src/sdl12/video/palette.cpp \
    src/sdl12/video/screen_surface.cpp \
    src/sdl12/video/screen_surface.h \
    src/sdl12/video/state.h \
    src/sdl12/video/update.cpp \
    src/sdl12/video/video.cpp
