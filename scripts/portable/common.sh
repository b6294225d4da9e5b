# shellcheck shell=bash disable=SC2034
# What scripts/build-portable and scripts/check-portable share. They source this file from the root of the checkout.

GLIBC_VERSION=2.28
root=$PWD
portable=$root/build/portable
recipe=$root/scripts/portable
jobs=${JOBS:-$(nproc)}

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# rows TABLE: scripts/portable/TABLE.txt without its comments.
rows() { grep -Ev '^(#|$)' "$recipe/$1.txt"; }

# choose_architectures [NAME...]: sets `architectures` to these, or to all.
choose_architectures() {
    local name all
    all=$(rows architectures | awk '{ print $1 }')
    for name; do
        grep -qxF -- "$name" <<<"$all" || fail "there is no architecture \"$name\"; the choices are ${all//$'\n'/, }"
    done
    architectures=("$@")
    [ $# -gt 0 ] || mapfile -t architectures <<<"$all"
}

# release_name ARCHITECTURE: of the tarball, and of the folder in it.
release_name() { echo "sdl-hybrid-$("$root/configure" --version | awk 'NR == 1 { print $NF }')-$1"; }
