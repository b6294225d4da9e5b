check_PROGRAMS += test/opengl/opengl_test
TESTS += test/opengl/opengl_test

test_opengl_opengl_test_SOURCES = test/opengl/opengl_test.cpp test/opengl/scene.h
test_opengl_opengl_test_LDADD = $(SDL12_TEST_LIBS) -lGL

check_PROGRAMS += test/opengl/sources_test
TESTS += test/opengl/sources_test
test_opengl_sources_test_SOURCES = test/opengl/sources_test.cpp
test_opengl_sources_test_LDADD = $(SDL12_TEST_LIBS) libcore.la -lGL

check_PROGRAMS += test/opengl/visuals_test
TESTS += test/opengl/visuals_test
test_opengl_visuals_test_SOURCES = test/opengl/visuals_test.cpp test/opengl/scene.h
test_opengl_visuals_test_LDADD = $(SDL12_TEST_LIBS) -lGL
