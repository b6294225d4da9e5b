# What is linked into every game.
include $(CLEAR_VARS)
LOCAL_PATH := $(RUNTIME)
LOCAL_MODULE := game-runtime
LOCAL_SRC_FILES := game_paths.c game_user.c
LOCAL_CFLAGS := -std=gnu23
include $(BUILD_STATIC_LIBRARY)

include $(CLEAR_VARS)
LOCAL_MODULE := game-opengl
LOCAL_SRC_FILES := game_opengl.c
LOCAL_CFLAGS := -std=gnu23 -I$(HYBRID)/include -DSDL_HYBRID_SYMBOL_PREFIX
include $(BUILD_STATIC_LIBRARY)

# On the desktop, this takes the place of GameActivity.
lib/preview: $(RUNTIME)/preview.cpp lib/libSDL-1.2.so
	$(CXX) -std=c++23 $(CXXFLAGS) $^ -o $@ $(LDFLAGS)
