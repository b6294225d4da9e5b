check_PROGRAMS += test/automation/script
TESTS += test/automation/script
test_automation_script_SOURCES = test/automation/script.cpp
test_automation_script_LDADD = $(CORE_TEST_LIBS)

if LAUNCHER
check_PROGRAMS += test/automation/headless
TESTS += test/automation/headless
test_automation_headless_SOURCES = test/automation/headless.cpp $(SHELL_TEST_FILES)
test_automation_headless_LDADD = $(CORE_TEST_LIBS)

check_PROGRAMS += test/automation/game test/automation/game-sdl2
test_automation_game_SOURCES = test/automation/game.c
test_automation_game_LDADD = $(test_launcher_probe_LDADD)
test_automation_game_DEPENDENCIES = libSDL.la
test_automation_game_sdl2_SOURCES = test/automation/game.c
test_automation_game_sdl2_CPPFLAGS = $(AM_CPPFLAGS) -DFOR_SDL2
test_automation_game_sdl2_LDADD = $(SDL2_LIBS)

check_PROGRAMS += test/automation/runner
TESTS += test/automation/runner
test_automation_runner_SOURCES = test/automation/runner.cpp $(SHELL_TEST_FILES)
test_automation_runner_LDADD = $(CORE_TEST_LIBS)

check_PROGRAMS += test/automation/games
TESTS += test/automation/games
test_automation_games_SOURCES = test/automation/games.cpp $(SHELL_TEST_FILES)
test_automation_games_LDADD = $(PLAIN_TEST_LIBS)
endif

EXTRA_DIST += test/automation/format1 test/automation/scripts
