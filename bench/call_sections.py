"""The section that times single calls: blits, fills and the rest."""

import re

from comparison import Comparison, Costs, Row, in_turns
from machine import Machine, Variables
from x_server import x_server

PEERS = ["classic", "sdl12-compat"]
PLACES = "Onto a 640x480 surface, at scattered places. Bare numbers are depths."

# Each has a title, a note, and a pattern for its cases.
BLIT_GROUPS = [
    ("Blits and fills", PLACES, r"(?!SDL_|overlay|.* colours)"),
    ("Blits and fills at 8x8", "Those in which the call itself counts most.", r"(?!.* colours).*, 8x8"),
    ("8-bit sprites on deeper screens", "Those that look up 256 colours.", r"\w+ 8 to (16|32),"),
    ("8-bit sprites with short palettes", PLACES, r".* colours"),
]
OTHER_GROUPS = [
    ("Overlays", "Each is shown at 640x480, once a refresh, and all threads count.", "overlay"),
    ("Other calls", "Colours, conversions, events and sound.", "SDL_"),
]


def call_costs(machine: Machine, variables: Variables) -> dict[str, Row]:
    libraries = {
        "ours": machine.on_library(machine.ours),
        "classic": machine.on_library(machine.system_libraries),
        "sdl12-compat": machine.on_compat("software"),
    }

    def run(contender: str) -> dict[str, Costs]:
        output = machine.run("calls", [machine.pattern], libraries[contender] | variables)
        return {case: [float(cost)] for case, cost in (line.split(": ") for line in output.splitlines())}

    return in_turns(libraries, machine.rounds, run)


def in_groups(rows: dict[str, Row], groups: list[tuple[str, str, str]], measure: str) -> list[Comparison]:
    return [
        Comparison(
            f"{title} against the faster peer",
            note,
            [measure],
            "ours",
            PEERS,
            {case: row for case, row in rows.items() if re.match(pattern, case)},
        )
        for title, note, pattern in groups
    ]


def calls(machine: Machine) -> list[Comparison]:
    with x_server("640x480") as server:
        rows = call_costs(machine, {"DISPLAY": server.display})
    return in_groups(rows, BLIT_GROUPS + OTHER_GROUPS, "CPU ns")
