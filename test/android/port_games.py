#!/usr/bin/python3
"""Usage: port_games.py FOLDER [GAME...]

Ports games from Debian 12's source packages to the desktop, in FOLDER, and plays each. With no GAME, it takes all
of games.tsv. A game must keep its source unchanged, show a picture that answers the keys, make a sound, and save a
file that outlasts an update.
"""
import csv
import os
import shlex
import sys
from pathlib import Path
from shutil import rmtree

from PIL import Image

TOOL = Path(__file__).resolve().parents[2] / "port/sdl-hybrid-port"
sys.dont_write_bytecode = True
sys.path.insert(0, str(TOOL.parent))

from sdl_hybrid_port.libraries import download
from sdl_hybrid_port.steps import Failure, Step

# The middle of the preview's window, which the controls leave free.
PICTURE = (300, 0, 900, 540)


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Failure(complaint)


def contents(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Trial:
    def __init__(self, folder: Path, row: dict[str, str]) -> None:
        self.row, self.source = row, folder / "sources" / row["package"]
        self.folder = folder / row["package"]
        self.out = self.folder / "the game's port"
        self.storage = self.out / "storage/sdl-hybrid"

    def port(self) -> None:
        before = contents(self.source)
        command = [
            str(TOOL),
            "--target",
            "desktop",
            *shlex.split(self.row["options"]),
            str(self.source),
            str(self.out),
        ]
        Step(self.folder, "port").run(command, self.folder)
        require(contents(self.source) == before, "the source has changed")

    def run(self, name: str, steps: list[str]) -> None:
        (self.folder / f"{name}.txt").write_text("\n".join(steps))
        settings = {
            "SDL_VIDEODRIVER": "hybrid-soft",
            "SDL_HYBRID_BACKEND": "offscreen",
            "SDL_HYBRID_SCRIPT": f"{name}.txt",
            "SDL_HYBRID_TIMEOUT": "600",
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIODELAY": "2",  # So that the sound keeps up with the script.
            "SDL_DISKAUDIOFILE": str(self.folder / f"{name}.raw"),
        }
        Step(self.folder, name).run([self.out / "run"], self.folder, os.environ | settings)

    def play(self) -> None:
        rmtree(self.out / "storage", ignore_errors=True)
        self.run(
            "play",
            ["wait 1s", "save first.png", *self.row["steps"].replace("look", "save then.png").split(", ")],
        )
        first, then = (
            Image.open(self.folder / name).convert("RGB").crop(PICTURE) for name in ("first.png", "then.png")
        )
        require(
            then.getcolors(1) is None and first.tobytes() != then.tobytes(), "the picture is blank, or still"
        )
        require(len(set((self.folder / "play.raw").read_bytes())) > 16, "there is no sound")

    def saves(self) -> dict[Path, bytes]:
        shipped = {"data" / name: content for name, content in contents(self.out / "data").items()}
        return {
            name: content
            for name, content in contents(self.storage).items()
            if name.parts[0] in ("home", "data") and content and shipped.get(name) != content
        }

    def update(self) -> list[Path]:
        saves = self.saves()
        require(saves, "nothing is saved")
        # The game may write its files anew. Through these, we see whether they are still the same files.
        for number, name in enumerate(saves):
            (self.folder / f"save{number}").unlink(missing_ok=True)
            (self.folder / f"save{number}").hardlink_to(self.storage / name)
        (self.out / "data/news").write_text("new")
        self.run("update", ["quit"])
        (self.out / "data/news").unlink()
        require((self.storage / "data/news").exists(), "the update has not arrived")
        for number, name in enumerate(saves):
            require(
                name in self.saves() and (self.folder / f"save{number}").samefile(self.storage / name),
                f"{name} is lost",
            )
        return list(saves)


def main(folder: Path, wanted: list[str]) -> int:
    lines = [
        line
        for line in Path(__file__).with_name("games.tsv").read_text().splitlines()
        if not line.startswith("#")
    ]
    table = {
        row["package"]: row
        for row in csv.DictReader(lines, delimiter="\t", restval="", quoting=csv.QUOTE_NONE)
    }
    rows = [table[name] for name in wanted or table]
    if missing := [row["package"] for row in rows if not (folder / "sources" / row["package"]).exists()]:
        download(missing, "bookworm", folder / "sources", Step(folder, "download"))
    failed = 0
    for row in rows:
        trial = Trial(folder, row)
        try:
            trial.port()
            trial.play()
            print(f"PASS: {row['package']} keeps {', '.join(map(str, trial.update()))}", flush=True)
        except (Failure, FileNotFoundError) as failure:
            print(f"FAIL: {row['package']}: {failure}", flush=True)
            failed += 1
    print(f"{len(rows) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]) if len(sys.argv) > 1 else __doc__)
