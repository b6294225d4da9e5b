check_PROGRAMS += test/menu/menu
TESTS += test/menu/menu
test_menu_menu_SOURCES = test/menu/player.h test/menu/player.cpp test/menu/pages.cpp test/menu/saving.cpp
test_menu_menu_LDADD = $(CORE_TEST_LIBS)
test_menu_menu_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=getauxval
EXTRA_DIST += test/menu/tint.glsl
