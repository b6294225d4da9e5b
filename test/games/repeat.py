#!/usr/bin/python3
"""Plays a ten-second script on each listed game several times, and says how many repeat; or once, and
says how fast."""

import argparse
import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from catalogue import Game, read_games
from debian_packages import Unpacked
from sandbox import ENVIRONMENT, Setup, furnish, walls

SECONDS = 10
# The exit status is 1 below these.
LEAST_REPEATING, LEAST_SPEED = 0.9, 20
# Without a GPU, the other games would take minutes at the virtual clock's own 100 frames a second.
GL_FPS = 15
KEY_NAMES = {"Control_L": "ctrl", "Next": "pagedown"}
# After a game's own steps, these keep it busy. Each takes half a second.
PLAY = ["keydown left\nwait 500\nkeyup left", "key space\nwait 300", "keydown right\nwait 500\nkeyup right"]

# Each gets the game's command. The first run makes the pictures, and from the fourth on busy loops run beside it.
REPEATED_RUNS = """
play() { "$launcher" --headless --timeout 600 --script /tmp/play.txt "$@"; }
play --update "$@" || exit
for ((run = 2; run <= runs; ++run)); do
    if ((run == 4)); then for ((loop = 0; loop < loops; ++loop)); do while :; do :; done & done; fi
    echo "run $run"
    play "$@" || exit
done
"""
TIMED_RUN = """
TIMEFORMAT='seconds %R'
time timeout --signal=KILL "$limit" "$launcher" --headless --update --script /tmp/play.txt "$@"
"""
# A game that takes longer is slower than any median worth having.
LONGEST_TIMED_SECONDS = 1.5
REPEATS = "repeats"


def is_software(game: Game) -> bool:
    return not {"gl", "renderer"} & set(game.sets)


def script_for(game: Game) -> str:
    """The game's own steps, which in a few rows take longer than SECONDS, and then some play."""
    lines, passed_ms = ["wait 500"], 500
    for step in game.steps:
        line, duration_ms = f"key {KEY_NAMES.get(step, step)}", 200
        if step == "look":
            line, duration_ms = f"expect look-{len(lines)}.png", 0
        elif step == "click":
            line = "mousedown\nwait 100\nmouseup\nwait 100"
        elif re.fullmatch(r"[\d.]+s", step):
            duration_ms = round(float(step[:-1]) * 1000)
            line = f"wait {duration_ms}"
        elif re.fullmatch(r"\d+,\d+", step):
            line = f"move {step.replace(',', '% ')}%\nwait 200"
        lines.append(line)
        passed_ms += duration_ms
    rounds, rest_ms = divmod(max(SECONDS * 1000 - passed_ms, 0), 500)
    lines += [PLAY[number % len(PLAY)] for number in range(rounds)]
    return "\n".join([*lines, f"wait {rest_ms}", "expect look-last.png", ""])


def is_plain(picture: Path) -> bool:
    with Image.open(picture) as image:
        return image.getcolors(1) is not None


