# The ndk-build module SDL-1.2, and all that it needs. Before including this file, set SDL2_DIR, SDL2_GFX_DIR,
# HIGHWAY_DIR and LIBPNG_DIR to the absolute paths of those libraries' sources. STB_DIR and MENU_FONT, which the
# menu needs, are by default where Debian's libstb-dev and fonts-cabin put them.
STB_DIR ?= /usr/include/stb
MENU_FONT ?= /usr/share/fonts/opentype/cabin/Cabin-Medium.otf
srcdir := $(abspath $(call my-dir)/..)

hybrid-require = $(if $(wildcard $($1)/$2),,$(error $1 is "$($1)", where there is no $2))
$(call hybrid-require,SDL2_DIR,include/SDL.h)
$(call hybrid-require,SDL2_GFX_DIR,SDL2_rotozoom.c)
$(call hybrid-require,HIGHWAY_DIR,hwy/highway.h)
$(call hybrid-require,LIBPNG_DIR,png.c)
$(call hybrid-require,STB_DIR,stb_truetype.h)
$(if $(wildcard $(MENU_FONT)),,$(error MENU_FONT is "$(MENU_FONT)", where there is no font))

include $(srcdir)/src/sources.mk
LOCAL_PATH := $(srcdir)

# These go inside our library, hidden, so a game is free to bring its own SDL_gfx or libpng.
include $(CLEAR_VARS)
LOCAL_MODULE := sdl-hybrid-dependencies
LOCAL_SRC_FILES := \
    $(SDL2_GFX_DIR)/SDL2_rotozoom.c \
    $(wildcard $(patsubst %,$(HIGHWAY_DIR)/hwy/%.cc,abort per_target targets)) \
    $(filter-out %/pngtest.c,$(wildcard $(LIBPNG_DIR)/png*.c))
LOCAL_C_INCLUDES := $(srcdir)/android/include $(SDL2_DIR)/include $(HIGHWAY_DIR) $(LIBPNG_DIR)
LOCAL_CFLAGS := -DPNG_ARM_NEON_OPT=0
hybrid_includes := $(LOCAL_C_INCLUDES)
include $(BUILD_STATIC_LIBRARY)

include $(CLEAR_VARS)
LOCAL_MODULE := SDL-1.2
LOCAL_SRC_FILES := $(filter %.cpp,$(CORE_SOURCES) $(SDL12_SOURCES) $(APP_SOURCES) $(ANDROID_SOURCES))
LOCAL_C_INCLUDES := $(srcdir)/src $(hybrid_includes)
# Optimised in debug builds too, where the pixel kernels would be too slow to play with.
LOCAL_CPPFLAGS := -std=c++23 -O2 -fvisibility=hidden -DSDL_HYBRID_SYMBOL_PREFIX -isystem $(STB_DIR) \
    -DMENU_FONT=\"$(MENU_FONT)\"
# Otherwise __builtin_thread_pointer may call __aeabi_read_tp, which bionic lacks.
LOCAL_CPPFLAGS += $(if $(filter armeabi-v7a,$(TARGET_ARCH_ABI)),-mtp=cp15)
LOCAL_CPP_FEATURES := exceptions rtti
LOCAL_ARM_MODE := arm
LOCAL_STATIC_LIBRARIES := sdl-hybrid-dependencies
LOCAL_SHARED_LIBRARIES := SDL2
LOCAL_LDFLAGS := -Wl,--version-script=$(srcdir)/src/sdl12/exports.map
LOCAL_LDLIBS := -llog -lz
LOCAL_EXPORT_C_INCLUDES := $(srcdir)/include/SDL $(srcdir)/include
LOCAL_EXPORT_CFLAGS := -D_GNU_SOURCE=1 -D_REENTRANT -DSDL_HYBRID_SYMBOL_PREFIX
# So that a game that gives up at its start is not closed without a word.
LOCAL_EXPORT_LDFLAGS := -Wl,--wrap=exit
include $(BUILD_SHARED_LIBRARY)

include $(SDL2_DIR)/Android.mk
