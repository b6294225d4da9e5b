/* What libjpeg-turbo's own build would find out about GCC and Clang. */
#define INLINE inline
#define THREAD_LOCAL __thread
#define FALLTHROUGH
#define SIZEOF_SIZE_T __SIZEOF_SIZE_T__
#define HAVE_BUILTIN_CTZL

/* These only label the compressor, for a debugger. */
#define PACKAGE_NAME "libjpeg-turbo"
#define VERSION ""
#define BUILD ""
