"""The harness's end of the library that is preloaded into each game: its clock and its mode."""

import ctypes
import mmap
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent


@cache
def compiled(*sources: str) -> bytes:
    """A library to preload, made of C files in this folder."""
    with tempfile.NamedTemporaryFile() as built:
        options = ["-shared", "-fPIC", "-O1", "-fno-optimize-sibling-calls", f"-I{HERE.parents[1]}/include"]
        subprocess.run(["cc", *options, "-o", built.name, *sources], cwd=HERE, check=True)
        return Path(built.name).read_bytes()


def preload(sdl2: bool) -> bytes:
    return compiled("same_world.c", "stepped_clock.c", "sdl2_calls.c" if sdl2 else "sdl12_calls.c")


@dataclass(frozen=True)
class Mode:
    width: int
    height: int
    depth: int
    overlay: bool = False


class Fields(ctypes.Structure):
    """`struct World` of world.h."""

    NAMES = """stepped turn until_ms one_frame counts_travel ended_turn now_ms width height depth overlay
        click_x click_y key relative"""
    _fields_ = [(name, ctypes.c_uint32) for name in NAMES.split()]


class World:
    def __init__(self, path: Path, stepped: bool):
        path.write_bytes(bytes(Fields(stepped=stepped, turn=1)))
        with path.open("r+b") as file:
            self.fields = Fields.from_buffer(mmap.mmap(file.fileno(), 0))

    def mode(self) -> Mode | None:
        fields = self.fields
        return Mode(fields.width, fields.height, fields.depth, bool(fields.overlay)) if fields.width else None

    def last_click(self) -> tuple[int, int]:
        return self.fields.click_x, self.fields.click_y

    def last_key(self) -> int:
        return int(self.fields.key)

    def now_ms(self) -> int:
        return int(self.fields.now_ms)

    def standing(self) -> bool:
        return bool(self.fields.ended_turn == self.fields.turn)

    def give_turn(self, seconds: float, one_frame: bool = False) -> None:
        """Lets a game that stands still go on for that long, or until it has drawn one frame."""
        self.fields.until_ms = self.fields.now_ms + round(1000 * seconds)
        self.fields.one_frame = one_frame
        self.fields.turn += 1
