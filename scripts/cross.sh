# shellcheck shell=bash
# Builds for other processors, against Debian's packages. Source scripts/packages.sh and scripts/roots.sh first.

# unpack_foreign ARCHITECTURE ROOT [PACKAGE...]: what a cross build and its tests need, and these.
unpack_foreign() {
    unpack_packages "$@" libcmocka0 libhwy1 libpng16-16 libsdl2-2.0-0 libsdl2-gfx-1.0-0 libxtst6 \
        lib{cmocka,hwy,png,sdl2,x11,xtst}-dev
}

# install_cross_tools TRIPLET ARCHITECTURE: clang, and Debian's linker and C and C++ libraries for that processor.
install_cross_tools() {
    install_packages "$CLANG" "binutils-$1" "libstdc++-12-dev-$2-cross"
}

# with_cross_options TRIPLET ROOT COMMAND...: runs COMMAND with configure's options for a build against ROOT.
with_cross_options() {
    local triplet=$1 root=$2 multiarch=${1/#i686/i386}
    "${@:3}" --build="$(uname --machine)-linux-gnu" --host="$triplet" \
        CC="$CLANG --target=$triplet" CXX="$CLANGXX --target=$triplet" \
        --without-launcher --without-sndfile PKG_CONFIG=pkg-config \
        CPPFLAGS="-idirafter $root/usr/include/$multiarch" \
        LDFLAGS="-L$root/usr/lib/$multiarch -Wl,-rpath-link,$root/usr/lib/$multiarch:$root/lib/$multiarch"
}
