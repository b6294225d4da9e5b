"""Reads games.tsv: the programs, and how to play each."""

import csv
import shlex
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Game:
    name: str
    packages: list[str]
    command: list[str]
    steps: list[str]
    tolerance: float = 0
    stepped: bool = True
    sets: list[str] = field(default_factory=list)
    listed: bool = True  # Its steps were chosen for it, and are known to work on classic.

    @property
    def sdl2(self) -> bool:
        return "sdl2" in self.sets


def read_games() -> list[Game]:
    lines = Path(__file__).with_name("games.tsv").read_text().splitlines()
    rows = csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t", restval="")
    return [
        Game(
            name=row["command" if "tests" in row["sets"] else "packages"].split()[0],
            packages=row["packages"].split(),
            command=shlex.split(row["command"]),
            steps=row["steps"].split(),
            tolerance=float(row["tolerance"] or 0),
            stepped=row["clock"] != "real",
            sets=row["sets"].split(),
            listed=row["sets"] != "debian",
        )
        for row in rows
    ]
