// The functions that we call and glibc 2.28 lacks.
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <unistd.h>

pid_t gettid(void) { return (pid_t)syscall(SYS_gettid); }
