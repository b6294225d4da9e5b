check_PROGRAMS += test/settings/settings
TESTS += test/settings/settings
test_settings_settings_SOURCES = test/settings/settings.cpp
test_settings_settings_LDADD = $(CORE_TEST_LIBS)
test_settings_settings_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=getauxval
EXTRA_DIST += test/settings/format1.ini
