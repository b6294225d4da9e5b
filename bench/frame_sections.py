"""The sections that play our own scenes, and say what a frame costs on each route."""

from dataclasses import dataclass

from comparison import Comparison, Costs, Row, in_turns
from machine import WITHOUT_GL, Machine, Variables
from x_server import x_server

MEASURES = ["CPU ms a frame", "Flip to visible, ms", "In the flip, ms"]
# A little slower than the display, so that no library has a reason to drop a frame.
PACE = 55


@dataclass(frozen=True)
class Case:
    scene: str
    size: str
    way: str  # For an SDL 1.2 program: the depth, or `opengl`.
    display: str

    def __str__(self) -> str:
        return f"{self.scene} {self.size}{f'x{self.way}' if self.way.isdigit() else ''} on {self.display}"


def cases(*lines: str) -> list[Case]:
    return [Case(*line.split()) for line in lines]


# The code is tuned on these...
COMMON = cases(
    "scroll 640x480 16 1920x1080",
    "scroll 800x600 32 1920x1080",
    "scroll 320x200 8 1920x1080",
    "palette 320x200 8 1920x1080",
    "sprites 640x480 16 1920x1080",
    "partial 640x480 32 1920x1080",
    "still 800x600 32 1920x1080",
)
# ...and checked on these.
OTHER = cases(
    "scroll 720x576 16 1600x900",
    "scroll 512x384 32 1366x768",
    "scroll 640x400 8 2560x1440",
    "palette 360x240 8 1280x1024",
    "sprites 856x480 16 1680x1050",
    "partial 1024x768 32 2560x1440",
    "still 400x304 16 1280x720",
)
EXTREME = cases(
    "scroll 160x144 16 1920x1080",
    "scroll 640x480 16 1280x720",
    "scroll 640x480 16 3840x2160",
    "scroll 1920x1080 32 1920x1080",
)


@dataclass(frozen=True)
class Program:
    variables: Variables
    witness: str = "colours"
    pace: int = PACE
    sdl2_way: str | None = None


def measure(machine: Machine, chosen: list[Case], programs: dict[str, Program]) -> dict[str, Row]:
    def row(case: Case) -> dict[str, Row]:
        with x_server(case.display) as server:

            def run(contender: str) -> dict[str, Costs]:
                program = programs[contender]
                watching = [str(server.framebuffer), str(server.pid), program.witness, str(program.pace)]
                output = machine.run(
                    "sdl2-frames" if program.sdl2_way else "sdl12-frames",
                    [*watching, case.scene, case.size, program.sdl2_way or case.way],
                    program.variables | {"DISPLAY": server.display},
                )
                return {str(case): [float(word) for word in output.split()]}

            return in_turns(programs, machine.rounds, run)

    return {name: each for case in chosen if machine.wants(str(case)) for name, each in row(case).items()}


def ours(machine: Machine, driver: str = "hybrid", **settings: str) -> Variables:
    named = {f"SDL_HYBRID_{name.upper()}": value for name, value in settings.items()}
    return machine.on_library(machine.ours, SDL_VIDEODRIVER=driver, **named)


def peers(machine: Machine) -> dict[str, Program]:
    return {
        "compat GL": Program(machine.on_compat("opengl")),
        "compat software": Program(machine.on_compat("software")),
    }


def frames(machine: Machine) -> list[Comparison]:
    programs = {driver: Program(ours(machine, driver)) for driver in ("hybrid", "hybrid-soft")} | peers(machine)
    note = "Fullscreen, with `sharp` against the peer's default of linear scaling. "
    routes = [
        ("hybrid-soft", ["compat GL", "compat software"], "its best", "Best against best."),
        ("hybrid", ["compat GL"], "its GL", "Our CPU scaler with a GL copy, against its shader on llvmpipe."),
    ]
    groups = {"common": COMMON, "other": OTHER, "extreme": EXTREME}
    rows = {group: measure(machine, chosen, programs) for group, chosen in groups.items()}
    return [
        Comparison(f"{driver} against {title}, {group} sizes", note + route, MEASURES, driver, rivals, rows[group])
        for driver, rivals, title, route in routes
        for group in groups
    ]


def nearest(machine: Machine) -> list[Comparison]:
    programs = {"hybrid-soft": Program(ours(machine, "hybrid-soft", filter="nearest"))}
    programs["compat software"] = Program(machine.on_compat("software") | {"SDL12COMPAT_SCALE_METHOD": "nearest"})
    note = "The cheapest picture that each library can give."
    rows = measure(machine, OTHER, programs)
    return [Comparison("Nearest against nearest", note, MEASURES, "hybrid-soft", ["compat software"], rows)]


def against_gl(machine: Machine, title: str, note: str, chosen: list[Case], program: Program) -> Comparison:
    rows = measure(machine, chosen, {"hybrid": program, "compat GL": peers(machine)["compat GL"]})
    return Comparison(title, note, MEASURES, "hybrid", ["compat GL"], rows)


def prescale(machine: Machine) -> list[Comparison]:
    program = Program(ours(machine, texture="rgb565", prescale="pot"))
    note = "zoomSurface fills an RGB565 texture whose sides are powers of two. On llvmpipe."
    return [against_gl(machine, "Prescaled RGB565 against its GL", note, COMMON + OTHER, program)]


