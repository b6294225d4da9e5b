check_LTLIBRARIES += libdrivertest.la
libdrivertest_la_SOURCES = test/driver/model.h test/driver/model.cpp test/driver/rig.h test/driver/rig.cpp \
    test/driver/pass_rig.h test/driver/pass_rig.cpp

DRIVER_TESTS = test/driver/geometry_test test/driver/presenter_test test/driver/lifecycle_test \
    test/driver/window_test test/driver/schedule_test test/driver/preset_test test/driver/filter_test
check_PROGRAMS += $(DRIVER_TESTS)
TESTS += $(DRIVER_TESTS)
EXTRA_DIST += test/driver/two_colours.jpg

test_driver_geometry_test_SOURCES = test/driver/geometry_test.cpp
test_driver_geometry_test_LDADD = libdrivertest.la $(CORE_TEST_LIBS)

test_driver_presenter_test_SOURCES = test/driver/presenter_test.cpp
test_driver_presenter_test_LDADD = libdrivertest.la $(CORE_TEST_LIBS)

test_driver_filter_test_SOURCES = test/driver/filter_test.cpp
test_driver_filter_test_LDADD = libdrivertest.la $(CORE_TEST_LIBS)

test_driver_preset_test_SOURCES = test/driver/preset_test.cpp
test_driver_preset_test_LDADD = libdrivertest.la $(CORE_TEST_LIBS)

test_driver_lifecycle_test_SOURCES = test/driver/lifecycle_test.cpp
test_driver_lifecycle_test_LDADD = libdrivertest.la $(CORE_TEST_LIBS)

test_driver_window_test_SOURCES = test/driver/window_test.cpp
test_driver_window_test_LDADD = libdrivertest.la $(CORE_TEST_LIBS)

test_driver_schedule_test_SOURCES = test/driver/schedule_test.cpp
test_driver_schedule_test_LDADD = $(CORE_TEST_LIBS)
