check_PROGRAMS += test/opengl/opengl_test
TESTS += test/opengl/opengl_test

test_opengl_opengl_test_SOURCES = test/opengl/opengl_test.cpp
test_opengl_opengl_test_LDADD = $(SDL12_TEST_LIBS) -lGL
