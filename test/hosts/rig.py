"""What the checks need of a stack: to start a program, to see the display, and to be its player."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

DISPLAY_SIZE = 800, 600
# Only a fault takes this long, even in an emulator on a busy machine.
PATIENCE_S = int(os.environ.get("TEST_PATIENCE_S", "120"))

Point = tuple[int, int]
Variables = dict[str, str]


class Failure(Exception):
    pass


@dataclass(frozen=True)
class System:
    """The software that a program runs on."""

    build: Path
    root: Path = Path("/")
    sdl2_folder: str = ""  # Within the root. Empty for its own SDL2.
    sdl2_version: str = ""  # A pattern for the version that our log must then give.
    classic: bool = False  # Debian's SDL 1.2 in place of ours.

    def command(self, words: list[str], variables: Variables) -> list[str]:
        folders = [] if self.classic else [str(self.build / ".libs"), self.sdl2_folder]
        variables = {
            "LD_LIBRARY_PATH": ":".join(filter(None, folders)),
            "SDL_AUDIODRIVER": "dummy",
            "SDL_HYBRID_LOG": "info",
        } | variables
        settings = (f"{name}={text}" for name, text in variables.items())
        return [str(Path(__file__).with_name("in-root")), str(self.root), "env", *settings, *words]


class Rig(ABC):
    """A display of DISPLAY_SIZE, on which one program runs at a time. Points are in the display's pixels."""

    backend: str  # SDL2's name for it.
    has_windows = True
    system: System
    last_seen = Image.new("RGB", DISPLAY_SIZE)

    @abstractmethod
    def start(self, command: list[str]) -> None:
        ...

    @abstractmethod
    def status(self) -> int | None:
        """The program's exit status, or None while it runs."""

    @abstractmethod
    def kill(self) -> None:
        ...

    @abstractmethod
    def log(self) -> str:
        """What the last program has written."""

    @abstractmethod
    def screenshot(self) -> Image.Image:
        ...

    @abstractmethod
    def click(self, point: Point) -> None:
        ...

    @abstractmethod
    def press(self, *keys: str) -> None:
        """Presses these keys together, and releases them. The names are X11's."""

    def park_pointer(self) -> None:
        """Takes the desktop's cursor, where screenshots have one, to a place that no window will appear beside."""

    @contextmanager
    def running(self, words: list[str], variables: Variables) -> Iterator[None]:
        self.start(self.system.command(words, variables))
        try:
            yield
        finally:
            self.kill()

    def wait_to_see(self, what: str, test: Callable[[Image.Image], object]) -> Image.Image:
        deadline = time.monotonic() + PATIENCE_S
        while not test(shown := self.screenshot()):
            self.last_seen = shown
            if (status := self.status()) is not None:
                raise Failure(f"the program ended with status {status} before the display showed {what}")
            if time.monotonic() > deadline:
                raise Failure(f"the display does not show {what}")
            time.sleep(0.1)
        return shown


def wait_until(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            raise Failure(f"gave up waiting until {what}")
        time.sleep(0.1)
