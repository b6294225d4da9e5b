# Desktop OpenGL for SDL_OPENGL games. ../runtime/game_opengl.c gives gl4es the driver's functions.
include $(CLEAR_VARS)
LOCAL_PATH := $(SOURCES)/gl4es
LOCAL_MODULE := GL
LOCAL_SRC_FILES := $(wildcard $(LOCAL_PATH)/src/gl/*.c $(LOCAL_PATH)/src/gl/*/*.c) src/glx/hardext.c
LOCAL_C_INCLUDES := $(LOCAL_PATH)/include
LOCAL_CFLAGS := -w -std=gnu11 -fvisibility=hidden -DDEFAULT_ES=2 -DNOEGL -DNOX11 -DNO_GBM -DNO_INIT_CONSTRUCTOR \
    -DNO_LOADER
LOCAL_LDLIBS := -llog
include $(BUILD_SHARED_LIBRARY)

# Without its curved surfaces, which games do not use.
include $(CLEAR_VARS)
LOCAL_PATH := $(SOURCES)/libglu
LOCAL_MODULE := GLU
LOCAL_SRC_FILES := $(filter-out %-heap.c,$(wildcard $(LOCAL_PATH)/src/libutil/*.c $(LOCAL_PATH)/src/libtess/*.c))
LOCAL_C_INCLUDES := $(LOCAL_PATH)/include $(LOCAL_PATH)/src/include $(SOURCES)/gl4es/include
LOCAL_CFLAGS := -w -DNDEBUG
include $(BUILD_STATIC_LIBRARY)
