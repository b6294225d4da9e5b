TESTS += test/games/classic_games_test.sh test/games/classic_console_test.sh test/games/classic_harness_test.py
EXTRA_DIST += test/games/classic_console_test.sh test/games/classic_games_test.sh \
    test/games/classic_harness_test.py test/games/faults.c test/games/games.tsv \
    test/games/same_world.c test/games/sdl12_calls.c test/games/sdl2_calls.c \
    test/games/stepped_clock.c test/games/stepped_clock.h test/games/world.h \
    test/games/catalogue.py test/games/debian_packages.py test/games/desktop.py test/games/media.py \
    test/games/pictures.py test/games/play.py test/games/sandbox.py test/games/session.py test/games/sheet.py \
    test/games/repeat.py test/games/trial.py test/games/verdict.py test/games/world.py

# The pictures and logs that play.py leaves, and the packages that it unpacks.
clean-local:
	rm -rf games game-packages repeat
