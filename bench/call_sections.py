"""The section that times single calls: blits, fills and the rest."""

from comparison import Comparison, Costs, in_turns
from machine import Machine
from x_server import x_server


def calls(machine: Machine) -> list[Comparison]:
    libraries = {
        "ours": machine.on_library(machine.ours),
        "classic": machine.on_library(machine.system_libraries),
        "sdl12-compat": machine.on_compat("software"),
    }
    with x_server("640x480") as server:

        def run(contender: str) -> dict[str, Costs]:
            output = machine.run(
                "calls", [machine.pattern], libraries[contender] | {"DISPLAY": server.display}
            )
            return {case: [float(cost)] for case, cost in (line.split(": ") for line in output.splitlines())}

        rows = in_turns(libraries, machine.rounds, run)
    others = {case: row for case, row in rows.items() if case.startswith(("SDL_", "overlay"))}
    blits = {case: row for case, row in rows.items() if case not in others}
    groups = [
        ("Blits and fills", "Onto a 640x480 surface, at scattered places. Bare numbers are depths.", blits),
        ("Other calls", "An overlay is shown at 640x480, once a refresh, and all threads count.", others),
    ]
    return [
        Comparison(
            f"{title} against the faster peer", note, ["CPU ns"], "ours", ["classic", "sdl12-compat"], group
        )
        for title, note, group in groups
    ]
