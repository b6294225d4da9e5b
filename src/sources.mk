# The library's files, for automake and for ndk-build.
CORE_SOURCES =
SDL12_SOURCES =
APP_SOURCES =
ANDROID_SOURCES =
# Where each folder is compiled as one file, these are not: Highway includes its kernels again for each target, and
# the typeface has flags of its own.
COMPILED_APART = src/video/pixel/% src/video/passes/cpu/% src/sdl12/audio/mix.% src/overlay/typeface.%
include $(srcdir)/src/support/sources.mk
include $(srcdir)/src/host/sources.mk
include $(srcdir)/src/settings/sources.mk
include $(srcdir)/src/clock/sources.mk
include $(srcdir)/src/sound/sources.mk
include $(srcdir)/src/video/pixel/sources.mk
include $(srcdir)/src/video/window/sources.mk
include $(srcdir)/src/video/source/sources.mk
include $(srcdir)/src/video/gl/sources.mk
include $(srcdir)/src/video/passes/sources.mk
include $(srcdir)/src/video/present/sources.mk
include $(srcdir)/src/video/schedule/sources.mk
include $(srcdir)/src/video/hybrid/sources.mk
include $(srcdir)/src/overlay/sources.mk
include $(srcdir)/src/controls/sources.mk
include $(srcdir)/src/menu/sources.mk
include $(srcdir)/src/input/sources.mk
include $(srcdir)/src/automation/sources.mk
include $(srcdir)/src/sdl12/sources.mk
include $(srcdir)/src/sdl12/system/sources.mk
include $(srcdir)/src/sdl12/audio/sources.mk
include $(srcdir)/src/sdl12/surface/sources.mk
include $(srcdir)/src/sdl12/window/sources.mk
include $(srcdir)/src/sdl12/input/sources.mk
include $(srcdir)/src/sdl12/video/sources.mk
include $(srcdir)/src/android/sources.mk
