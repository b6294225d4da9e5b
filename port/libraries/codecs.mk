# Static libraries, hidden inside the companion that uses them. A game may also link them itself.
CODEC_FLAGS := -w -I$(HERE)/include

include $(CLEAR_VARS)
LOCAL_PATH := $(LIBPNG_DIR)
LOCAL_MODULE := png
LOCAL_SRC_FILES := $(filter-out %/pngtest.c,$(wildcard $(LOCAL_PATH)/png*.c))
LOCAL_CFLAGS := $(CODEC_FLAGS) -I$(HYBRID)/android/include -DPNG_ARM_NEON_OPT=0
LOCAL_EXPORT_C_INCLUDES := $(LOCAL_PATH) $(HYBRID)/android/include
include $(BUILD_STATIC_LIBRARY)

include $(CLEAR_VARS)
LOCAL_PATH := $(SOURCES)/libjpeg-turbo
LOCAL_MODULE := jpeg
# The rest are tools, arithmetic coding, and parts that other files include.
LOCAL_SRC_FILES := $(filter-out %-tj.c %arith.c %aricom.c %ext.c %565.c %test.c %/jpegtran.c %/jstdhuff.c, \
    $(wildcard $(LOCAL_PATH)/j*.c))
LOCAL_CFLAGS := $(CODEC_FLAGS)
LOCAL_EXPORT_C_INCLUDES := $(LOCAL_PATH) $(HERE)/include
include $(BUILD_STATIC_LIBRARY)

include $(CLEAR_VARS)
LOCAL_PATH := $(SOURCES)/libogg
LOCAL_MODULE := ogg
LOCAL_SRC_FILES := src/bitwise.c src/framing.c
LOCAL_EXPORT_C_INCLUDES := $(LOCAL_PATH)/include $(HERE)/include
LOCAL_CFLAGS := $(CODEC_FLAGS) -I$(LOCAL_PATH)/include
include $(BUILD_STATIC_LIBRARY)

include $(CLEAR_VARS)
LOCAL_PATH := $(SOURCES)/libvorbis
LOCAL_MODULE := vorbis
LOCAL_SRC_FILES := $(filter-out %tone.c %tune.c %/barkmel.c %/vorbisenc.c,$(wildcard $(LOCAL_PATH)/lib/*.c))
LOCAL_EXPORT_C_INCLUDES := $(LOCAL_PATH)/include
LOCAL_CFLAGS := $(CODEC_FLAGS) -I$(LOCAL_PATH)/include -DHAVE_ALLOCA_H
LOCAL_STATIC_LIBRARIES := ogg
include $(BUILD_STATIC_LIBRARY)

include $(CLEAR_VARS)
LOCAL_PATH := $(SOURCES)/libmad
LOCAL_MODULE := mad
LOCAL_SRC_FILES := $(filter-out %/minimad.c,$(wildcard $(LOCAL_PATH)/*.c))
LOCAL_EXPORT_C_INCLUDES := $(LOCAL_PATH)
LOCAL_CFLAGS := $(CODEC_FLAGS) -DFPM_64BIT -DSIZEOF_INT=4 -DHAVE_ASSERT_H -DHAVE_LIMITS_H -DNDEBUG
include $(BUILD_STATIC_LIBRARY)

include $(CLEAR_VARS)
LOCAL_PATH := $(SOURCES)/libmikmod
LOCAL_MODULE := mikmod
LOCAL_SRC_FILES := drivers/drv_nos.c \
    $(wildcard $(patsubst %,$(LOCAL_PATH)/%/*.c,depackers loaders mmio playercode posix))
LOCAL_EXPORT_C_INCLUDES := $(LOCAL_PATH)/include
LOCAL_CFLAGS := $(CODEC_FLAGS) -I$(LOCAL_PATH)/include -DMIKMOD_BUILD -DHAVE_LIMITS_H -DHAVE_PTHREAD \
    -DHAVE_SNPRINTF -DHAVE_UNISTD_H
include $(BUILD_STATIC_LIBRARY)

include $(CLEAR_VARS)
LOCAL_PATH := $(SOURCES)/freetype
LOCAL_MODULE := freetype
# FreeType's docs/INSTALL.ANY lists these.
LOCAL_SRC_FILES := $(patsubst %,src/base/ft%.c,base bbox bitmap debug glyph init mm stroke synth system) \
    $(foreach part,autofit bdf cff pcf pfr psaux pshinter psnames raster sdf sfnt smooth svg truetype type1 type42, \
        src/$(part)/$(part).c) \
    src/cid/type1cid.c src/gzip/ftgzip.c src/lzw/ftlzw.c src/winfonts/winfnt.c
LOCAL_EXPORT_C_INCLUDES := $(LOCAL_PATH)/include
LOCAL_CFLAGS := $(CODEC_FLAGS) -I$(LOCAL_PATH)/include -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB
include $(BUILD_STATIC_LIBRARY)
