EXTRA_DIST += test/ports/link_order_test.sh test/ports/ndk_build.mk test/ports/precompiled.h

if PREFIXED
TESTS += test/ports/link_order_test.sh
AM_TESTS_ENVIRONMENT += export GAME_CC='$(CC) $(SANITIZERS)';
endif

if I386
check_PROGRAMS += test/ports/misaligned_stack_test
TESTS += test/ports/misaligned_stack_test
test_ports_misaligned_stack_test_SOURCES = test/ports/misaligned_stack_test.cpp
test_ports_misaligned_stack_test_LDADD = $(SDL12_TEST_LIBS)
endif
EXTRA_DIST += test/portable
