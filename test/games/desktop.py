"""An X server of one's own, with a user at its keyboard and mouse."""

import os
import re
import socket
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

SIZE = 1400, 1050


@dataclass(frozen=True)
class Area:
    x: int
    y: int
    width: int
    height: int

    def centred(self, width: int, height: int) -> "Area":
        """Where a picture of that size lies, enlarged by the greatest whole number that fits."""
        factor = max(min(self.width // width, self.height // height), 1)
        width, height = factor * width, factor * height
        return Area(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)


@dataclass(frozen=True)
class Desktop:
    display: str
    framebuffer: Path
    size: tuple[int, int] = field(default=SIZE, kw_only=True)

    def ask(self, *command: str) -> str:
        environment = {"DISPLAY": self.display}
        return subprocess.run(
            command, env=environment, capture_output=True, text=True, errors="replace", check=False
        ).stdout

    def window(self) -> Area | None:
        """The smallest visible window: classic draws in a child of exactly the mode's size."""
        areas = []
        for window in re.findall(r"^ +(0x\w+) ", self.ask("xwininfo", "-root", "-tree"), re.MULTILINE):
            facts = self.ask("xwininfo", "-id", window)
            if "IsViewable" in facts:
                areas.append(
                    Area(*map(int, re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", facts)))
                )
        areas = sorted((area for area in areas if area.width > 32), key=lambda area: area.width * area.height)
        return areas[0] if areas else None

    def catch_up(self) -> None:
        """Returns once the server has had its turn at what was sent to it before."""
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(f"/tmp/.X11-unix/X{self.display[1:]}")
            connection.sendall(struct.pack("<cxHHHHxx", b"l", 11, 0, 0, 0))  # The X11 protocol's greeting.
            connection.recv(1)

    def rows(self, area: Area) -> bytes:
        """The display's rows that `area` lies in. This is quick enough to sample with."""
        pitch, height = 4 * self.size[0], self.size[1]
        top, bottom = max(area.y, 0), min(area.y + area.height, height)
        with self.framebuffer.open("rb", buffering=0) as dump:
            dump.seek((top - height) * pitch, os.SEEK_END)
            return dump.read((bottom - top) * pitch)

    def image(self, area: Area, rows: bytes) -> Image.Image:
        """The area's part of what `rows` gave."""
        width = self.size[0]
        band = Image.frombuffer("RGB", (width, len(rows) // (4 * width)), rows, "raw", "BGRX", 0, 1)
        top = min(area.y, 0)
        return band.crop((area.x, top, area.x + area.width, top + area.height))

    def hold(self, key: str, down: bool) -> None:
        """`key` is an X key name, or `click` for the left button."""
        direction = "down" if down else "up"
        self.ask("xdotool", *([f"mouse{direction}", "1"] if key == "click" else [f"key{direction}", key]))

    def point(self, x: int, y: int) -> None:
        self.ask("xdotool", "mousemove", str(x), str(y))

    def nudge(self, across: int, down: int) -> None:
        self.ask("xdotool", "mousemove_relative", "--", str(across), str(down))


@contextmanager
def new_desktop(size: tuple[int, int] = SIZE) -> Iterator[Desktop]:
    # -r: a held key would repeat by the real clock.
    command = f"Xvfb -displayfd 1 -screen 0 {size[0]}x{size[1]}x24 -nolisten tcp -noreset -nocursor -r -fbdir"
    # On a disk, the kernel would keep writing the framebuffer back.
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder, subprocess.Popen(
        [*command.split(), folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip()
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield Desktop(f":{number}", Path(folder, "Xvfb_screen0"), size=size)
        finally:
            server.terminate()
