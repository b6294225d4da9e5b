#!/usr/bin/python3
"""Our headers declare what Debian's classic SDL 1.2 headers declare."""

import re
import unittest
from collections.abc import Callable, Mapping
from pathlib import Path

import declarations
from toolchain import (
    CLASSIC_HEADERS,
    OUR_HEADERS,
    SOURCE_DIR,
    WHOLE_API,
    clang,
    expansions,
    output_of,
    run_program,
)

# These describe how classic itself was built, or are the scaffolding of its headers.
NOT_API = re.compile(
    r"SDL_(AUDIO_DRIVER_\w+|VIDEO_DRIVER_(?!X11$)\w+|\w+_LINUX(EV)?|TIMER_UNIX|THREAD_PTHREAD_\w+|dummy_\w+)$"
    r"|SDL_(VIDEO_DISABLE_SCREENSAVER|ASSEMBLY_ROUTINES|DUMMY_ENUM)$|DUMMY_ENUM_VALUE|_begin_code_h"
    r"|SDL_Swap64\(\w+\)::"  # The types of a function's local variables.
)


def values(headers: Path, names: list[str]) -> dict[str, str]:
    """The value and the C++ type of each constant."""
    source = (
        WHOLE_API
        + 'template <class T> void show(T v) { printf("%lld %s\\n", (long long)v, __PRETTY_FUNCTION__); }'
    )
    source += "int main() {" + "".join(f"show({name});" for name in names) + "}"
    return dict(zip(names, run_program(headers, source, "-xc++").splitlines(), strict=True))


class Headers(unittest.TestCase):
    maxDiff = None

    def assert_agree(self, describe: Callable[[Path], Mapping[str, object]], at_least: int) -> None:
        """`at_least` shows that the description found what it was looking for."""
        classic = {name: fact for name, fact in describe(CLASSIC_HEADERS).items() if not NOT_API.match(name)}
        ours = describe(OUR_HEADERS)
        self.assertGreaterEqual(len(classic), at_least)
        self.assertEqual({name: ours.get(name, "missing") for name in classic}, classic)

    def test_functions_have_the_same_types(self) -> None:
        self.assert_agree(lambda headers: declarations.types(headers, "FunctionDecl"), 200)

    def test_typedefs_name_the_same_types(self) -> None:
        self.assert_agree(lambda headers: declarations.types(headers, "TypedefDecl"), 50)

    def test_structures_have_the_same_layout_at_32_and_64_bits(self) -> None:
        for width in "-m32", "-m64":
            with self.subTest(width):
                self.assert_agree(lambda headers: declarations.public_layouts(headers, width), 60)

    def test_enumerators_have_the_same_values(self) -> None:
        self.assert_agree(lambda headers: values(headers, declarations.enumerators(headers)), 320)

    def test_macros_take_the_same_arguments(self) -> None:
        self.assert_agree(declarations.macros, 250)

    def test_macros_stand_for_the_same_numbers_and_names(self) -> None:
        macros = declarations.macros(CLASSIC_HEADERS)
        plain = [name for name, count in macros.items() if count is None and not NOT_API.match(name)]
        texts = expansions(CLASSIC_HEADERS, plain)
        numbers = [name for name in plain if re.match(r"[-(\d]", texts[name])]
        aliases = [name for name in plain if re.fullmatch(r"[A-Za-z]\w*", texts[name])]
        self.assert_agree(lambda headers: values(headers, numbers), 150)
        self.assert_agree(lambda headers: expansions(headers, aliases), 35)

    def test_macros_with_arguments_give_the_same_results(self) -> None:
        source = (SOURCE_DIR / "test/abi/macros.c").read_text()
        self.assertEqual(
            run_program(OUR_HEADERS, source, "-lSDL"), run_program(CLASSIC_HEADERS, source, "-lSDL")
        )

    def test_each_header_brings_in_the_same_others(self) -> None:
        files = [Path(line) for line in output_of("dpkg-query", "--listfiles", "libsdl1.2-dev").splitlines()]
        names = [file.name for file in files if file.parent == CLASSIC_HEADERS]
        self.assertIn("SDL.h", names)

        def included(headers: Path, name: str) -> set[str]:
            listed = clang(headers, f'#include "{name}"\n', "-M").split()
            return {Path(file).name for file in listed} - {"close_code.h"}

        for name in names:
            with self.subTest(name):
                self.assertEqual(included(CLASSIC_HEADERS, name) - included(OUR_HEADERS, name), set())


if __name__ == "__main__":
    unittest.main()
