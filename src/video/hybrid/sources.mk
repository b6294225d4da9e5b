CORE_SOURCES += \
    src/video/hybrid/driver.cpp \
    src/video/hybrid/driver.h \
    src/video/hybrid/gl_screen.cpp \
    src/video/hybrid/gl_screen.h \
    src/video/hybrid/pipeline.cpp \
    src/video/hybrid/pipeline.h \
    src/video/hybrid/screen.h \
    src/video/hybrid/software_screen.cpp \
    src/video/hybrid/software_screen.h
