CORE_SOURCES += \
    src/video/passes/shaders.cpp \
    src/video/passes/shaders.h \
    src/video/passes/user_shader.cpp \
    src/video/passes/user_shader.h
