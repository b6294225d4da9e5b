# shellcheck shell=bash
# What the other scripts share. They source this file from the root of the checkout.

# The newest clang of Debian 12 and 13.
LLVM=22
CLANG=clang-$LLVM CLANGXX=clang++-$LLVM

BUILD_PACKAGES=(
    autoconf automake g++ libtool make pkg-config
    libcli11-dev libcmocka-dev libgles-dev libhwy-dev libpng-dev libsdl2-dev libsdl2-gfx-dev
    libsndfile1-dev libstb-dev libx11-dev libxtst-dev fonts-cabin
    libegl-dev libegl1 libgl1-mesa-dri libgles2
)

# shellcheck disable=SC2034 # For scripts that play games. `test/games/play.py --packages` names the games.
GAME_HARNESS_PACKAGES=(bubblewrap libsdl1.2debian python3 python3-pil x11-utils xdotool xvfb)

# shellcheck disable=SC2034 # For the scripts that run the tests.
TEST_PACKAGES=(
    "${GAME_HARNESS_PACKAGES[@]}" "$CLANG" libc6-dev-i386 libgl-dev libglu1-mesa-dev libxfixes-dev openbox weston
    x11-xkb-utils libsdl1.2-compat libsdl1.2-dev libsdl-gfx1.2-dev libsdl-image1.2-dev libsdl-mixer1.2-dev
    libsdl-ttf2.0-dev libturbojpeg0 ffmpeg libxml2-utils cmake
    chromium-bsu circuslinux sopwith vectoroids vonsh vor
)

# shellcheck disable=SC2034 # For scripts/lint.
LINT_PACKAGES=(android-liblog-dev clang-{format,tidy}-"$LLVM" mypy python3-typeshed shellcheck)

# shellcheck disable=SC2034 # For the builds with sanitizers or coverage.
INSTRUMENTED_PACKAGES=("libclang-rt-$LLVM-dev" "llvm-$LLVM")

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages PACKAGE...: installs those of these Debian packages that are missing.
install_packages() {
    local package missing=()
    for package; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing missing packages: ${missing[*]}"
    local install=(env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends)
    # Another of our scripts may be installing too.
    install+=(-o DPkg::Lock::Timeout=-1 "${missing[@]}")
    # A new machine has no package lists, and an old one's name files that are gone.
    as_root "${install[@]}" >/dev/null 2>&1 || { as_root apt-get update -qq && as_root "${install[@]}"; }
}

# choose_compiler: sets `compiler` to configure's options for Debian's clang, if the default compiler is too old.
choose_compiler() {
    compiler=()
    if [ -n "${CXX-}" ] || g++ -E src/support/least_compiler.cpp &>/dev/null; then return; fi
    install_packages "$CLANG"
    compiler=(CC="$CLANG" CXX="$CLANGXX")
}

# configure_build FOLDER [OPTION...]: makes FOLDER ready for make. A configured one is left alone.
configure_build() {
    local source=$PWD folder=$1 compiler
    shift
    install_packages "${BUILD_PACKAGES[@]}"
    [ -x configure ] || ./autogen.sh
    [ ! -f "$folder/Makefile" ] || return 0
    choose_compiler
    # libtool is a long script that runs for each file, and dash reads it much faster than bash.
    (mkdir -p "$folder" && cd "$folder" && CONFIG_SHELL=/bin/sh "$source/configure" --quiet "${compiler[@]}" "$@")
}

# build_all: builds the product in build/.
build_all() {
    configure_build build
    make --silent --directory=build --jobs="$(nproc)"
}

# require_parts CHOICES PART...: ends the script unless each PART has a function check_PART.
require_parts() {
    local part
    for part in "${@:2}"; do
        if ! declare -F "check_$part" >/dev/null; then
            echo "There is no part \"$part\"; the choices are $1." >&2
            exit 2
        fi
    done
}
