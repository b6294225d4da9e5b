check_LTLIBRARIES += libtestsupport.la
libtestsupport_la_SOURCES = test/support/test.h test/support/test.cpp test/support/library.h \
    test/support/library.cpp test/support/desktop.h test/support/desktop.cpp
libtestsupport_la_CPPFLAGS = $(AM_CPPFLAGS) -DSYSTEM_LIBDIR='"$(SYSTEM_LIBDIR)"'
libtestsupport_la_LIBADD = $(CMOCKA_LIBS) $(XTEST_LIBS)

# A test links one of these: the shared core, our libSDL as a game does, or no more than the support code.
CORE_TEST_LIBS = libtestsupport.la libcore.la
SDL12_TEST_LIBS = libtestsupport.la libSDL.la
PLAIN_TEST_LIBS = libtestsupport.la
# Some linkers still default to DT_RPATH, which would beat the LD_LIBRARY_PATH that selects a peer.
AM_LDFLAGS = -no-install -Wl,--enable-new-dtags

AM_TESTS_ENVIRONMENT = export BUILD_DIR='$(abs_builddir)' SOURCE_DIR='$(abs_srcdir)' SDL_AUDIODRIVER=dummy \
    CLANG='$(CLANG)' XDG_CONFIG_HOME=/nonexistent; unset DISPLAY WAYLAND_DISPLAY;

# Through a variable, so that automake adds this to its own rule instead of dropping that.
BUILD_TESTS = check-am
$(BUILD_TESTS): test-dependencies
.PHONY: test-dependencies
test-dependencies:
	@test -z '$(MISSING_FOR_TESTS)' || \
	    { echo 'The tests need these; install them and configure again: $(MISSING_FOR_TESTS)' >&2; exit 1; }

include $(srcdir)/test/abi/local.mk
include $(srcdir)/test/pixel/local.mk
include $(srcdir)/test/surface/local.mk
include $(srcdir)/test/system/local.mk
include $(srcdir)/test/audio/local.mk
include $(srcdir)/test/input/local.mk
include $(srcdir)/test/settings/local.mk
include $(srcdir)/test/menu/local.mk
include $(srcdir)/test/clock/local.mk
include $(srcdir)/test/launcher/local.mk
include $(srcdir)/test/automation/local.mk
include $(srcdir)/test/driver/local.mk
include $(srcdir)/test/video/local.mk
include $(srcdir)/test/opengl/local.mk
include $(srcdir)/test/plugin/local.mk
include $(srcdir)/test/games/local.mk
include $(srcdir)/test/hosts/local.mk
include $(srcdir)/test/robustness/local.mk
include $(srcdir)/test/android/local.mk
include $(srcdir)/test/ports/local.mk
