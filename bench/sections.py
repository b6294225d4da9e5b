"""The sections that watch for half-drawn pictures, and that need no display."""

import re

from comparison import Comparison, Costs, in_turns
from machine import Machine
from x_server import x_server

DRIVERS = "hybrid", "hybrid-soft"
FLICKER_CASES = [
    ("sprite", 40, "SDL_Delay"),
    ("cursor", 40, "SDL_Delay"),
    ("palette", 40, "SDL_Delay"),
    ("strips", 30, "nanosleep"),
    ("cursor", 60, "nanosleep"),
    ("sprite", 70, "nanosleep"),
    ("blink", 120, "nanosleep"),
]


def flicker(machine: Machine) -> list[Comparison]:
    libraries = {driver: machine.on_library(machine.ours, SDL_VIDEODRIVER=driver) for driver in DRIVERS}
    libraries["classic"] = machine.on_library(machine.system_libraries)
    cases = {f"{name} at {fps} fps, {sleep}": [name, str(fps), sleep] for name, fps, sleep in FLICKER_CASES}
    with x_server("640x480") as server:

        def run(contender: str) -> dict[str, Costs]:
            variables = libraries[contender] | {"DISPLAY": server.display}
            return {
                case: [float(machine.run("flicker", [str(server.framebuffer), *arguments], variables))]
                for case, arguments in cases.items()
                if machine.wants(case)
            }

        rows = in_turns(libraries, machine.rounds, run)
    note = (
        "Each frame passes through a wrong picture, and the X server's framebuffer is sampled for it. A "
        "blinking sprite is wrong once it has stood still for 150 ms. 0.004 means that no sample was wrong."
    )
    measures = ["% of the time that the display is wrong"]
    return [
        Comparison(f"Whole frames: {name} against classic", note, measures, name, ["classic"], rows, False)
        for name in DRIVERS
    ]


def offscreen(machine: Machine) -> list[Comparison]:
    renderer, *lines = machine.run("offscreen", [machine.pattern], {}).splitlines()
    rows = {
        line.partition(":")[0]: {name: [float(cost)] for name, cost in re.findall(r"(\w+) ([\d.]+) ms", line)}
        for line in lines
    }
    note = f"From the game's pixels to the end of `glFinish`, through EGL with no display server. {renderer}."
    return [
        Comparison("Offscreen: hybrid against SDL2's GLES", note, ["ms a frame"], "hybrid", ["SDL2"], rows)
    ]
