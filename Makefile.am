ACLOCAL_AMFLAGS = -I m4

# SDL2's headers are always named <SDL2/...>, and ours <SDL/...>.
AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/include -I$(srcdir)/test $(HWY_CFLAGS) $(PNG_CFLAGS)
AM_CFLAGS = -std=gnu23 $(WARNINGS) $(SANITIZERS)
AM_CXXFLAGS = -std=c++23 -pthread -fvisibility=hidden -fvisibility-inlines-hidden $(WARNINGS) $(SANITIZERS)

lib_LTLIBRARIES = libSDL.la
noinst_LTLIBRARIES = libcore.la
check_LTLIBRARIES =
bin_PROGRAMS =
noinst_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
TESTS =
CLEANFILES =
EXTRA_DIST = .clang-format .clang-tidy CHANGELOG.md CONTRIBUTING.md LICENSE README.md autogen.sh debian docs scripts src/sdl12/exports.map

include $(srcdir)/src/sources.mk

# All that the two front ends share.
libcore_la_SOURCES = $(CORE_SOURCES)
# Only this file's command line changes with the font.
src/overlay/typeface.lo: AM_CPPFLAGS += $(STB_CFLAGS) -DMENU_FONT='"$(MENU_FONT)"'
libcore_la_LIBADD = $(HWY_LIBS) $(PNG_LIBS) $(LINKED_SDL2_LIBS)

# The version numbers give classic's file name and soname. Our threads and exit handlers outlive dlclose.
libSDL_la_SOURCES = $(SDL12_SOURCES)
libSDL_la_LIBADD = libcore.la
libSDL_la_LDFLAGS = -release $(RELEASE) -version-info 11:5:11 -Wl,-z,nodelete \
    -Wl,--version-script=$(srcdir)/src/sdl12/exports.map
if !DESKTOP
libSDL_la_SOURCES += $(APP_SOURCES) $(ANDROID_SOURCES)
libSDL_la_LIBADD += -llog
libSDL_la_LDFLAGS += -Wl,-z,max-page-size=16384
endif

include $(srcdir)/include/local.mk
include $(srcdir)/src/launcher/local.mk
include $(srcdir)/src/sdl2/local.mk
include $(srcdir)/port/local.mk
include $(srcdir)/examples/local.mk
include $(srcdir)/bench/local.mk
include $(srcdir)/test/local.mk
