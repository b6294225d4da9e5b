"""Compilers, which are all that the targets' builds differ in."""
import hashlib
import os
import platform
import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .steps import HYBRID, Failure, Word

MIN_SDK = 24
TRIPLETS = {
    "arm64-v8a": "aarch64-linux-android",
    "armeabi-v7a": "armv7a-linux-androideabi",
    "x86_64": "x86_64-linux-android",
}

# What code for the PCs of its day takes for granted, and what new compilers would refuse in it.
OLD_CODE = ["-O2", "-fsigned-char", "-fno-strict-aliasing", "-Wno-unknown-warning-option", "-Wno-return-type"]
OLD_C = [
    "-fcommon",
    "-Wno-declaration-missing-parameter-type",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
]
OLD_CXX = ["-fpermissive", "-Wno-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"]
DIALECTS = {False: (["-std=gnu17"], ["-std=gnu++17"]), True: (["-std=gnu89"], ["-std=gnu++98"])}


@dataclass(frozen=True)
class Toolchain:
    name: str
    triplet: str
    cc: list[str]
    cxx: list[str]
    binutils: str  # What goes before "ar", "ranlib" and "strip".
    cflags: list[str]
    cxxflags: list[str]
    ldflags: list[str]
    ndk: Path | None = None
    sdl2: Path | None = None  # SDL2's source, where the target has no SDL2 of its own.

    @property
    def is_cross(self) -> bool:
        return self.ndk is not None or not self.triplet.startswith(platform.machine() + "-")

    @property
    def is_clang(self) -> bool:
        return any("clang" in Path(word).name for word in self.cc)

    def has_library(self, name: str) -> bool:
        return subprocess.check_output([*self.cc, f"-print-file-name=lib{name}.so"]).startswith(b"/")

    @property
    def identity(self) -> str:
        """A folder's name for what this toolchain makes of our sources."""
        return f"{self.name}-{hashlib.sha256(os.fsencode(f'{self} {HYBRID}')).hexdigest()[:12]}"


def variable(name: str) -> list[str]:
    return shlex.split(os.environ.get(name, ""))


def native_compilers() -> tuple[str, str]:
    """The system's own for C and C++, or its newest clang if those are too old for our library."""
    versions = {
        int(name[1])
        for folder in os.get_exec_path()
        for path in Path(folder).glob("clang-*")
        if (name := re.fullmatch(r"clang-(\d+)", path.name))
    }
    clangs = [(f"clang-{version}", f"clang++-{version}") for version in sorted(versions, reverse=True)]
    for cc, cxx in ("cc", "c++"), *clangs:
        trial: list[Word] = [cxx, "-E", HYBRID / "src/support/least_compiler.cpp"]
        if shutil.which(cxx) and subprocess.run(trial, capture_output=True, check=False).returncode == 0:
            return cc, cxx
    raise Failure("this machine has no compiler that is new enough. Install Debian's clang-22.")


def linux_toolchain(name: str, cc: list[str], cxx: list[str], flags: list[list[str]]) -> Toolchain:
    try:
        triplet = subprocess.check_output([*cc, "-dumpmachine"], text=True).strip()
        archiver = subprocess.check_output([*cc, "-print-prog-name=ar"], text=True).strip()
    except (OSError, subprocess.CalledProcessError) as error:
        raise Failure(f"the compiler {shlex.join(cc)} does not run: {error}") from error
    cflags, cxxflags, ldflags = flags
    return Toolchain(
        name,
        triplet,
        cc,
        cxx,
        archiver.removesuffix("ar"),
        cflags,
        cxxflags,
        [*ldflags, "-Wl,-rpath,$ORIGIN"],
    )


def desktop_toolchain() -> Toolchain:
    """CC, CXX and the usual flags choose it, so it may be a cross compiler."""
    flags = [
        variable("CPPFLAGS") + variable("CFLAGS"),
        variable("CPPFLAGS") + variable("CXXFLAGS"),
        variable("LDFLAGS"),
    ]
    cc, cxx = variable("CC") or [native_compilers()[0]], variable("CXX") or [native_compilers()[1]]
    return linux_toolchain("desktop", cc, cxx, flags)


def host_toolchain() -> Toolchain:
    """For the programs that a cross build must run."""
    desktop = desktop_toolchain()
    if not desktop.is_cross:
        return desktop
    cc, cxx = native_compilers()
    return linux_toolchain("host", [cc], [cxx], [[], [], []])


def ndk_tools(ndk: Path) -> Path:
    return ndk / "toolchains/llvm/prebuilt/linux-x86_64/bin"


def android_toolchain(abi: str, ndk: Path, sdl2: Path) -> Toolchain:
    compiler = str(ndk_tools(ndk) / f"{TRIPLETS[abi]}{MIN_SDK}-clang")
    # No C++ object passes between our libraries, so each may have a C++ library of its own.
    ldflags = ["-Wl,-z,max-page-size=16384", "-Wl,--build-id", "-static-libstdc++", "-Qunused-arguments"]
    return Toolchain(
        abi,
        TRIPLETS[abi],
        [compiler],
        [compiler + "++"],
        str(ndk_tools(ndk) / "llvm-"),
        [],
        [],
        ldflags,
        ndk,
        sdl2,
    )
