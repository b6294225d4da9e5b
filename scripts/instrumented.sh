# shellcheck shell=bash
# The builds for sanitizers, fuzzers and coverage, each in build/instrumented/KIND. They are mostly
# unoptimised and have this machine's SIMD target alone, since building takes far longer than testing.

# shellcheck source=scripts/packages.sh
. scripts/packages.sh

# use_build address|thread|coverage: configures that build, and names it in $build.
use_build() {
    local sanitizers=no flags="-O0 -gline-tables-only -fPIC -pipe -march=native -DHWY_COMPILE_ONLY_STATIC"
    case $1 in
        address)
            sanitizers=address,undefined
            # The function check takes our SDL_Surface and a game's for different types, and the vptr check
            # needs a runtime that C programs lack.
            flags+=" -fno-sanitize=function,vptr -fsanitize=fuzzer-no-link"
            flags+=" -fsanitize-coverage-ignorelist=$PWD/test/fuzz/untraced.txt"
            ;;
        thread) sanitizers=thread ;;
        coverage) flags+=" -fprofile-instr-generate -fcoverage-mapping" ;;
    esac
    build=$PWD/build/instrumented/$1
    install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${INSTRUMENTED_PACKAGES[@]}"
    [ ! -f "$build/Makefile" ] || return 0
    mkdir -p "$build"
    cp -p test/ports/precompiled.h "$build"
    # shellcheck disable=SC2086 # A list of flags.
    $CLANGXX -fsanitize="${sanitizers#no}" $flags -std=c++23 -pthread -fpch-instantiate-templates \
        -fvisibility=hidden -fvisibility-inlines-hidden -xc++-header "$build/precompiled.h"
    configure_build "$build" --enable-sanitizers=$sanitizers CC="$CLANG" CXX="$CLANGXX" \
        CFLAGS="$flags" CXXFLAGS="$flags"
    [ "$1" = address ] || return 0
    # These run for each pixel that a test shows, and repay their optimising many times.
    make_build CXX="$CLANGXX" CXXFLAGS="$flags -O1" test/driver/model.lo src/video/passes/cpu/shading.lo \
        src/video/pixel/{compare,convert_kernels,lookup_kernels,resample,resample_rows,scanout,table_kernels}.lo
}

# AddressSanitizer needs the C++ runtime from the start, even in a C program that loads our library later.
make_build() {
    MAKEFILES=$PWD/scripts/unity.mk VERBOSE=1 make --silent --no-print-directory --jobs="${JOBS:-$(nproc)}" --directory="$build" \
        CXX="$CLANGXX -include $build/precompiled.h" CCLD="$CLANGXX" "$@"
}

# words_of VARIABLE: the Makefile's list, one a line.
words_of() {
    make_build Makefile >&2
    make_build --eval="words: ; @printf '%s\n' \$($1)" words
}
