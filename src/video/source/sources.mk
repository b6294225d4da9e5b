CORE_SOURCES += \
    src/video/source/damage.cpp \
    src/video/source/damage.h \
    src/video/source/frame.cpp \
    src/video/source/frame.h \
    src/video/source/gl_framebuffer.cpp \
    src/video/source/gl_framebuffer.h
