#!/usr/bin/python3
"""Sources written for classic SDL 1.2 build on our headers."""

import shutil
import tempfile
import unittest
from pathlib import Path

from toolchain import BUILD_DIR, CLANG, CLASSIC_HEADERS, OUR_HEADERS, SOURCE_DIR, clang, output_of

STRICT = ["-fsyntax-only", "-Wall", "-Wextra", "-pedantic", "-Werror"]
# Without the C++ library, whose 32-bit headers are another package.
CXX = ["-xc++", "-nostdinc++"]
LANGUAGES = [["-xc", "-std=c89"], ["-xc", "-std=c2x"], [*CXX, "-std=c++98"], [*CXX, "-std=c++23"]]
TARGETS: list[list[str]] = [[], ["-m32"], ["-DSDL_HYBRID_SYMBOL_PREFIX"], ["-D__ANDROID__"]]
LIBRARY_HEADERS = [
    "SDL_image.h",
    "SDL_mixer.h",
    "SDL_ttf.h",
    "SDL_framerate.h",
    "SDL_gfxBlitFunc.h",
    "SDL_gfxPrimitives.h",
    "SDL_imageFilter.h",
    "SDL_rotozoom.h",
]
CONFIGURE_AC = """
AC_INIT([game], [1])
m4_include([sdl.m4])
AC_PROG_CC
AM_PATH_SDL([1.2.9], [echo "old enough: $SDL_CFLAGS"], [echo "too old"])
AM_PATH_SDL([1.2.16], [echo "new enough"], [echo "not so new: '$SDL_CFLAGS'"])
"""


def including(names: list[str]) -> str:
    return "".join(f'#include "{name}"\n' for name in names)


class Sources(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_headers_compile_cleanly_in_every_language_for_every_target(self) -> None:
        source = including(
            sorted(header.name for header in OUR_HEADERS.glob("SDL*.h") if "prefix" not in header.name)
        )
        for compiler in "gcc", CLANG:
            for options in (language + target for language in LANGUAGES for target in TARGETS):
                with self.subTest(compiler=compiler, options=options):
                    output_of(compiler, f"-I{OUR_HEADERS}", *STRICT, *options, "-", given=source)

    def test_each_header_stands_alone(self) -> None:
        output_of("gcc", "-fsyntax-only", "-Werror", "-std=c89", "-xc", *OUR_HEADERS.glob("*.h"))

    def test_debians_libraries_compile_on_top(self) -> None:
        # Copies, since in their own folder they would find classic's headers first.
        for name in LIBRARY_HEADERS:
            shutil.copy(CLASSIC_HEADERS / name, self.folder)
        source = including(LIBRARY_HEADERS) + "#ifndef SDL_EXTERN\n#error These are not our headers\n#endif\n"
        for language in LANGUAGES:
            with self.subTest(language):
                clang(OUR_HEADERS, source, "-fsyntax-only", "-Werror", "-isystem", self.folder, *language)

    def test_main_becomes_sdl_main_only_on_android(self) -> None:
        source = including(["SDL.h"]) + "int main(int, char**) { return 0; }"
        options = ["-xc++", "-fvisibility=hidden", "-S", "-emit-llvm", "-o-"]
        self.assertRegex(clang(OUR_HEADERS, source, *options), r"define .*@main\(")
        self.assertRegex(
            clang(OUR_HEADERS, source, *options, "-D__ANDROID__"), r"define (dso_local )?i32 @SDL_main\("
        )

    def test_sdl_config_agrees_with_pkg_config(self) -> None:
        keep_defaults = ["--keep-system-cflags", "--keep-system-libs"]
        for ours, theirs in ("--cflags", "--cflags"), ("--libs", "--libs"), ("--version", "--modversion"):
            expected = output_of("pkg-config", *keep_defaults, theirs, BUILD_DIR / "sdl.pc").split()
            self.assertEqual(output_of(BUILD_DIR / "sdl-config", ours).split(), expected)

    def test_sdl_config_follows_a_moved_prefix(self) -> None:
        flags = output_of(BUILD_DIR / "sdl-config", "--prefix=/moved", "--cflags", "--libs")
        self.assertRegex(flags, r"^-I/moved/include/SDL .*\n-L/moved/lib\S* -lSDL\n$")

    def test_the_autoconf_macro_compares_versions(self) -> None:
        shutil.copy(SOURCE_DIR / "include/sdl.m4", self.folder)
        (self.folder / "configure.ac").write_text(CONFIGURE_AC)
        output_of("env", "-C", self.folder, "autoconf")
        sdl_config = f"SDL_CONFIG={BUILD_DIR}/sdl-config --prefix={SOURCE_DIR}"
        said = output_of("env", "-C", self.folder, sdl_config, "./configure")
        self.assertIn(f"old enough: -I{OUR_HEADERS} ", said)
        self.assertIn("not so new: ''", said)


if __name__ == "__main__":
    unittest.main()
