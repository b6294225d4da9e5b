# The libraries that SDL 1.2 games use beside SDL itself.

# $(call companion,MODULE,SOURCE PACKAGE,FILE PATTERNS,CODECS): starts a module's description.
define companion
include $(CLEAR_VARS)
LOCAL_PATH := $(SOURCES)/$2
LOCAL_MODULE := $1
LOCAL_SRC_FILES := $(wildcard $(addprefix $(SOURCES)/$2/,$3))
LOCAL_CFLAGS := -w -std=gnu99 -fsigned-char -fno-strict-aliasing
LOCAL_STATIC_LIBRARIES := $4 game-runtime
LOCAL_SHARED_LIBRARIES := SDL-1.2
LOCAL_LDLIBS := -lz
endef

$(eval $(call companion,SDL_image,sdl-image1.2,IMG*.c,png jpeg))
LOCAL_CFLAGS += $(addprefix -DLOAD_,BMP GIF JPG LBM PCX PNG PNM TGA XCF XPM XV)
include $(BUILD_SHARED_LIBRARY)

$(eval $(call companion,SDL_mixer,sdl-mixer1.2, \
    dynamic_*.c effect*.c load_*.c mixer.c music*.c wavestream.c timidity/*.c,vorbis ogg mad mikmod))
LOCAL_CFLAGS += $(patsubst %,-D%_MUSIC,MID MOD MP3_MAD OGG WAV) -DUSE_TIMIDITY_MIDI -I$(LOCAL_PATH)/timidity
include $(BUILD_SHARED_LIBRARY)

$(eval $(call companion,SDL_ttf,sdl-ttf2.0,SDL_ttf.c,freetype))
include $(BUILD_SHARED_LIBRARY)

$(eval $(call companion,SDL_net,sdl-net1.2,SDLnet*.c))
include $(BUILD_SHARED_LIBRARY)

$(eval $(call companion,SDL_gfx,sdlgfx,SDL_*.c))
include $(BUILD_SHARED_LIBRARY)
