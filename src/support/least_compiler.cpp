// Stops any build whose compiler is too old. configure, the scripts and sdl-hybrid-port ask this file too.
#if defined __clang__ ? __clang_major__ < 19 : __GNUC__ < 16
#error "SDL Hybrid needs GCC 16 or later, or Clang 19 or later"
#endif
