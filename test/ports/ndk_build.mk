# Reads the app's Android.mk as ndk-build would, and compiles its modules with the desktop's clang and headers.
# That shows errors in Android-only code and files missing from the lists. It is not a build for Android.
# Usage: make -f test/ports/ndk_build.mk OUT=FOLDER CC=CLANG CXX=CLANG++, from the root of the checkout.
SDL_HYBRID_DIR := $(CURDIR)
my-dir = $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
CLEAR_VARS := $(OUT)/clear.mk
BUILD_SHARED_LIBRARY := $(OUT)/module.mk
BUILD_STATIC_LIBRARY := /dev/null

# The other libraries are not compiled, so empty files will do for their sources.
SDL2_DIR := $(OUT)
SDL2_GFX_DIR := $(OUT)
HIGHWAY_DIR := $(OUT)
LIBPNG_DIR := $(OUT)

$(shell mkdir -p $(OUT)/include $(OUT)/hwy && cd $(OUT) && touch Android.mk SDL2_rotozoom.c png.c && \
    ln -sf /usr/include/SDL2/*.h include && ln -sf /usr/include/hwy/* hwy)
$(file >$(CLEAR_VARS),$$(foreach name,$$(filter-out LOCAL_PATH,$$(filter LOCAL_%,$$(.VARIABLES))),$$(eval $$(name) :=)))
$(file >$(BUILD_SHARED_LIBRARY),$$(eval $$(module)))

define module
$(LOCAL_MODULE)_files := $(addprefix $(LOCAL_PATH)/,$(LOCAL_SRC_FILES))
$(LOCAL_MODULE)_flags := $(LOCAL_CFLAGS) $(LOCAL_CPPFLAGS) $(addprefix -I,$(LOCAL_C_INCLUDES))
$(LOCAL_MODULE)_exports := $(LOCAL_EXPORT_CFLAGS) $(addprefix -I,$(LOCAL_EXPORT_C_INCLUDES))
endef

include android/app/jni/Android.mk

LIBRARY := $(SDL-1.2_files)
UNLISTED := $(filter-out $(LIBRARY) $(CURDIR)/src/launcher/% $(CURDIR)/src/sdl2/%,$(shell find $(CURDIR)/src -name '*.cpp'))
$(if $(UNLISTED),$(error The ndk-build module lacks $(UNLISTED)))

CHECK := -D__ANDROID__ -fsyntax-only -Wall -Wextra -Werror
# The NDK's C++ library is libc++.
CLANG := $(CXX) -stdlib=libc++ $(SDL-1.2_flags) -isystem /usr/include/android

.PHONY: all example $(LIBRARY)
all: example $(LIBRARY)

example:
	$(CC) $(CHECK) $(main_flags) $(SDL-1.2_exports) $(main_files)

$(LIBRARY): $(OUT)/precompiled.pch
	$(CLANG) $(CHECK) -include-pch $< $@

$(OUT)/precompiled.pch: test/ports/precompiled.h android/Android.mk
	$(CLANG) -fpch-instantiate-templates -xc++-header $< -o $@
