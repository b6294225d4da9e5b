"""Compilers, which are all that the targets' builds differ in."""
import hashlib
import os
import platform
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .steps import HYBRID, Failure

MIN_SDK = 24
TRIPLETS = {
    "arm64-v8a": "aarch64-linux-android",
    "armeabi-v7a": "armv7a-linux-androideabi",
    "x86_64": "x86_64-linux-android",
}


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

    def has_library(self, name: str) -> bool:
        return subprocess.check_output([*self.cc, f"-print-file-name=lib{name}.so"]).startswith(b"/")

    @property
    def identity(self) -> str:
        """A folder's name for what this toolchain makes of our sources."""
        return f"{self.name}-{hashlib.sha256(os.fsencode(f'{self} {HYBRID}')).hexdigest()[:12]}"


def variable(name: str, default: str = "") -> list[str]:
    return shlex.split(os.environ.get(name) or default)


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
    return linux_toolchain("desktop", variable("CC", "cc"), variable("CXX", "c++"), flags)


def host_toolchain() -> Toolchain:
    """For the programs that a cross build must run."""
    desktop = desktop_toolchain()
    return linux_toolchain("host", ["cc"], ["c++"], [[], [], []]) if desktop.is_cross else desktop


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
