check_PROGRAMS += test/android/app_test
TESTS += test/android/app_test
test_android_app_test_SOURCES = test/android/app_test.cpp $(APP_SOURCES)
# Flags of its own give its objects names other than those of the library.
test_android_app_test_CPPFLAGS = $(AM_CPPFLAGS)
test_android_app_test_LDADD = $(CORE_TEST_LIBS)
test_android_app_test_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=fsync
EXTRA_test_android_app_test_DEPENDENCIES = test/android/game.la test/android/installed_game.la

# -rpath makes libtool build a shared object of what is never installed.
check_LTLIBRARIES += test/android/game.la
test_android_game_la_SOURCES = test/android/old_game.c
test_android_game_la_LIBADD = libSDL.la
test_android_game_la_LDFLAGS = -module -avoid-version -rpath /nowhere

check_LTLIBRARIES += test/android/installed_game.la
test_android_installed_game_la_SOURCES = test/android/installed_game.c port/runtime/game_paths.c port/runtime/game_user.c
test_android_installed_game_la_LDFLAGS = $(test_android_game_la_LDFLAGS)

TESTS += test/android/tool_test.py
EXTRA_DIST += test/android/games.tsv test/android/port_games.py test/android/record1 test/android/tool_test.py
