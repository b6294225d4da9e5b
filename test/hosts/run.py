#!/usr/bin/python3
"""Plays test cards and real games on stacks, and checks the display. scripts/check-hosts sets them up."""

import argparse
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from card import hide_and_return, play_card, start_on_x11
from kms import Kms, kms
from menu import work_the_menu
from real_games import GAMES, play_game
from rig import Failure, Rig, System
from x11 import openbox, wayland

REAL_SDL2, SDL2_COMPAT = r"2\.\d+\.[1-4]?\d\b", r"2\.\d+\.([5-9]\d|\d{3})"


def systems(build: Path, hosts: Path) -> dict[str, System]:
    return {
        "debian12": System(build, sdl2_version=REAL_SDL2),
        "debian13": System(build, hosts / "debian13", sdl2_version=r"2\.32\.\d\b"),
        "debian13-compat": System(build, hosts / "debian13", "/usr/lib/x86_64-linux-gnu/sdl2-compat", SDL2_COMPAT),
        "newest-compat": System(build, Path("/"), str(hosts.parent / "sdl2-compat"), SDL2_COMPAT),
    }


def checks(rig: Rig) -> Iterator[tuple[str, str, Callable[[], None]]]:
    """The name of each, the backend that it must run on, and the check."""
    plugin = {"SDL_DYNAMIC_API": str(rig.system.build / ".libs/libSDL2-hybrid.so")}
    cards = [
        ("hybrid", ["card-sdl12"], {"SDL_VIDEODRIVER": "hybrid"}),
        ("soft", ["card-sdl12", "fullscreen"], {"SDL_VIDEODRIVER": "hybrid-soft"}),
        ("opengl", ["card-sdl12", "opengl"], {"SDL_VIDEODRIVER": "fbcon"}),
        ("plugin", ["card-sdl2"], plugin | {"SDL_VIDEODRIVER": "hybrid"}),
    ]
    if rig.backend != "x11":  # There test/plugin has them.
        cards += [
            ("plugin-renderer", ["card-renderer"], plugin | {"SDL_VIDEODRIVER": "hybrid"}),
            ("plugin-gl", ["card-gl"], plugin | {"SDL_VIDEODRIVER": "hybrid"}),
        ]
    for name, words, variables in cards:
        yield name, rig.backend, partial(play_card, rig, words, variables)
    if isinstance(rig, Kms):
        yield "menu", rig.backend, partial(work_the_menu, rig, "card-sdl12", {"SDL_VIDEODRIVER": "hybrid"})
    for game in GAMES:
        yield game.name, rig.backend, partial(play_game, rig, game)
    if rig.backend == "wayland":
        yield "hidden", rig.backend, partial(hide_and_return, rig)
        yield "needs-x11", "x11", partial(start_on_x11, rig)


def check_log(log: str, backend: str, system: System) -> None:
    if not re.search(f"backend: {backend} of SDL {system.sdl2_version}", log):
        raise Failure(f"it did not run on {backend} and the intended SDL2")
    if re.search("could not be shown|does not work", log):
        raise Failure("frames were lost")


def passes(rig: Rig, title: str, only: list[str], failures: Path) -> bool:
    passed = True
    for name, backend, check in checks(rig):
        if only and name not in only:
            continue
        start = time.monotonic()
        try:
            check()
            check_log(rig.log(), backend, rig.system)
            print(f"PASS: {title} {name} ({time.monotonic() - start:.0f} s)", flush=True)
        except Failure as failure:
            passed = False
            picture = failures / f"{title}-{name}.png".replace(" ", "-")
            rig.last_seen.save(picture)
            print(f"FAIL: {title} {name}: {failure}; see {picture}\n{rig.log()[-1500:]}", flush=True)
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of the build")
    parser.add_argument("display", choices=["x11", "wayland-1", "wayland-2", "kmsdrm"])
    parser.add_argument("systems", nargs="+", choices=list(systems(Path(), Path())))
    parser.add_argument("--only", nargs="+", default=[], metavar="CHECK")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    hosts = Path(__file__).resolve().parents[2] / "build/hosts"
    displays: dict[str, Callable[[], AbstractContextManager[Rig]]] = {
        "x11": openbox,
        "wayland-1": partial(wayland, 1),
        "wayland-2": partial(wayland, 2),
        "kmsdrm": partial(kms, hosts / "kernel", build),
    }
    passed = True
    with displays[arguments.display]() as rig:
        for name in arguments.systems:
            rig.system = systems(build, hosts)[name]
            passed &= passes(rig, f"{arguments.display} {name}", arguments.only, hosts)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
