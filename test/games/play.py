#!/usr/bin/python3
"""Plays Debian's SDL 1.2 programs on classic SDL 1.2 and on our library, and its SDL2 programs without and
with our plugin, and compares the two."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from catalogue import Game, read_games
from debian_packages import Unpacked, dependents
from sandbox import LIBRARY, Setup
from sheet import save_sheets
from trial import STRIP, Trial
from world import preload

EVERY_PACKAGE = "debian"
PLUGIN = "libSDL2-hybrid.so"
REFERENCE_VARIABLES = {"SDL_VIDEODRIVER": "x11", "MONITOR_MODES": "1"}
# With these, each of the game's pixels is a whole number of the display's.
OUR_VARIABLES = {"SDL_HYBRID_WINDOW": "1", "SDL_HYBRID_SCALE": "integer", "SDL_HYBRID_LOG": "info"}
PLUGIN_VARIABLES = {"SDL_DYNAMIC_API": PLUGIN, "SDL_HYBRID_DRIVER": "hybrid-auto", "SDL_HYBRID_LOG": "info"}


def setting(text: str) -> tuple[str, str]:
    name, value = text.split("=", 1)
    return f"SDL_HYBRID_{name.upper().replace('-', '_')}", value


def new_parser() -> argparse.ArgumentParser:
    build = Path(os.environ.get("BUILD_DIR", "build"))
    parser = argparse.ArgumentParser(prog="scripts/play-games", description=__doc__)
    add, default = parser.add_argument, "(default: %(default)s)"
    add(
        "names",
        nargs="*",
        metavar="GAME",
        help=f"a program or a set in games.tsv, a package that needs SDL 1.2, or `{EVERY_PACKAGE}` for "
        "all of those (default: the sets main, more and tests; `sdl2` is the SDL2 programs)",
    )
    add("--driver", help="SDL_VIDEODRIVER for our library (default: none, as for a player)")
    add("--set", type=setting, action="append", default=[], metavar="NAME=VALUE", help="a setting of ours")
    add("--sdl2", type=Path, metavar="FOLDER", help="use this folder's SDL2, such as sdl2-compat")
    add("--library", type=Path, default=build / ".libs" / LIBRARY, help=default)
    add("--output", type=Path, default=build / "games", help=f"the folder for pictures and logs {default}")
    add("--cache", type=Path, default=build / "game-packages", help=f"where packages are unpacked {default}")
    add("--jobs", type=int, default=len(os.sched_getaffinity(0)), help=f"games at once {default}")
    add("--resume", action="store_true", help="play only those that failed or were not reached last time")
    add("--packages", action="store_true", help="only list the Debian packages")
    return parser


def choose(names: set[str]) -> tuple[list[Game], list[str]]:
    """The rows of games.tsv that are named, and the named packages that have no row."""
    rows = read_games()
    unknown = names - {word for game in rows for word in (game.name, *game.sets)}
    others = []
    if unknown or EVERY_PACKAGE in names:
        others = sorted(set(dependents()) - {game.packages[0] for game in rows if not game.sdl2})
    if unknown := unknown - {EVERY_PACKAGE, *others}:
        raise ValueError(f"neither games.tsv nor Debian has an SDL 1.2 program {', '.join(sorted(unknown))}")
    if EVERY_PACKAGE in names:
        return [game for game in rows if not game.sdl2], others
    return [game for game in rows if {game.name, *game.sets} & names], sorted(names.intersection(others))


def new_trial(options: argparse.Namespace, root: Path | None, sdl2: bool) -> Trial:
    host = {}
    if options.sdl2:
        host = {path.name: path for path in [options.sdl2 / "libSDL2-2.0.so.0", *options.sdl2.glob("*.so.*")]}
    libraries = host | ({PLUGIN: options.library.with_name(PLUGIN)} if sdl2 else {LIBRARY: options.library})
    variables = (PLUGIN_VARIABLES if sdl2 else OUR_VARIABLES) | dict(options.set)
    if options.driver:
        variables["SDL_VIDEODRIVER"] = options.driver
    if missing := [str(path) for path in libraries.values() if not path.is_file()]:
        raise ValueError(f"there is no library {' or '.join(missing)}")
    reference = Setup(host if sdl2 else {}, REFERENCE_VARIABLES, unpacked=root)
    return Trial(reference, Setup(libraries, variables, unpacked=root), options.output)


def play_all(games: list[Game], trials: dict[bool, Trial], jobs: int) -> None:
    for sdl2 in trials:
        preload(sdl2)  # Once, for all the processes.
    with ProcessPoolExecutor(jobs) as pool:
        for played in as_completed([pool.submit(trials[game.sdl2].judge, game) for game in games]):
            print(played.result(), flush=True)


def report(games: list[Game], trial: Trial) -> int:
    outcomes = {game.name: trial.last_summary(game).split()[0] for game in games}
    shown = sorted(name for name, outcome in outcomes.items() if outcome != "skip")
    save_sheets([trial.output / name / STRIP for name in shown], trial.output)
    counts = Counter(outcomes.values())
    if counts["skip"]:
        print(f"{counts['skip']} show no picture on classic.")
    print(f"{counts['ok']} of {len(shown)} work. The contact sheets are {trial.output}/sheet-*.png")
    return 0 if shown and not counts["FAIL"] else 1


def run(options: argparse.Namespace) -> int:
    if options.jobs < 1:
        raise ValueError("--jobs must be at least 1")
    games, others = choose(set(options.names or ["main", "more", "tests"]))
    packages = [package for game in games for package in game.packages] + others
    if options.packages:
        print(*packages)
        return 0
    unpacked = Unpacked(options.cache.resolve())
    unpacked.add(packages)
    games += map(unpacked.game, others)
    root = unpacked.root if unpacked.root.exists() else None
    trials = {sdl2: new_trial(options, root, sdl2) for sdl2 in {game.sdl2 for game in games}}
    trial = trials[games[0].sdl2]  # They share their folder.
    due = [game for game in games if not options.resume or trial.last_summary(game).startswith("FAIL")]
    play_all(due, trials, options.jobs)
    return report(games, trial)


if __name__ == "__main__":
    arguments = new_parser()
    try:
        sys.exit(run(arguments.parse_args()))
    except ValueError as mistake:
        arguments.error(str(mistake))
