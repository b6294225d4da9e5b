/* The program's entry point. */
#ifndef _SDL_main_h
#define _SDL_main_h

#include "SDL_stdinc.h"

/* On Android, SDL2's activity looks up SDL_main in the game's library. Elsewhere main is left alone,
   as it is in a build that defines SDL_MAIN_HANDLED. */
#if defined(__ANDROID__) && !defined(SDL_MAIN_HANDLED)
#define main SDL_main
SDL_EXTERN int SDL_main(int argc, char* argv[]);
#endif

#endif
