"""The section that plays Debian's games, fullscreen."""

import mmap
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image

from catalogue import Game, read_games
from comparison import Comparison, Costs, Row, in_turns
from machine import WITHOUT_GL, Failure, Machine, Variables
from sandbox import LIBRARY, Sandbox, Setup
from x_server import XServer, x_server

# Each draws in software, and is played with keys alone. vor has no frame limiter.
NAMES = """amoebax biniax2 blocks-of-the-undead dosbox madbomber noiz2sa triplane vectoroids visualboyadvance
vor xsoldier""".split()
WIDTH, HEIGHT = 1920, 1080
# No game above has a longer side, so a larger picture has been scaled.
LONGEST_UNSCALED = 800
SAMPLE_SECONDS = 1.0
PATIENCE_SECONDS = 20
MEASURES = ["CPU, % of a core", "Peak memory, MB", "First picture, ms", "Wake-ups a second"]
# These are no costs. They show that both libraries ran the game at the same rate.
RATES = ["Updates a second", "Pictures a second"]
FASTEST_DISPLAY = 60


def chosen_games(machine: Machine) -> list[Game]:
    return [game for game in read_games() if game.name in NAMES and machine.wants(game.name)]


def lit_side(server: XServer) -> int:
    """The longer side of the box around all that is not black."""
    pixels = server.framebuffer.read_bytes()[-WIDTH * HEIGHT * 4 :]
    box = Image.frombuffer("RGB", (WIDTH, HEIGHT), pixels, "raw", "BGRX", 0, 1).getbbox()
    left, top, right, bottom = box or (0, 0, 0, 0)
    return max(right - left, bottom - top)


@contextmanager
def lattice(server: XServer) -> Iterator[Callable[[int], bytes]]:
    """Reads the green of every so many pixels, which is cheap enough not to slow the game."""
    with server.framebuffer.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as dump:
        yield lambda step: dump[1 - WIDTH * HEIGHT * 4 :: 4 * step]


def wait_for_screen(server: XServer, lit: bool) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    with lattice(server) as sample:
        while any(sample(251)) != lit:
            if time.monotonic() > deadline:
                raise Failure("no picture came" if lit else "the picture stayed")
            time.sleep(0.002)


def pictures_a_second(server: XServer) -> float:
    """A picture counts once two samples in a row agree, since the server may be caught in mid-copy."""
    pictures, settled, last = -1, b"", b""
    deadline = time.monotonic() + SAMPLE_SECONDS
    with lattice(server) as sample:
        while time.monotonic() < deadline:
            now = sample(17)
            if now == last != settled:
                pictures, settled = pictures + 1, now
            last = now
            time.sleep(0.002)
    return pictures / SAMPLE_SECONDS


def processes_of(sandbox: Sandbox) -> list[int]:
    found = []
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        with suppress(ProcessLookupError):
            if os.getsid(pid) == sandbox.process.pid:
                found.append(pid)
    return found


def cpu_seconds(pids: list[int]) -> float:
    # Linux's number for the clock of a process, which Python has no call for.
    return sum(time.clock_gettime(~pid << 3 | 2) for pid in pids)


def wake_ups(pids: list[int]) -> int:
    statuses = (path.read_text() for pid in pids for path in Path(f"/proc/{pid}/task").glob("*/status"))
    return sum(int(re.findall(r"^voluntary_ctxt_switches:\s*(\d+)", each, re.MULTILINE)[0]) for each in statuses)


def growth_a_second(totals: Callable[[], list[float]]) -> list[float]:
    start, before = time.monotonic(), totals()
    time.sleep(SAMPLE_SECONDS)
    length = time.monotonic() - start
    return [(after - earlier) / length for earlier, after in zip(before, totals())]


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


class Contender:
    """One game on one library."""

    def __init__(self, machine: Machine, server: XServer, game: Game, folder: Path, variables: Variables):
        self.server, self.game, self.library, self.variables = server, game, folder / LIBRARY, variables
        self.results = machine.build / "bench"

    @contextmanager
    def launched(self) -> Iterator[tuple[Sandbox, float]]:
        """The running game, and the milliseconds until its first picture."""
        settings = {
            "DISPLAY": self.server.display,
            "SDL_AUDIODRIVER": "dummy",
            "MESA_SHADER_CACHE_DIR": "/tmp/shaders",
            "BENCH_UPDATES": "/tmp/updates",
            **self.variables,
        }
        fullscreen = (self.results / ".libs/fullscreen.so").read_bytes()
        setup = Setup({LIBRARY: self.library}, settings, (fullscreen,))
        # A player's shader cache is warm, so it outlives the sandbox.
        shaders = self.results / "shaders"
        shaders.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            shutil.copytree(shaders, scratch / "shaders")
            (scratch / "updates").write_bytes(bytes(4))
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

    def play(self) -> Costs:
        with self.launched() as (sandbox, first_picture):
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

            def totals() -> list[float]:
                updates = int.from_bytes((sandbox.scratch / "updates").read_bytes(), sys.byteorder)
                return [cpu_seconds([*pids, self.server.pid]), wake_ups(pids), updates]

            cpu, woken, updates = growth_a_second(totals)
            memory = max(map(peak_megabytes, pids))
            return [100 * cpu, memory, first_picture, woken, updates, pictures_a_second(self.server)]


def check_rates(game: Game, row: Row) -> None:
    """A peer that falls behind only looks cheaper. We must not."""
    for index, rate in enumerate(RATES, len(MEASURES)):
        best = min(max(costs[index] for costs in row.values()), FASTEST_DISPLAY)
        # Games move at random, so their pictures vary more than their updates.
        share = 0.9 if rate == RATES[0] else 0.75
        if row["ours"][index] < share * best - 2:
            raise Failure(f"{game.name}: {rate.lower()} are {row['ours'][index]:.0f}, against {best:.0f}")


def game_row(machine: Machine, server: XServer, game: Game) -> Row:
    contenders = {"ours": Contender(machine, server, game, machine.ours, {})}
    for name, renderer in ("compat GL", "opengl"), ("compat software", "software"):
        variables = {"SDL_RENDER_DRIVER": renderer, **WITHOUT_GL}
        contenders[name] = Contender(machine, server, game, machine.compat, variables)
    row = in_turns(contenders, machine.rounds, lambda name: {game.name: contenders[name].play()})[game.name]
    check_rates(game, row)
    return row


def games(machine: Machine) -> list[Comparison]:
    with x_server(f"{WIDTH}x{HEIGHT}") as server:
        rows = {game.name: game_row(machine, server, game) for game in chosen_games(machine)}
    note = (
        "Debian's games, a few seconds after their start, fullscreen at 1080p under Xvfb. Our defaults, which "
        "without a GPU are `hybrid-soft`, against the better of sdl12-compat's renderers in each measure. The "
        "CPU is that of the whole game and the X server."
    )
    peers = ["compat GL", "compat software"]
    return [Comparison("Real games against its best", note, MEASURES, "ours", peers, rows, remarks=tuple(RATES))]
