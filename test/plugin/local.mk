if DESKTOP
check_LTLIBRARIES += libplugintest.la test/plugin/libold-sdl2.la test/plugin/libnumbered.la
libplugintest_la_SOURCES = test/plugin/rig.h test/plugin/rig.cpp
PLUGIN_TEST_LIBS = libplugintest.la $(PLAIN_TEST_LIBS) $(SDL2_LIBS)

# With -rpath, libtool makes a shared library.
test_plugin_libold_sdl2_la_SOURCES = test/plugin/old_sdl2.c
test_plugin_libold_sdl2_la_LDFLAGS = -module -avoid-version -rpath /nowhere
test_plugin_libnumbered_la_SOURCES = test/plugin/numbered.cpp
test_plugin_libnumbered_la_LDFLAGS = $(test_plugin_libold_sdl2_la_LDFLAGS)

PLUGIN_TESTS = test/plugin/table test/plugin/drivers test/plugin/windows test/plugin/input test/plugin/sources
check_PROGRAMS += $(PLUGIN_TESTS)
TESTS += $(PLUGIN_TESTS)

test_plugin_table_SOURCES = test/plugin/table.cpp
test_plugin_table_LDADD = $(PLAIN_TEST_LIBS)

test_plugin_drivers_SOURCES = test/plugin/drivers.cpp
test_plugin_drivers_LDADD = $(PLUGIN_TEST_LIBS)

test_plugin_windows_SOURCES = test/plugin/windows.cpp
test_plugin_windows_LDADD = $(PLUGIN_TEST_LIBS)

test_plugin_sources_SOURCES = test/plugin/sources.cpp
test_plugin_sources_LDADD = $(PLUGIN_TEST_LIBS)

test_plugin_input_SOURCES = test/plugin/input.cpp
test_plugin_input_LDADD = $(PLUGIN_TEST_LIBS) $(XTEST_LIBS) -lXfixes

if LAUNCHER
check_PROGRAMS += test/plugin/game-dynamic test/plugin/game-static test/plugin/game-dlopen
test_plugin_game_dynamic_SOURCES = test/plugin/game.c
test_plugin_game_dynamic_LDADD = $(SDL2_LIBS)
test_plugin_game_static_SOURCES = test/plugin/game.c
test_plugin_game_static_LDADD = -l:libSDL2.a
test_plugin_game_static_LDFLAGS = $(AM_LDFLAGS) -Wl,--no-as-needed \
    $$($(PKG_CONFIG) --static --libs sdl2 | sed 's/-lSDL2 //')
test_plugin_game_dlopen_SOURCES = test/plugin/game.c
test_plugin_game_dlopen_CPPFLAGS = $(AM_CPPFLAGS) -DLOADS_SDL2

check_PROGRAMS += test/plugin/programs
TESTS += test/plugin/programs
test_plugin_programs_SOURCES = test/plugin/programs.cpp $(SHELL_TEST_FILES)
test_plugin_programs_LDADD = $(CORE_TEST_LIBS)
endif
endif
