EXTRA_DIST += src/sdl2/exports.map

if DESKTOP
# Our threads and exit handlers outlive dlclose.
lib_LTLIBRARIES += libSDL2-hybrid.la
libSDL2_hybrid_la_SOURCES = \
    src/sdl2/cursors.cpp \
    src/sdl2/cursors.h \
    src/sdl2/deferred_drawing.cpp \
    src/sdl2/deferred_drawing.h \
    src/sdl2/entry.cpp \
    src/sdl2/events.cpp \
    src/sdl2/events.h \
    src/sdl2/game_window.cpp \
    src/sdl2/game_window.h \
    src/sdl2/hooks.h \
    src/sdl2/init.cpp \
    src/sdl2/init.h \
    src/sdl2/joysticks.cpp \
    src/sdl2/joysticks.h \
    src/sdl2/mouse.cpp \
    src/sdl2/opengl.cpp \
    src/sdl2/opengl.h \
    src/sdl2/render_surface.cpp \
    src/sdl2/render_surface.h \
    src/sdl2/renderer.cpp \
    src/sdl2/renderer.h \
    src/sdl2/rendering.cpp \
    src/sdl2/rendering.h \
    src/sdl2/session.cpp \
    src/sdl2/session.h \
    src/sdl2/sound.cpp \
    src/sdl2/sound.h \
    src/sdl2/surface_pixels.cpp \
    src/sdl2/surface_pixels.h \
    src/sdl2/surfaces.cpp \
    src/sdl2/takeover.cpp \
    src/sdl2/takeover.h \
    src/sdl2/virtual_time.cpp \
    src/sdl2/virtual_time.h \
    src/sdl2/windows.cpp
libSDL2_hybrid_la_LIBADD = libcore.la
libSDL2_hybrid_la_LDFLAGS = -module -avoid-version -Wl,-z,nodelete \
    -Wl,--version-script=$(srcdir)/src/sdl2/exports.map
endif
