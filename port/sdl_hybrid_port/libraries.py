"""Getting and building our library and its companions, once for each toolchain."""
import os
import shlex
import shutil
import subprocess
from pathlib import Path

from .catalogue import DEBIAN_SUITE, OUR_SOURCE_PACKAGES, Library, with_needs
from .steps import HYBRID, JOBS, Step, Word, buildable, cache_folder, locked
from .toolchain import DIALECTS, OLD_C, Toolchain

KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def sources_folder() -> Path:
    return cache_folder() / "sources"


def debian_mirror(step: Step) -> str:
    if mirror := os.environ.get("SDL_HYBRID_PORT_MIRROR"):
        return mirror
    listing = subprocess.run(
        ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"],
        capture_output=True,
        text=True,
        check=False,
    )
    for address in listing.stdout.split():
        if address.rstrip("/").endswith(("/debian", "/debian.list")):
            return address
    raise step.failure("apt knows no Debian mirror. Give the address of one in SDL_HYBRID_PORT_MIRROR.")


def download(packages: list[str], suite: str, folder: Path, step: Step) -> None:
    """apt checks the signatures. It gets a state of its own, so this needs no root and changes no system file."""
    if not shutil.which("apt-get") or not shutil.which("dpkg-source"):
        raise step.failure(
            f"This needs apt and dpkg-dev. Or unpack Debian's source packages {', '.join(packages)} "
            f"under those names in {folder}."
        )
    state = folder / ".apt"
    shutil.rmtree(state, ignore_errors=True)
    (state / "lists/partial").mkdir(parents=True)
    (state / "sources.list").write_text(f"deb-src [signed-by={KEYRING}] {debian_mirror(step)} {suite} main\n")
    apt = [
        "apt-get",
        "-o",
        f"Dir::Etc::sourcelist={state}/sources.list",
        "-o",
        "Dir::Etc::sourceparts=-",
        "-o",
        f"Dir::State::lists={state}/lists",
        "-o",
        f"Dir::Cache={state}",
        "-o",
        "APT::Sandbox::User=root",
    ]
    step.run([*apt, "update", "--error-on=any"], state)
    step.run([*apt, "source", "--only-source", "--download-only", *packages], state)
    for package in packages:
        step.run(["dpkg-source", "--extract", next(state.glob(f"{package}_*.dsc")), package], state)
        (state / package).rename(folder / package)
    shutil.rmtree(state)


def fetch_sources(libraries: list[Library], logs: Path) -> None:
    packages = {*OUR_SOURCE_PACKAGES, *(library.package for library in with_needs(libraries))}
    with locked(sources_folder()):
        if missing := sorted(package for package in packages if not (sources_folder() / package).is_dir()):
            download(missing, DEBIAN_SUITE, sources_folder(), Step(logs, "download"))


def system_sdl2(folder: Path, step: Step) -> Path:
    """What android/Android.mk takes for SDL2's source: its headers, and no module, so the system's is linked."""
    headers = subprocess.run(
        ["pkg-config", "--variable=includedir", "sdl2"], capture_output=True, text=True, check=False
    )
    if headers.returncode != 0:
        raise step.failure("SDL2's development files are missing (Debian's libsdl2-dev).")
    if not (folder / "sdl2/Android.mk").exists():
        (folder / "sdl2").mkdir(exist_ok=True)
        (folder / "sdl2/include").symlink_to(Path(headers.stdout.strip()) / "SDL2")
        (folder / "sdl2/Android.mk").touch()
    return folder / "sdl2"


def build_libraries(libraries: list[Library], toolchain: Toolchain, logs: Path) -> Path:
    """Returns the folder that holds them."""
    fetch_sources(libraries, logs)
    step = Step(logs, f"{toolchain.name} libraries")
    folder = cache_folder() / toolchain.identity
    files = [
        "libSDL-1.2.so",
        "libgame-runtime.a",
        "libgame-opengl.a",
        *(library.file for library in libraries),
    ]
    variables = {
        "CC": toolchain.cc,
        "CXX": toolchain.cxx,
        "AR": [toolchain.binutils + "ar"],
        "OLD_C": [*DIALECTS[False][0], *OLD_C],
        "CFLAGS": toolchain.cflags,
        "CXXFLAGS": toolchain.cxxflags,
        "LDFLAGS": toolchain.ldflags,
    }
    make: list[Word] = [
        "make",
        "--silent",
        JOBS,
        f"SOURCES={sources_folder()}",
        "--file",
        buildable(HYBRID, "where SDL Hybrid is installed") / "port/libraries/libraries.mk",
    ]
    make += [f"{name}={shlex.join(words).replace('$', '$$')}" for name, words in variables.items()]
    with locked(folder):
        folder.mkdir(exist_ok=True)
        if toolchain.sdl2:
            make += [
                f"SDL2_DIR={toolchain.sdl2}",
                f"NDK_ROOT={toolchain.ndk}",
                f"TARGET_ARCH_ABI={toolchain.name}",
            ]
        else:
            make += [f"SDL2_DIR={system_sdl2(folder, step)}", "ABSENT_LIBRARIES=-llog"]
            files.append("preview")
        step.run([*make, *(f"lib/{file}" for file in files)], folder, environment_without_flags())
    return folder / "lib"


def environment_without_flags() -> dict[str, str]:
    """The toolchain has taken what these say, or they belong to a make that started us."""
    taken = {
        "CC",
        "CXX",
        "CPPFLAGS",
        "CFLAGS",
        "CXXFLAGS",
        "LDFLAGS",
        "MAKEFLAGS",
        "MFLAGS",
        "MAKELEVEL",
        "DESTDIR",
    }
    return {name: value for name, value in os.environ.items() if name not in taken}
