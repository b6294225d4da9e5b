// The functions that we call and glibc 2.28 lacks.
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <unistd.h>

pid_t gettid(void) { return (pid_t)syscall(SYS_gettid); }

#ifdef __arm__
// The thread pointer. glibc has this one only in its static library. It may change no register but r0.
__attribute__((naked)) void read_thread_pointer(void) __asm__("__aeabi_read_tp");
void read_thread_pointer(void) { __asm__("mrc p15, 0, r0, c13, c0, 3\n bx lr"); }
#endif
