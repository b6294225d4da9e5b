#!/usr/bin/python3
"""Measures SDL Hybrid beside classic SDL 1.2, sdl12-compat and SDL2, and writes bench/results.md and
bench/results.svg in the build folder."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

from arm import arm
from call_sections import calls
from chart import bar_chart
from comparison import Comparison
from frame_sections import filters, frames, nearest, noop, opengl, prescale, sdl2, unlimited
from machine import Failure, Machine, describe_machine
from real_games import chosen_games, games
from sections import flicker, offscreen

ROUTES = frames, nearest, prescale, filters, opengl, noop, unlimited, sdl2
SECTIONS = {section.__name__: section for section in (*ROUTES, flicker, calls, games, offscreen, arm)}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(usage="make bench BENCH='[SECTION...] [OPTION...]'", description=__doc__)
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (default: all but arm)"
    )
    parser.add_argument(
        "--cases", default="", metavar="PATTERN", help="a part of their names; * and ? are wild"
    )
    parser.add_argument(
        "--rounds", type=int, default=3, help="runs behind each median (default: %(default)s)"
    )
    parser.add_argument("--system-libraries", type=Path, metavar="FOLDER", help="where the peers are")
    parser.add_argument("--packages", action="store_true", help="only list the Debian packages to install")
    if "--packages" in sys.argv and {"-h", "--help"} & set(sys.argv):
        parser.exit()
    options = parser.parse_intermixed_args()
    if unknown := set(options.sections) - SECTIONS.keys():
        parser.error(f"there is no section {', '.join(sorted(unknown))}; choose from {', '.join(SECTIONS)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    return options


def packages(machine: Machine, sections: list[str]) -> list[str]:
    needed = ["libegl1", "libgl1", "libgl1-mesa-dri", "libgles2"]
    if set(sections) != {"offscreen"}:
        needed += ["libsdl1.2-compat", "libsdl1.2debian", "openbox", "xvfb"]
    if "games" in sections:
        needed += [
            "bubblewrap",
            "xdotool",
            *(name for game in chosen_games(machine) for name in game.packages),
        ]
    return needed


def write_results(machine: Machine, comparisons: list[Comparison]) -> None:
    preface = f"{describe_machine()}\nEach ratio is the best peer's cost over ours, so higher is better.\n"
    tables = machine.build / "bench/results.md"
    tables.write_text("\n".join([preface, *(comparison.markdown() for comparison in comparisons)]))
    tables.with_suffix(".svg").write_text(bar_chart([each for each in comparisons if each.charted]))
    for comparison in comparisons:
        print(f"{comparison.title}\n    {comparison.summary()}")
    print(f"\nThe tables are in {tables}, and the chart is in {tables.with_suffix('.svg')}")


def main() -> int:
    options = parse_options()
    sections = options.sections or [name for name in SECTIONS if name != "arm"]
    machine = Machine(Path.cwd(), options.system_libraries, f"*{options.cases}*", options.rounds)
    if options.packages:
        print(*packages(machine, sections))
        return 0
    comparisons, status = [], 0
    for name in sections:
        print(f"Measuring {name}...", flush=True)
        start = time.monotonic()
        try:
            measured = [comparison for comparison in SECTIONS[name](machine) if comparison.rows]
        except (Failure, OSError, subprocess.TimeoutExpired) as cause:
            print(f"The section {name} failed: {cause}", file=sys.stderr)
            status = 1
            continue
        print(
            f"It took {time.monotonic() - start:.0f} s.\n", *(each.markdown() for each in measured), sep="\n"
        )
        comparisons += measured
    if not comparisons:
        sys.exit("No case was measured.")
    write_results(machine, comparisons)
    return status


if __name__ == "__main__":
    sys.exit(main())