@dataclass(frozen=True)
class Runner:
    launcher: Path
    driver: str
    output: Path
    setup: Setup

    def run(self, game: Game, shell_script: str, **numbers: float) -> tuple[str, str]:
        """Why the game failed, if it did, and its log."""
        scratch = self.output / game.name
        shutil.rmtree(scratch, ignore_errors=True)
        furnish(scratch, game.command, self.setup)
        (scratch / "play.txt").write_text(script_for(game))
        variables = [f"{name}={ENVIRONMENT[name]}" for name in ("HOME", "USER", "LANG", "PATH")]
        variables += ["SDL_HYBRID_LOG=info", f"SDL_VIDEODRIVER={self.driver}"]
        if not is_software(game):
            variables += [f"SDL_HYBRID_MAX_FPS={GL_FPS}"]
        named: dict[str, object] = {"launcher": self.launcher, **numbers}
        assignments = " ".join(f"{name}={shlex.quote(str(value))}" for name, value in named.items())
        # The sandbox's own noise is fixed, which would do the launcher's work for it.
        command = ["bwrap", *walls(scratch, self.setup), "--dev-bind", "/dev/urandom", "/dev/urandom"]
        command += ["env", "-i", *variables, "bash", "-c", f"{assignments}\n{shell_script}", "-"]
        with (scratch / "log").open("wb") as output:
            status = subprocess.call(
                [*command, *game.command], stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
        log = (scratch / "log").read_text(errors="replace")
        if is_software(game) and ", OpenGL" in log:
            return "it uses OpenGL, and games.tsv does not say so", log
        if status != 0:
            causes = re.findall(r"sdl-hybrid: /tmp/play.txt:(.*)", log) or [f"status {status}"]
            return causes[-1].split("; see")[0], log
        return "it shows no picture" if all(map(is_plain, scratch.glob("look-*.png"))) else "", log

    def repeat(self, game: Game, runs: int, loops: int, resume: bool) -> str:
        verdict = self.output / game.name / f"verdict-{runs}.txt"
        if not (resume and verdict.exists() and verdict.read_text() == REPEATS):
            fault, log = self.run(game, REPEATED_RUNS, runs=runs, loops=loops)
            last_run = ["1", *re.findall(r"^run (\d+)$", log, re.MULTILINE)][-1]
            verdict.write_text(f"run {last_run}: {fault}" if fault else REPEATS)
        return verdict.read_text()

    def speed(self, game: Game) -> float:
        """In times real time, with start and exit. Zero for a game that fails or is cut off."""
        fault, log = self.run(game, TIMED_RUN, limit=LONGEST_TIMED_SECONDS)
        return 0 if fault else SECONDS / float(re.findall(r"seconds (\S+)$", log, re.MULTILINE)[-1])


def report_repeats(games: list[Game], runner: Runner, options: argparse.Namespace) -> bool:
    repeating = 0
    with ThreadPoolExecutor(options.jobs) as pool:
        verdicts = pool.map(lambda game: runner.repeat(game, options.runs, options.loops, options.resume), games)
        for game, verdict in zip(games, verdicts):
            repeating += verdict == REPEATS
            print(f"{game.name:22} {verdict}", flush=True)
    print(f"{repeating} of {len(games)} repeat in {options.runs} runs.")
    return repeating >= LEAST_REPEATING * len(games)


def report_speed(games: list[Game], runner: Runner) -> bool:
    speeds = []
    for game in games:
        speeds.append(speed := runner.speed(game))
        print(f"{game.name:22} {f'{speed:.1f}x' if speed else 'failed or cut off'}", flush=True)
    median = statistics.median(speeds)
    print(f"The median of {len(games)} software games runs at {median:.1f}x real time.")
    return median >= LEAST_SPEED


def main() -> int:
    build = Path(os.environ.get("BUILD_DIR", "build"))
    parser = argparse.ArgumentParser(description=__doc__)
    add, default = parser.add_argument, "(default: %(default)s)"
    add("names", nargs="*", default=["main", "more", "sdl2"], metavar="GAME", help=f"or a set {default}")
    add("--speed", action="store_true", help="instead, time one run of each game that draws in software")
    add("--runs", type=int, choices=range(2, 11), default=5, metavar="2..10", help=default)
    add("--loops", type=int, default=2, help=f"busy loops beside the fourth run and later ones {default}")
    add("--resume", action="store_true", help="play only those that failed or were not reached last time")
    add("--jobs", type=int, choices=range(1, 65), default=1, metavar="N", help=f"games at once {default}")
    add("--launcher", type=Path, default=build / "sdl-hybrid", help=default)
    add("--driver", choices=["hybrid", "hybrid-soft"], default="hybrid", help=default)
    add("--output", type=Path, default=build / "repeat", help=f"the folder for pictures and logs {default}")
    add("--cache", type=Path, default=build / "game-packages", help=f"where packages are unpacked {default}")
    options = parser.parse_args()
    games = [game for game in read_games() if {game.name, *game.sets} & set(options.names)]
    games = [game for game in games if is_software(game) or not options.speed]
    if not games:
        parser.error("games.tsv has no such game or set")
    unpacked = Unpacked(options.cache.resolve())
    unpacked.add(package for game in games for package in game.packages)
    setup = Setup(unpacked=unpacked.root if unpacked.root.exists() else None)
    output = options.output.resolve() / ("speed" if options.speed else "")
    runner = Runner(options.launcher.resolve(), options.driver, output, setup)
    return 0 if (report_speed(games, runner) if options.speed else report_repeats(games, runner, options)) else 1


if __name__ == "__main__":
    sys.exit(main())
