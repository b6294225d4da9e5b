/* Integer types, and the parts of the C library that SDL passes on or adds to. */
#ifndef _SDL_stdinc_h
#define _SDL_stdinc_h

#include "SDL_config.h"

/* Programs count on getting all of these through SDL.h. */
#include <alloca.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/types.h>
#ifdef HAVE_ICONV_H
#include <iconv.h>
#endif

#include "begin_code.h"
#ifdef SDL_HYBRID_SYMBOL_PREFIX
#include "SDL_hybrid_prefix.h"
#endif

#ifdef __cplusplus
#define SDL_EXTERN extern "C" DECLSPEC
#define SDL_static_cast(type, value) static_cast<type>(value)
#define SDL_reinterpret_cast(type, value) reinterpret_cast<type>(value)
#else
#define SDL_EXTERN extern DECLSPEC
#define SDL_static_cast(type, value) ((type)(value))
#define SDL_reinterpret_cast(type, value) ((type)(value))
#endif

typedef uint8_t Uint8;
typedef uint16_t Uint16;
typedef uint32_t Uint32;
typedef uint64_t Uint64;
typedef int8_t Sint8;
typedef int16_t Sint16;
typedef int32_t Sint32;
typedef int64_t Sint64;
typedef enum { SDL_FALSE, SDL_TRUE } SDL_bool;

#define SDL_COMPILE_TIME_ASSERT(name, condition) typedef int SDL_dummy_##name[(condition) ? 1 : -1]
/* Structures hold enumerations, so -fshort-enums would move their fields. */
SDL_COMPILE_TIME_ASSERT(enum, sizeof(SDL_bool) == sizeof(int));

#define SDL_arraysize(array) (sizeof(array) / sizeof(*(array)))
#define SDL_TABLESIZE(array) SDL_arraysize(array)
#define SDL_min(a, b) ((a) < (b) ? (a) : (b))
#define SDL_max(a, b) ((a) > (b) ? (a) : (b))

/* The C library under SDL's names. */
#define SDL_abs abs
#define SDL_atof atof
#define SDL_atoi atoi
#define SDL_calloc calloc
#define SDL_free free
#define SDL_getenv getenv
#define SDL_malloc malloc
#define SDL_memcmp memcmp
#define SDL_memcpy memcpy
#define SDL_memmove memmove
#define SDL_memset memset
#define SDL_putenv putenv
#define SDL_qsort qsort
#define SDL_realloc realloc
#define SDL_snprintf snprintf
#define SDL_sscanf sscanf
#define SDL_strcasecmp strcasecmp
#define SDL_strchr strchr
#define SDL_strcmp strcmp
#define SDL_strdup strdup
#define SDL_strlen strlen
#define SDL_strncasecmp strncasecmp
#define SDL_strncmp strncmp
#define SDL_strrchr strrchr
#define SDL_strstr strstr
#define SDL_strtod strtod
#define SDL_strtol strtol
#define SDL_strtoll strtoll
#define SDL_strtoul strtoul
#define SDL_strtoull strtoull
#define SDL_vsnprintf vsnprintf
#define SDL_isdigit(c) isdigit(c)
#define SDL_isspace(c) isspace(c)
#define SDL_tolower(c) tolower(c)
#define SDL_toupper(c) toupper(c)

/* Room for `count` objects until the calling function returns. */
#define SDL_stack_alloc(type, count) ((type*)alloca((count) * sizeof(type)))
#define SDL_stack_free(objects)

/* These two count 32-bit words. */
#define SDL_memcpy4(to, from, words) memcpy(to, from, (words) * 4)
#define SDL_memset4(to, value, words)                            \
    do {                                                         \
        Uint32* sdl_next_ = SDL_static_cast(Uint32*, to);        \
        Uint32* const sdl_end_ = sdl_next_ + (words);            \
        const Uint32 sdl_value_ = (value);                       \
        while (sdl_next_ != sdl_end_) *sdl_next_++ = sdl_value_; \
    } while (0)

/* Copies the last byte first, so `to` may overlap the end of `from`. */
SDL_EXTERN void* SDL_revcpy(void* to, const void* from, size_t bytes);

/* Both terminate `to` within `capacity` bytes, and return the length that the whole result needs. */
SDL_EXTERN size_t SDL_strlcpy(char* to, const char* from, size_t capacity);
SDL_EXTERN size_t SDL_strlcat(char* to, const char* from, size_t capacity);

/* Reverse, upper case and lower case, in place. Each returns `text`. */
SDL_EXTERN char* SDL_strrev(char* text);
SDL_EXTERN char* SDL_strupr(char* text);
SDL_EXTERN char* SDL_strlwr(char* text);

/* Each writes a number into `text`, which must have room for it, and returns `text`. */
SDL_EXTERN char* SDL_ltoa(long number, char* text, int radix);
SDL_EXTERN char* SDL_ultoa(unsigned long number, char* text, int radix);
SDL_EXTERN char* SDL_lltoa(Sint64 number, char* text, int radix);
SDL_EXTERN char* SDL_ulltoa(Uint64 number, char* text, int radix);
#define SDL_itoa(number, text, radix) SDL_ltoa((long)(number), text, radix)
#define SDL_uitoa(number, text, radix) SDL_ultoa((long)(number), text, radix)

/* Text encodings. Android's C library has no iconv before version 9, so the prefixed build brings its own. */
#ifdef SDL_HYBRID_SYMBOL_PREFIX
typedef void* SDL_iconv_t;
SDL_EXTERN SDL_iconv_t SDL_iconv_open(const char* to_encoding, const char* from_encoding);
SDL_EXTERN int SDL_iconv_close(SDL_iconv_t converter);
#else
#define SDL_iconv_t iconv_t
#define SDL_iconv_open iconv_open
#define SDL_iconv_close iconv_close
#endif

/* As iconv, but the result tells the failures apart. */
SDL_EXTERN size_t SDL_iconv(SDL_iconv_t converter, const char** in, size_t* in_left, char** out,
                            size_t* out_left);
#define SDL_ICONV_ERROR ((size_t)-1)
#define SDL_ICONV_E2BIG ((size_t)-2)
#define SDL_ICONV_EILSEQ ((size_t)-3)
#define SDL_ICONV_EINVAL ((size_t)-4)

/* Converts a whole text, which the caller frees with SDL_free. The encoding "" is the locale's. */
SDL_EXTERN char* SDL_iconv_string(const char* to_encoding, const char* from_encoding, const char* text,
                                  size_t bytes);
#define SDL_iconv_utf8_locale(text) SDL_iconv_string("", "UTF-8", text, strlen(text) + 1)
#define SDL_iconv_utf8_ucs2(text) ((Uint16*)SDL_iconv_string("UCS-2", "UTF-8", text, strlen(text) + 1))
#define SDL_iconv_utf8_ucs4(text) ((Uint32*)SDL_iconv_string("UCS-4", "UTF-8", text, strlen(text) + 1))

#endif
