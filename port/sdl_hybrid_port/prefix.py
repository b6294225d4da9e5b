"""What a game's build finds: compilers, headers, libraries, sdl-config and pkg-config files."""
import json
import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from .catalogue import Library
from .compiler import Link, Setup
from .libraries import environment_without_flags, sources_folder
from .steps import HYBRID
from .toolchain import DIALECTS, OLD_C, OLD_CODE, OLD_CXX, Toolchain

SDL_VERSION = "1.2.15"
SDL_FLAGS = "-D_GNU_SOURCE=1 -D_REENTRANT"

# Games name these out of habit. Where the target lacks one, an empty library takes its place.
HABITUAL_LIBRARIES = "pthread rt nsl X11 Xext Xi Xmu Xt Xxf86vm ICE SM".split()
EMPTY_LIBRARY = b"!<arch>\n"


def write_script(path: Path, text: str) -> None:
    path.write_text(f"#!/bin/sh\n{text}\n", errors="surrogateescape")
    path.chmod(0o755)


class Prefix:
    def __init__(self, folder: Path, toolchain: Toolchain, built: Path, libraries: list[Library]) -> None:
        self.folder, self.toolchain, self.built, self.libraries = folder, toolchain, built, libraries
        self.bin, self.lib, self.include = folder / "bin", folder / "lib", folder / "include"
        self.renames = self.include / "SDL/SDL_hybrid_prefix.h"
        self.link_flags = [
            "-Wl,--as-needed",
            *(f"-l{library.name}" for library in libraries),
            "-lSDL",
            "-lz",
            "-lm",
        ]
        self.installer_bin, self.records = folder / "installer-bin", folder / "links"
        for each in (self.bin, self.installer_bin, self.lib / "pkgconfig", self.records):
            each.mkdir(parents=True)
        self._add_sdl()
        for library in libraries:
            self._add(library)
        for name in ["SDLmain", *(name for name in HABITUAL_LIBRARIES if not toolchain.has_library(name))]:
            (self.lib / f"lib{name}.a").write_bytes(EMPTY_LIBRARY)
        self._add_tools()

    def _describe(self, name: str, version: str, flags: str, requires: str = "") -> None:
        (self.lib / f"pkgconfig/{name}.pc").write_text(
            f"prefix={self.folder}\nName: {name}\nDescription: {name}\nVersion: {version}\nRequires: {requires}\n"
            f"Cflags: -I{self.include} -I{self.include}/SDL {SDL_FLAGS}\nLibs: -L{self.lib} {flags}\n"
        )

    def _add_sdl(self) -> None:
        shutil.copytree(HYBRID / "include/SDL", self.include / "SDL", copy_function=shutil.copyfile)
        # Unlike macros, these also serve a game that has a macro of its own by such a name.
        self.renames.write_text(
            re.sub(r"#define (\w+ Hybrid_)", r"#pragma redefine_extname \1", self.renames.read_text())
        )
        (self.lib / "libSDL.so").symlink_to(self.built / "libSDL-1.2.so")
        self._describe("sdl", SDL_VERSION, "-lSDL")
        script = (HYBRID / "include/sdl-config.in").read_text()
        for name, value in {
            "prefix": self.folder,
            "exec_prefix": self.folder,
            "libdir": self.lib,
            "cflags": SDL_FLAGS,
            "includedir": self.include,
            "version": SDL_VERSION,
        }.items():
            script = script.replace(f"@{name}@", str(value))
        write_script(self.bin / "sdl-config", script)
        # A game that can use either must not find this machine's SDL2.
        self._describe("sdl2", "0", "", requires="a-port-is-for-sdl-1.2")
        write_script(self.bin / "sdl2-config", "exit 1")
        self._describe("zlib", "1.2.8", "-lz")

    def _add(self, library: Library) -> None:
        for root, headers in (
            (sources_folder() / library.package, library.headers),
            (HYBRID, library.own_headers),
        ):
            for pattern, place in headers.items():
                (self.include / place).mkdir(exist_ok=True)
                for header in root.glob(pattern):
                    (self.include / place / header.name).symlink_to(header)
        for name in (library.name, *library.aliases):
            (self.lib / f"lib{name}{Path(library.file).suffix}").symlink_to(self.built / library.file)
            self._describe(name, library.version, f"-l{library.name} -lSDL")
            write_script(
                self.bin / f"{name}-config",
                f"case $1 in --version) set -- --modversion ;; --ldflags) set -- --libs ;; esac\n"
                f'exec pkg-config "$@" {name}',
            )

    def _add_tools(self) -> None:
        launch = shlex.join(
            [
                sys.executable,
                "-IS",
                str(Path(__file__).with_name("compiler.py")),
                str(self.folder / "compiler.json"),
            ]
        )
        for language, names in {"c": ("cc", "gcc", "clang"), "c++": ("c++", "g++", "clang++")}.items():
            for name in names:
                write_script(self.bin / name, f'exec {launch} {language} "$@"')
        for name in ("ar", "ranlib", "strip"):
            tool = shutil.which(self.toolchain.binutils + name) or "false"
            write_script(self.bin / name, f'exec {shlex.quote(tool)} "$@"')
        for name in ("chgrp", "chown"):
            write_script(self.bin / name, "exit 0")
        # Installers count on the folders of a whole system.
        write_script(self.installer_bin / "mkdir", 'exec /bin/mkdir -p "$@"')
        # A copy, since the installer's sandbox hides /usr/local, /opt and /var, where we may be.
        write_script(self.bin / "install", (HYBRID / "port/tools/install").read_text())

    def set_up_compiler(self, tree: Path, old_dialect: bool, host_tree: Path | None) -> None:
        toolchain = self.toolchain
        # SDL_MAIN_HANDLED leaves main its name, so that the build can link a program as it always has.
        # configure's tests declare SDL's functions by themselves, so every file gets the new names.
        common = [
            *OLD_CODE,
            "-include",
            str(self.renames),
            f"-I{self.include}",
            f"-I{self.include}/SDL",
            f"-L{self.lib}",
            "-DSDL_HYBRID_SYMBOL_PREFIX",
            "-DSDL_MAIN_HANDLED",
            "-DSDL_HYBRID_GL4ES",
            *(["-Qunused-arguments"] if toolchain.is_clang else []),
        ]
        c_dialect, cxx_dialect = DIALECTS[old_dialect]
        setup = Setup(
            path=os.environ["PATH"],
            cross=toolchain.is_cross,
            before={"c": toolchain.cc + c_dialect + common, "c++": toolchain.cxx + cxx_dialect + common},
            after={
                "c": ["-fPIC", *OLD_C, *toolchain.cflags],
                "c++": ["-fPIC", *OLD_CXX, *toolchain.cxxflags],
            },
            link=[*self.link_flags, f"-Wl,-rpath,{self.built}", *toolchain.ldflags],
            records=str(self.records),
            tree=str(tree),
            host_tree=str(host_tree or ""),
        )
        (self.folder / "compiler.json").write_text(json.dumps(setup))

    def environment(self) -> dict[str, str]:
        # On the desktop a game may also use this machine's libraries, and is told that Android lacks them.
        search = "PKG_CONFIG_LIBDIR" if self.toolchain.is_cross else "PKG_CONFIG_PATH"
        return environment_without_flags() | {
            "PATH": f"{self.bin}:{os.environ['PATH']}",
            "CC": "gcc",
            "CXX": "g++",
            "PKG_CONFIG_PATH": "",
            "SDL_CONFIG": str(self.bin / "sdl-config"),
            "SDLDIR": str(self.folder),
            "LC_ALL": "C.UTF-8",
            "ACLOCAL_PATH": str(HYBRID / "include"),
            search: str(self.lib / "pkgconfig"),
        }

    def links(self) -> list[Link]:
        """How each program of the build was linked."""
        return [json.loads(record.read_text()) for record in sorted(self.records.iterdir())]
