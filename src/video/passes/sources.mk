CORE_SOURCES += \
    src/video/passes/blame.h \
    src/video/passes/chain.cpp \
    src/video/passes/chain.h \
    src/video/passes/compiler.cpp \
    src/video/passes/compiler.h \
    src/video/passes/filters.cpp \
    src/video/passes/filters.h \
    src/video/passes/glsl/common.h \
    src/video/passes/glsl/displays.h \
    src/video/passes/glsl/plain.h \
    src/video/passes/glsl/smooth.h \
    src/video/passes/inputs.cpp \
    src/video/passes/inputs.h \
    src/video/passes/jpeg.cpp \
    src/video/passes/jpeg.h \
    src/video/passes/preset.cpp \
    src/video/passes/preset.h \
    src/video/passes/preset_file.cpp \
    src/video/passes/preset_file.h \
    src/video/passes/preset_keys.cpp \
    src/video/passes/preset_keys.h \
    src/video/passes/shader_file.cpp \
    src/video/passes/shader_file.h
