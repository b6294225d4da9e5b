CORE_SOURCES += \
    src/video/window/host_window.cpp \
    src/video/window/host_window.h \
    src/video/window/rotation.cpp \
    src/video/window/rotation.h \
    src/video/window/size_memory.cpp \
    src/video/window/size_memory.h \
    src/video/window/viewport.cpp \
    src/video/window/viewport.h \
    src/video/window/window.cpp \
    src/video/window/window.h
