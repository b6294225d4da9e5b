AC_INIT([SDL Hybrid], [0.1.0], [], [sdl-hybrid])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
AC_CANONICAL_HOST
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar])
AM_SILENT_RULES([yes])

: "${CFLAGS=-O2 -g}" "${CXXFLAGS=-O2 -g}"
AC_PROG_CC
AC_PROG_CXX
AS_IF([$CC -E -xc "$srcdir/src/support/least_compiler.cpp" >/dev/null &&
       $CXX -E "$srcdir/src/support/least_compiler.cpp" >/dev/null], [],
      [AC_MSG_ERROR([the compiler is too old; name another, as in CC=clang-22 CXX=clang++-22])])
AM_PROG_AR
LT_INIT([disable-static])

AS_CASE([$host_os], [*android*], [android=yes], [android=no])
AM_CONDITIONAL([DESKTOP], [test $android = no])
AM_CONDITIONAL([NATIVE], [test "x$cross_compiling" != xyes])
AM_CONDITIONAL([I386], [test "${host_cpu#i?}" = 86])

PKG_CHECK_MODULES([SDL2], [sdl2 >= 2.26])
PKG_CHECK_VAR([SYSTEM_LIBDIR], [sdl2], [libdir])
PKG_CHECK_MODULES([HWY], [libhwy])
PKG_CHECK_MODULES([PNG], [libpng])

dnl The menu's font and its rasteriser are compiled in. Both serve any architecture.
AC_ARG_VAR([STB_CFLAGS], [compiler flags that find stb_truetype.h])
AC_ARG_VAR([MENU_FONT], [the absolute path of the menu's font])
: "${STB_CFLAGS=-isystem /usr/include/stb}" "${MENU_FONT=/usr/share/fonts/opentype/cabin/Cabin-Medium.otf}"
AS_IF([test -f "$MENU_FONT"], [], [AC_MSG_ERROR([$MENU_FONT is missing; install fonts-cabin, or set MENU_FONT])])
users_flags=$CPPFLAGS CPPFLAGS="$CPPFLAGS $STB_CFLAGS"
AC_CHECK_HEADER([stb_truetype.h], [], [AC_MSG_ERROR([stb_truetype.h is missing; install libstb-dev, or set STB_CFLAGS])])
CPPFLAGS=$users_flags

AC_ARG_ENABLE([symbol-prefix],
              [AS_HELP_STRING([--enable-symbol-prefix], [rename every export and link SDL2, as Android needs])],
              [], [enable_symbol_prefix=$android])
RELEASE=1.2
AS_IF([test "x$enable_symbol_prefix" = xyes], [
    AC_DEFINE([SDL_HYBRID_SYMBOL_PREFIX])
    PKG_CHECK_MODULES([LINKED_SDL2], [sdl2 SDL2_gfx])
    AC_SUBST([PREFIX_CPPFLAGS], [-DSDL_HYBRID_SYMBOL_PREFIX])
    dnl No game that is already built can run on it, so on a desktop it must not take classic's file name.
    AS_IF([test $android = no], [RELEASE=1.2-prefixed])
    with_launcher=no
], [test $android = yes], [AC_MSG_ERROR([Android needs the symbol prefix])])
AC_SUBST([RELEASE])
AM_CONDITIONAL([PREFIXED], [test "x$enable_symbol_prefix" = xyes])

dnl HYBRID_DESKTOP_PART(OPTION, VARIABLE, MODULE, DESCRIPTION): a part that is built if pkg-config has the
dnl module. Leaves yes or no in with_OPTION.
AC_DEFUN([HYBRID_DESKTOP_PART], [
    AC_ARG_WITH([$1], [AS_HELP_STRING([--without-$1], [leave out $4])])
    AS_IF([test $android = yes], [with_$1=no])
    AS_IF([test "x$with_$1" != xno], [PKG_CHECK_MODULES([$2], [$3], [with_$1=yes], [
        AS_IF([test "x$with_$1" = xyes], [AC_MSG_ERROR([$3 is missing])])
        AC_MSG_WARN([$3 is missing, so $4 is left out])
        MISSING_FOR_TESTS="$MISSING_FOR_TESTS $3"
        with_$1=no])])])

HYBRID_DESKTOP_PART([sndfile], [SNDFILE], [sndfile], [the CD drive that plays a folder])
HYBRID_DESKTOP_PART([launcher], [CLI11], [CLI11], [the launcher])
AS_IF([test $with_sndfile = yes], [AC_DEFINE([HAVE_SNDFILE])])
AM_CONDITIONAL([LAUNCHER], [test $with_launcher = yes])

dnl Only `make check` insists on these.
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [MISSING_FOR_TESTS="$MISSING_FOR_TESTS cmocka"])
PKG_CHECK_MODULES([XTEST], [x11 xtst], [], [MISSING_FOR_TESTS="$MISSING_FOR_TESTS x11 xtst"])
AC_CHECK_PROGS([CLANG], [clang-22 clang])
AS_IF([test -n "$CLANG"], [], [MISSING_FOR_TESTS="$MISSING_FOR_TESTS clang"])
AC_SUBST([MISSING_FOR_TESTS])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNINGS="-Wall -Wextra"
AS_IF([test "x$enable_werror" = xyes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_ARG_ENABLE([sanitizers],
              [AS_HELP_STRING([--enable-sanitizers=LIST], [such as address,undefined or thread])])
AS_IF([test "x$enable_sanitizers" = xyes], [enable_sanitizers=address,undefined])
AS_IF([test "${enable_sanitizers:-no}" != no], [
    AC_DEFINE([HYBRID_SANITIZED])
    AC_SUBST([SANITIZERS], ["-fsanitize=$enable_sanitizers -fno-sanitize-recover=all -fno-omit-frame-pointer"])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
