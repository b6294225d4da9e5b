check_PROGRAMS += test/input/router test/input/events test/input/desktop test/input/classic_input
TESTS += test/input/router test/input/events test/input/desktop test/input/classic_input

test_input_router_SOURCES = test/input/rig.h test/input/rig.cpp test/input/router.cpp test/input/gamepad.cpp \
    test/input/touch.cpp
test_input_router_LDADD = $(CORE_TEST_LIBS)

GAME_TEST_FILES = test/input/game.h test/input/game.cpp
test_input_events_SOURCES = test/input/events.cpp $(GAME_TEST_FILES)
test_input_events_LDADD = $(PLAIN_TEST_LIBS) $(XTEST_LIBS)
test_input_desktop_SOURCES = test/input/desktop.cpp $(GAME_TEST_FILES)
test_input_desktop_LDADD = $(PLAIN_TEST_LIBS) $(XTEST_LIBS) -lXfixes
test_input_classic_input_SOURCES = test/input/classic_input.cpp $(GAME_TEST_FILES)
test_input_classic_input_LDADD = $(PLAIN_TEST_LIBS) $(XTEST_LIBS)

check_PROGRAMS += test/input/classic_embedding
TESTS += test/input/classic_embedding
test_input_classic_embedding_SOURCES = test/input/classic_embedding.cpp $(GAME_TEST_FILES)
test_input_classic_embedding_LDADD = $(PLAIN_TEST_LIBS) $(XTEST_LIBS)
