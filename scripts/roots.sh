# shellcheck shell=bash
# Other Debian systems, each in a folder. Source scripts/packages.sh first.

# debian_root SUITE FOLDER [PACKAGE...]: makes FOLDER a minimal Debian of that suite, unless it is one already, and
# installs the packages in it.
debian_root() {
    local suite=$1 folder=$2
    shift 2
    install_packages bubblewrap debootstrap
    # debootstrap keeps a folder of its own name there until it has finished.
    if [ ! -f "$folder/etc/debian_version" ] || [ -d "$folder/debootstrap" ]; then
        mkdir -p "$folder"
        as_root debootstrap --variant=minbase "$suite" "$folder" >/dev/null
    fi
    [ $# -gt 0 ] || return 0
    as_root bwrap --bind "$folder" / --dev /dev --proc /proc --cap-add ALL --ro-bind /etc/resolv.conf{,} \
        --ro-bind /etc/hosts{,} --ro-bind "$PWD/scripts/packages.sh" /tmp/packages.sh --chdir / \
        bash -c '. /tmp/packages.sh && install_packages "$@"' bash "$@" >/dev/null
}
