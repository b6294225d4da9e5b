# shellcheck shell=bash
# Other Debian systems, each in a folder. Source scripts/packages.sh first.

# enter_root FOLDER COMMAND...: runs COMMAND as that system's root user. Under bwrap no program could be setgid, and
# under chroot none could use bwrap; the tests need both.
enter_root() {
    # shellcheck disable=SC2016 # For the inner shell to expand.
    as_root env --ignore-environment HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin unshare --mount sh -ec '
        mount --bind "$1" "$1"
        cd "$1"
        shift
        for folder in dev proc sys; do mount --rbind /$folder $folder; done
        for file in hosts resolv.conf; do [ ! -f /etc/$file ] || cp --remove-destination /etc/$file etc; done
        pivot_root . mnt
        cd /
        umount --lazy mnt
        exec "$@"' sh "$@"
}

# debian_root SUITE FOLDER [PACKAGE...]: makes FOLDER a minimal Debian of that suite, unless it is one already, and
# installs the packages in it.
debian_root() {
    local suite=$1 folder=$2 security=etc/apt/sources.list.d/security.list
    shift 2
    install_packages debootstrap mount
    # debootstrap keeps a folder of its own name there until it has finished.
    if [ ! -f "$folder/etc/debian_version" ] || [ -d "$folder/debootstrap" ]; then
        mkdir -p "$folder"
        as_root debootstrap --variant=minbase "$suite" "$folder" >/dev/null
    fi
    # An installed Debian has these too, and the newest clang is among them.
    if [ ! -f "$folder/$security" ]; then
        sed "s|/debian $suite |/debian-security $suite-security |" "$folder/etc/apt/sources.list" |
            as_root tee "$folder/$security" >/dev/null
    fi
    [ $# -gt 0 ] || return 0
    enter_root "$folder" bash -c "$(declare -f as_root install_packages)"'; install_packages "$@"' bash "$@" >/dev/null
}

# unpack_packages ARCHITECTURE ROOT PACKAGE...: makes ROOT of these and their dependencies alone, unless it is there.
# A -dev package comes without its dependencies. The system's own packages and lists are left alone.
unpack_packages() {
    local architecture=$1 root=$2 state=$2.apt package libraries=() headers=()
    shift 2
    [ ! -d "$root" ] || return 0
    for package; do
        if [[ $package == *-dev ]]; then headers+=("$package"); else libraries+=("$package"); fi
    done
    mkdir -p "$state"/{lists,archives}/partial
    local apt=(apt-get -qq -o "APT::Architecture=$architecture" -o "APT::Architectures::=$architecture"
        -o "Dir::State=$state" -o Dir::State::status=/dev/null -o "Dir::Cache=$state" -o Debug::NoLocking=true
        -o Acquire::Languages=none -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" install --download-only --no-install-recommends "${libraries[@]}" >/dev/null
    [ ${#headers[@]} -eq 0 ] || (cd "$state/archives" && "${apt[@]}" download "${headers[@]}")
    for package in "$state"/archives/*.deb; do dpkg-deb --extract "$package" "$state/root"; done
    mv "$state/root" "$root"
    rm -r "$state"
}
