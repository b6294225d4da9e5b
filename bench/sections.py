"""The sections that run our own small programs."""

import re
from dataclasses import dataclass

from comparison import Comparison, Costs, Row, in_turns
from machine import WITHOUT_GL, Machine, Variables
from x_server import x_server

DISPLAYS = {"480p": "640x480", "720p": "1280x720", "1080p": "1920x1080", "4K": "3840x2160"}
DRIVERS = "hybrid", "hybrid-soft"
FRAME_MEASURES = ["CPU ms a frame", "Flip to visible, ms", "In the flip, ms"]


@dataclass(frozen=True)
class FrameCase:
    scene: str
    size: str
    depth: int
    display: str

    def __str__(self) -> str:
        return f"{self.scene} {self.size}x{self.depth} on {self.display}"


SDL12_CASES = [
    FrameCase("scroll", "160x144", 16, "1080p"),
    FrameCase("scroll", "640x480", 16, "720p"),
    FrameCase("scroll", "640x480", 16, "1080p"),
    FrameCase("scroll", "640x480", 16, "4K"),
    FrameCase("scroll", "800x600", 32, "1080p"),
    FrameCase("scroll", "1920x1080", 32, "1080p"),
    FrameCase("palette", "320x200", 8, "1080p"),
    FrameCase("sprites", "640x480", 16, "1080p"),
    FrameCase("partial", "640x480", 32, "1080p"),
    FrameCase("still", "800x600", 32, "1080p"),
]
SDL2_SCENES = "scroll", "sprites", "partial", "still"


@dataclass(frozen=True)
class FrameProgram:
    name: str
    variables: Variables
    way: str | None = None  # Of an SDL2 program; an SDL 1.2 program is given the depth in its place.


def frame_row(machine: Machine, case: FrameCase, programs: dict[str, FrameProgram]) -> dict[str, Row]:
    with x_server(DISPLAYS[case.display]) as server:

        def run(contender: str) -> dict[str, Costs]:
            program = programs[contender]
            last = program.way or str(case.depth)
            arguments = [str(server.framebuffer), str(server.pid), case.scene, case.size, last]
            output = machine.run(program.name, arguments, program.variables | {"DISPLAY": server.display})
            return {str(case): [float(word) for word in output.split()]}

        return in_turns(programs, machine.rounds, run)


def frame_rows(machine: Machine, cases: list[FrameCase], programs: dict[str, FrameProgram]) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for case in cases:
        if machine.wants(str(case)):
            rows |= frame_row(machine, case, programs)
    return rows


def frames(machine: Machine) -> list[Comparison]:
    libraries = {driver: machine.on_library(machine.ours, SDL_VIDEODRIVER=driver) for driver in DRIVERS}
    libraries |= {"compat GL": machine.on_compat("opengl"), "compat software": machine.on_compat("software")}
    programs = {name: FrameProgram("sdl12-frames", variables) for name, variables in libraries.items()}
    rows = frame_rows(machine, SDL12_CASES, programs)
    return [
        Comparison(
            "Frames: hybrid against sdl12-compat's GL",
            "A fullscreen SDL 1.2 program under Xvfb, where GL is llvmpipe. A frame counts once it is in the X "
            "server's framebuffer, and its CPU is the library's and the server's. Classic SDL 1.2 cannot scale, "
            "so it takes no part.",
            FRAME_MEASURES,
            "hybrid",
            ["compat GL"],
            rows,
        ),
        Comparison(
            "Frames: hybrid-soft against sdl12-compat's best",
            "The same frames, against the cheaper of sdl12-compat's renderers in each case.",
            FRAME_MEASURES,
            "hybrid-soft",
            ["compat GL", "compat software"],
            rows,
        ),
    ]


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
    with x_server(DISPLAYS["480p"]) as server:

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


def sdl2(machine: Machine) -> list[Comparison]:
    def measure(display: str, our_way: str, peers: dict[str, FrameProgram]) -> dict[str, Row]:
        plugin = {"SDL_DYNAMIC_API": str(machine.ours / "libSDL2-hybrid.so")}
        ours = {
            name: FrameProgram("sdl2-frames", plugin | {"SDL_VIDEODRIVER": name}, our_way) for name in DRIVERS
        }
        return frame_rows(
            machine, [FrameCase(scene, "640x480", 32, display) for scene in SDL2_SCENES], ours | peers
        )

    textures = {
        "GL renderer": FrameProgram("sdl2-frames", {}, "opengl"),
        "software renderer": FrameProgram("sdl2-frames", WITHOUT_GL, "software"),
    }
    surfaces = {
        "stock with GL": FrameProgram("sdl2-frames", {}, "window"),
        "stock without GL": FrameProgram("sdl2-frames", WITHOUT_GL, "window"),
    }
    scaled = "A window surface through the plugin, against a streaming texture with linear filtering."
    unscaled = "The same window surface with and without the plugin, with nothing to scale."
    groups = [
        ("SDL2 scaled", scaled, textures, measure("1080p", "fullscreen", textures)),
        ("SDL2 at 1:1", unscaled, surfaces, measure("480p", "window", surfaces)),
    ]
    return [
        Comparison(f"{title}: {driver} against {peer}", note, FRAME_MEASURES, driver, [peer], rows)
        for title, note, peers, rows in groups
        for driver, peer in zip(DRIVERS, peers)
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
