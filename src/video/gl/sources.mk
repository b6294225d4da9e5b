CORE_SOURCES += \
    src/video/gl/context.cpp \
    src/video/gl/context.h \
    src/video/gl/desktop_gl.h \
    src/video/gl/drawable.cpp \
    src/video/gl/drawable.h \
    src/video/gl/functions.h \
    src/video/gl/gl4es.cpp \
    src/video/gl/gl4es.h \
    src/video/gl/glx.cpp \
    src/video/gl/glx.h \
    src/video/gl/glx_pbuffer.cpp \
    src/video/gl/program.cpp \
    src/video/gl/program.h \
    src/video/gl/render_target.cpp \
    src/video/gl/render_target.h \
    src/video/gl/shader_features.cpp \
    src/video/gl/shader_features.h \
    src/video/gl/swap_chain.cpp \
    src/video/gl/swap_chain.h \
    src/video/gl/texture.cpp \
    src/video/gl/texture.h \
    src/video/gl/window_keeper.cpp \
    src/video/gl/window_keeper.h
