#!/usr/bin/python3
"""Plays a ten-second script on each listed game several times, and says how many repeat, and how fast."""

import argparse
import os
import re
import shutil
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from catalogue import Game, read_games
from debian_packages import Unpacked
from sandbox import ENVIRONMENT, Setup, furnish, walls

SECONDS = 10
KEY_NAMES = {"Control_L": "ctrl", "Next": "pagedown"}
# After a game's own steps, these keep it busy. Each takes half a second.
PLAY = ["keydown left\nwait 500\nkeyup left", "key space\nwait 300", "keydown right\nwait 500\nkeyup right"]

# The first run makes the pictures, and the second is timed. From the fourth on, two loops load the machine.
RUNS = """
launcher=$1 runs=$2; shift 2
TIMEFORMAT='times %R %U %S'
play() { "$launcher" --headless --timeout 120 --script /tmp/play.txt "$@"; }
play --update "$@" && time play "$@" || exit
for ((run = 3; run <= runs; ++run)); do
    if ((run == 4)); then for loop in 1 2; do while :; do :; done & done; fi
    play "$@" || exit
done
"""


@dataclass(frozen=True)
class Result:
    fault: str
    uses_gl: bool
    seconds: float = 0
    cpu_seconds: float = 0


def script_for(game: Game) -> str:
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


def play(game: Game, options: argparse.Namespace, setup: Setup) -> Result:
    scratch = options.output.resolve() / game.name
    shutil.rmtree(scratch, ignore_errors=True)
    furnish(scratch, game.command, setup)
    (scratch / "play.txt").write_text(script_for(game))
    variables = [f"{name}={ENVIRONMENT[name]}" for name in ("HOME", "USER", "LANG", "PATH")]
    variables += ["SDL_HYBRID_LOG=info"]
    # The sandbox's own noise is fixed, which would do the launcher's work for it.
    command = ["bwrap", *walls(scratch, setup), "--dev-bind", "/dev/urandom", "/dev/urandom", "env", "-i"]
    command += [*variables, "bash", "-c", RUNS, "-", str(options.launcher.resolve()), str(options.runs)]
    with (scratch / "log").open("wb") as output:
        run = subprocess.run([*command, *game.command], stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    log = (scratch / "log").read_text(errors="replace")
    uses_gl = ", OpenGL" in log
    if run.returncode != 0:
        causes = re.findall(r"sdl-hybrid: /tmp/play.txt:(.*)", log) or [f"status {run.returncode}"]
        return Result(causes[-1].split("; see")[0], uses_gl)
    if all(map(is_plain, scratch.glob("look-*.png"))):
        return Result("it shows no picture", uses_gl)
    real, user, system = map(float, re.findall(r"times (\S+) (\S+) (\S+)$", log, re.MULTILINE)[-1])
    return Result("", uses_gl, real, user + system)


def main() -> None:
    build = Path(os.environ.get("BUILD_DIR", "build"))
    parser = argparse.ArgumentParser(description=__doc__)
    add, default = parser.add_argument, "(default: %(default)s)"
    add("names", nargs="*", default=["main", "more"], metavar="GAME", help=f"or a set {default}")
    add("--runs", type=int, choices=range(2, 11), default=5, metavar="2..10", help=default)
    add("--launcher", type=Path, default=build / "sdl-hybrid", help=default)
    add("--output", type=Path, default=build / "repeat", help=f"the folder for pictures and logs {default}")
    add("--cache", type=Path, default=build / "game-packages", help=f"where packages are unpacked {default}")
    options = parser.parse_args()
    games = [game for game in read_games() if {game.name, *game.sets} & set(options.names)]
    if not games:
        parser.error("games.tsv has no such game or set")
    unpacked = Unpacked(options.cache.resolve())
    unpacked.add(package for game in games for package in game.packages)
    setup = Setup(unpacked=unpacked.root if unpacked.root.exists() else None)

    results = []
    for game in games:
        results.append(result := play(game, options, setup))
        verdict = result.fault or f"repeats; {result.seconds:.2f} s, {result.cpu_seconds:.2f} s of CPU"
        print(f"{game.name:22} {'GL' if result.uses_gl else '':2} {verdict}", flush=True)
    print(f"{sum(not result.fault for result in results)} of {len(results)} repeat in {options.runs} runs.")
    if software := [result for result in results if not result.fault and not result.uses_gl]:
        speed = SECONDS / statistics.median(result.seconds for result in software)
        by_cpu = SECONDS / statistics.median(result.cpu_seconds for result in software)
        print(f"The median software game runs at {speed:.1f}x real time, and {by_cpu:.1f}x its CPU time.")


if __name__ == "__main__":
    main()
