#!/usr/bin/python3
"""The library's own definitions of SDL 1.2's structures agree with the public headers."""

import re
import unittest
from dataclasses import dataclass
from pathlib import Path

import declarations
from toolchain import OUR_HEADERS, SOURCE_DIR, WHOLE_API, clang

# In namespace sdl12, a structure has its public name less SDL_, but for these.
OTHER_NAMES = {
    "SDL_AudioCVT": "AudioConversion",
    "SDL_CD": "Cd",
    "SDL_CDtrack": "CdTrack",
    "SDL_JoyBallEvent": "JoyMotionEvent",
    "SDL_JoyButtonEvent": "JoySwitchEvent",
    "SDL_JoyHatEvent": "JoySwitchEvent",
    "SDL_KeyboardEvent": "KeyEvent",
    "SDL_keysym": "Keysym",
    "SDL_MouseButtonEvent": "ButtonEvent",
    "SDL_MouseMotionEvent": "MotionEvent",
    "SDL_SysWMEvent": "SysWmEvent",
    "SDL_SysWMinfo": "x11::WmInfo",
    "SDL_SysWMmsg": "WmMessage",
    "SDL_version": "Version",
}
# The library writes these as the first fields of another event.
WITHOUT_A_TWIN = {"SDL_ExposeEvent", "SDL_JoyAxisEvent", "SDL_QuitEvent"}


@dataclass
class Shape:
    size: int
    fields: set[int]
    nested_fields: set[int]


def shapes(source: str, types: list[str]) -> list[Shape]:
    """Has clang lay out each type as the only member of a structure, whose name is then known."""
    for number, name in enumerate(types):
        source += f"struct Probe{number} {{ {name} only; }};\nstatic_assert(sizeof(Probe{number}));\n"
    options = [
        "-xc++",
        "-std=c++23",
        f"-I{SOURCE_DIR}/src",
        "-w",
        "-fsyntax-only",
        "-Xclang",
        "-fdump-record-layouts",
    ]
    layouts = declarations.layouts(clang(OUR_HEADERS, source, *options))
    return [shape_of("\n".join(layouts[f"Probe{number}"])) for number in range(len(types))]


def shape_of(layout: str) -> Shape:
    shape = Shape(int(re.findall(r"\[sizeof=(\d+)", layout)[0]), set(), set())
    for offset, bits, indent in re.findall(r"(\d+)(:\S+)? \| ( +)", layout):
        # Bit fields count as the word that holds them.
        (shape.fields if len(indent) == 4 else shape.nested_fields).add(
            int(offset) & ~3 if bits else int(offset)
        )
    return shape


def file_defining(name: str) -> Path:
    definition = re.compile(rf"^(struct {name} {{|union {name} {{|using {name} = hybrid::)", re.MULTILINE)
    for file in (SOURCE_DIR / "src/sdl12").rglob("*"):
        if file.suffix in (".h", ".cpp") and definition.search(file.read_text()):
            return file
    raise AssertionError(f"No file in src/sdl12 defines {name}")


class Structures(unittest.TestCase):
    def test_sizes_and_field_offsets_agree(self) -> None:
        names = [name for name in declarations.public_layouts(OUR_HEADERS) if re.fullmatch(r"SDL_\w+", name)]
        self.assertIn("SDL_Surface", names)
        public = dict(zip(names, shapes(WHOLE_API, names)))
        twins = {
            name: OTHER_NAMES.get(name, name.removeprefix("SDL_")) for name in public.keys() - WITHOUT_A_TWIN
        }
        files = {name: file_defining(twin.split("::")[-1]) for name, twin in twins.items()}
        for file in set(files.values()):
            here = [name for name in twins if files[name] == file]
            for name, ours in zip(
                here, shapes(f'#include "{file}"\n', [f"sdl12::{twins[name]}" for name in here])
            ):
                with self.subTest(name):
                    self.assertEqual(ours.size, public[name].size)
                    self.assertLessEqual(ours.fields, public[name].fields | public[name].nested_fields)
                    self.assertLessEqual(public[name].fields, ours.fields | ours.nested_fields)


if __name__ == "__main__":
    unittest.main()
