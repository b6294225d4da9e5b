check_PROGRAMS += test/clock/governor test/clock/virtual_clock
TESTS += test/clock/governor test/clock/virtual_clock

test_clock_governor_SOURCES = test/clock/governor.cpp
test_clock_governor_LDADD = $(CORE_TEST_LIBS)

test_clock_virtual_clock_SOURCES = test/clock/virtual_clock.cpp
test_clock_virtual_clock_LDADD = $(CORE_TEST_LIBS)