def filters(machine: Machine) -> list[Comparison]:
    names = "nearest", "linear", "smooth", "crt", "lcd"
    programs = {name: Program(ours(machine, filter=name), "change") for name in names}
    programs["compat GL"] = peers(machine)["compat GL"]
    rows = measure(machine, [case for case in COMMON + OTHER if case.scene == "scroll"], programs)
    note = "Every pixel moves. The peer has no filters, so it draws as ever. On llvmpipe."
    return [Comparison(f"{name} against its plain GL", note, MEASURES, name, ["compat GL"], rows) for name in names]


def opengl(machine: Machine) -> list[Comparison]:
    chosen = cases("scroll 640x480 opengl 1920x1080", "sprites 800x600 opengl 1600x900", "scroll 320x240 opengl 1280x720")
    note = "An OpenGL game, scaled to the display. On llvmpipe."
    return [against_gl(machine, "Scaled GL games", note, chosen, Program(ours(machine)))]


def undrawn(machine: Machine, pace: int, **more: str) -> dict[str, Program]:
    """Both libraries, on a GL driver that draws nothing."""
    unseen = {"GALLIUM_NOOP": "1", "SDL_OPENGL_LIBRARY": str(machine.build / "bench/.libs/swap-counter.so")}
    libraries = {"hybrid": ours(machine), "compat GL": machine.on_compat("opengl")}
    return {name: Program(variables | unseen | more, "swaps", pace) for name, variables in libraries.items()}


def noop(machine: Machine) -> list[Comparison]:
    note = (
        "Both libraries take the route that a GPU gets, at 50 fps, on a GL driver that draws nothing. So this "
        "is the CPU's share, less the driver's copy of what is uploaded."
    )
    rows = measure(machine, COMMON + OTHER, undrawn(machine, 50))
    return [Comparison("A GPU's route, with no drawing", note, MEASURES, "hybrid", ["compat GL"], rows)]


def unlimited(machine: Machine) -> list[Comparison]:
    libraries = {driver: ours(machine, driver) for driver in ("hybrid", "hybrid-soft")}
    libraries["compat software"] = machine.on_compat("software")
    programs = {name: Program(variables, pace=0) for name, variables in libraries.items()}
    rows = measure(machine, [COMMON[0], COMMON[4], OTHER[1]], programs)
    note = "A game that never sleeps, after its first 1.5 s, with its own drawing."
    return [
        Comparison(f"No limiter: {driver}", note, ["CPU, % of a core"], driver, ["compat software"], rows, False)
        for driver in ("hybrid-soft", "hybrid")
    ]


def sdl2(machine: Machine) -> list[Comparison]:
    def hooked(driver: str, way: str, has_setting: bool = True) -> Program:
        plugin = {"SDL_DYNAMIC_API": str(machine.ours / "libSDL2-hybrid.so"), "SDL_VIDEODRIVER": driver}
        # A renderer is left to SDL2 until the user chooses a setting.
        variables = {"SDL_HYBRID_HOTKEYS": "on"} if has_setting else WITHOUT_GL if "software" in way else {}
        return Program(plugin | variables, sdl2_way=way)

    def alone(way: str, has_gl: bool = True) -> Program:
        return Program({} if has_gl else WITHOUT_GL, sdl2_way=way)

    def compare(title: str, chosen: list[Case], program: Program, peer: Program) -> Comparison:
        rows = measure(machine, chosen, {"plugin": program, "SDL2 alone": peer})
        return Comparison(f"SDL2, {title}", note, MEASURES, "plugin", ["SDL2 alone"], rows)

    note = "The same program with and without the plugin, on llvmpipe. Alone, it scales by its renderer, linearly."
    scaled = cases("scroll 640x480 - 1920x1080", "sprites 640x480 - 1920x1080", "scroll 424x240 - 1920x1080")
    plain = cases("scroll 640x480 - 640x480", "partial 640x480 - 640x480", "scroll 1280x720 - 1280x720")
    gl, software = "texture:opengl", "texture:software"
    return [
        compare("ported game on GL, scaled", scaled, hooked("hybrid-auto", gl), alone(gl)),
        compare("ported game in software, scaled", scaled, hooked("hybrid-auto", software), alone(software, False)),
        compare("surface, scaled, hybrid", scaled, hooked("hybrid", "surface"), alone(gl)),
        compare("surface, scaled, hybrid-soft", scaled, hooked("hybrid-soft", "surface"), alone(software, False)),
        compare("surface at 1:1, hybrid", plain, hooked("hybrid", "surface"), alone("surface")),
        compare("surface at 1:1, hybrid-soft", plain, hooked("hybrid-soft", "surface"), alone("surface", False)),
        compare("GL at 1:1", plain, hooked("hybrid-auto", "gl"), alone("gl")),
        *(
            compare(
                f"{way} at 1:1, {'with a setting' if has_setting else 'by default'}",
                plain,
                hooked("hybrid-auto", way, has_setting),
                alone(way, "software" not in way),
            )
            for way in (gl, software, "tiles:opengl", "tiles:software")
            for has_setting in (False, True)
        ),
    ]
