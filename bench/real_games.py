"""The section that plays Debian's games, fullscreen."""

import mmap
import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

from PIL import Image

from catalogue import Game, read_games
from comparison import Comparison, Costs, Row, in_turns
from machine import Failure, Machine
from sandbox import LIBRARY, Sandbox, Setup
from x_server import XServer, x_server

# Each draws in software, is played with keys alone, and sleeps between frames. A game that never sleeps takes
# a whole core on any library.
NAMES = """amoebax biniax2 blocks-of-the-undead dosbox madbomber noiz2sa triplane vectoroids visualboyadvance
xsoldier""".split()
WIDTH, HEIGHT = 1920, 1080
# No game above has a longer side, so a larger picture has been scaled.
LONGEST_UNSCALED = 800
SAMPLE_SECONDS = 0.6
PATIENCE_SECONDS = 20


def chosen_games(machine: Machine) -> list[Game]:
    return [game for game in read_games() if game.name in NAMES and machine.wants(game.name)]


def lit_side(server: XServer) -> int:
    """The longer side of the box around all that is not black."""
    pixels = server.framebuffer.read_bytes()[-WIDTH * HEIGHT * 4 :]
    box = Image.frombuffer("RGB", (WIDTH, HEIGHT), pixels, "raw", "BGRX", 0, 1).getbbox()
    left, top, right, bottom = box or (0, 0, 0, 0)
    return max(right - left, bottom - top)


def wait_for_screen(server: XServer, lit: bool) -> None:
    """Looks at the green of a sparse lattice, which is cheap enough not to slow the game."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    with server.framebuffer.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as dump:
        while any(dump[1 - WIDTH * HEIGHT * 4 :: 4 * 251]) != lit:
            if time.monotonic() > deadline:
                raise Failure("no picture came" if lit else "the picture stayed")
            time.sleep(0.002)


def processes_of(sandbox: Sandbox) -> list[int]:
    found = []
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        with suppress(ProcessLookupError):
            if os.getsid(pid) == sandbox.process.pid:
                found.append(pid)
    return found


def cpu_per_cent(pids: list[int]) -> float:
    def cpu_seconds() -> float:
        # Linux's number for the clock of a process, which Python has no call for.
        return sum(time.clock_gettime(~pid << 3 | 2) for pid in pids)

    start, used = time.monotonic(), cpu_seconds()
    time.sleep(SAMPLE_SECONDS)
    return 100 * (cpu_seconds() - used) / (time.monotonic() - start)


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


class Contender:
    """One game on one library."""

    def __init__(self, machine: Machine, server: XServer, game: Game, folder: Path):
        self.machine, self.server, self.game, self.library = machine, server, game, folder / LIBRARY
        self.results = machine.build / "bench"

    @contextmanager
    def launched(self) -> Iterator[tuple[Sandbox, float]]:
        """The running game, and the milliseconds until its first picture."""
        settings = {
            "DISPLAY": self.server.display,
            "SDL_AUDIODRIVER": "dummy",
            "MESA_SHADER_CACHE_DIR": "/tmp/shaders",
        }
        fullscreen = (self.results / ".libs/fullscreen.so").read_bytes()
        setup = Setup({LIBRARY: self.library}, settings, (fullscreen,))
        # A player's shader cache is warm, so it outlives the sandbox.
        shaders = self.results / "shaders"
        shaders.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            shutil.copytree(shaders, scratch / "shaders")
            wait_for_screen(self.server, lit=False)
            sandbox = Sandbox(self.game.command, setup, scratch, self.results / "game.log")
            try:
                start = time.monotonic()
                wait_for_screen(self.server, lit=True)
                yield sandbox, 1000 * (time.monotonic() - start)
            except Failure as cause:
                raise Failure(f"{self.game.name} on {self.library}: {cause}; see bench/game.log") from None
            finally:
                sandbox.kill()
            shutil.copytree(scratch / "shaders", shaders, dirs_exist_ok=True)

    def start(self) -> dict[str, Costs]:
        with self.launched() as (_, milliseconds):
            return {self.game.name: [milliseconds]}

    def play(self) -> Costs:
        with self.launched() as (sandbox, _):
            sides = []
            for step in self.game.steps:
                if step == "look":
                    sides.append(lit_side(self.server))
                elif re.fullmatch(r"[\d.]+s", step):
                    time.sleep(float(step[:-1]))
                else:
                    for down in (True, False):
                        self.server.hold(step, down)
                        time.sleep(0.12)
            pids = processes_of(sandbox)
            if not sandbox.running() or sandbox.missed_libraries():
                raise Failure("it is not running on this library")
            if max(sides) <= LONGEST_UNSCALED:
                raise Failure("the picture is not scaled to the screen")
            cpu = median(cpu_per_cent([*pids, self.server.pid]) for _ in range(self.machine.rounds))
            return [cpu, max(map(peak_megabytes, pids))]


def game_row(machine: Machine, server: XServer, game: Game) -> Row:
    folders = {"ours": machine.ours, "sdl12-compat": machine.compat}
    contenders = {name: Contender(machine, server, game, folder) for name, folder in folders.items()}
    playing = {name: contender.play() for name, contender in contenders.items()}
    starting = in_turns(contenders, machine.rounds, lambda name: contenders[name].start())[game.name]
    return {name: playing[name] + starting[name] for name in contenders}


def games(machine: Machine) -> list[Comparison]:
    with x_server(f"{WIDTH}x{HEIGHT}") as server:
        rows = {game.name: game_row(machine, server, game) for game in chosen_games(machine)}
    note = (
        "Debian's games, a few seconds after their start, fullscreen at 1080p under Xvfb. Neither library is "
        "given a setting: without a GPU we choose `hybrid-soft`, and sdl12-compat GL on llvmpipe. The CPU is "
        "that of the whole game and the X server."
    )
    measures = ["CPU, % of a core", "Peak memory, MB", "First picture, ms"]
    return [Comparison("Real games against sdl12-compat", note, measures, "ours", ["sdl12-compat"], rows)]
