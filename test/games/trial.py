"""Plays one game on the reference and on ours, and keeps the evidence in a folder."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from catalogue import Game
from desktop import new_desktop
from sandbox import Setup
from session import Record, play
from sheet import strip
from verdict import Verdict, shows_picture

SUMMARY, STRIP = "verdict.txt", "strip.png"
SDL2_DESKTOP = 2600, 2000  # Room for 1280x960 at twice its size.


def save_pictures(verdict: Verdict, folder: Path) -> None:
    suffix = f"-{verdict.zoom}x" if verdict.zoom else ""
    for name, reference, ours in verdict.pairs():
        wrong = ours.difference(reference) > 0
        if wrong or name.startswith("picture"):
            images = {verdict.judge.lower(): reference.image, f"ours{suffix}": ours.image}
            if wrong:
                images[f"wrong{suffix}"] = ours.wrong_pixels(reference)
            for side, image in images.items():
                image.save(folder / f"{name.replace(' ', '-')}-{side}.png", compress_level=1)
    if verdict.ours.unfinished:
        verdict.ours.unfinished.image.save(folder / "flicker-ours.png", compress_level=1)


def at_zoom(setup: Setup, game: Game, zoom: int) -> Setup:
    variables = {"SDL_HYBRID_WINDOW": str(zoom)}
    if zoom > 1 and "gl" not in game.sets:
        variables["FIXED_SIZE"] = "1"
    return replace(setup, variables=setup.variables | variables)


@dataclass(frozen=True)
class Trial:
    reference: Setup
    ours: Setup
    output: Path

    def on_sdl12(self, game: Game, folder: Path) -> Iterator[Verdict]:
        with new_desktop() as desktop:
            classic = play(game, self.reference, desktop, folder / "classic.log")
            verdict = Verdict(game, classic, Record())
            if shows_picture(classic):
                verdict.ours = play(game, self.ours, desktop, folder / "ours.log", classic)
            if not game.listed and verdict.difference:
                again = play(game, self.reference, desktop, folder / "classic.log", classic)
                verdict.repeats = Verdict(game, classic, again).difference == 0
        yield verdict

    def on_sdl2(self, game: Game, folder: Path) -> Iterator[Verdict]:
        with new_desktop(SDL2_DESKTOP) as desktop:
            alone = play(game, self.reference, desktop, folder / "sdl2.log")
            for zoom in 1, 2:
                verdict = Verdict(game, alone, Record(), zoom=zoom)
                if shows_picture(alone):
                    log = folder / f"ours-{zoom}x.log"
                    verdict.ours = play(game, at_zoom(self.ours, game, zoom), desktop, log, alone)
                yield verdict

    def judge(self, game: Game) -> str:
        """The summary of the first run that fails, or else of the last."""
        folder = self.output / game.name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for verdict in (self.on_sdl2 if game.sdl2 else self.on_sdl12)(game, folder):
            save_pictures(verdict, folder)
            if verdict.faults:
                break
        strip(verdict).save(folder / STRIP, compress_level=1)
        (folder / SUMMARY).write_text(verdict.summary())
        return verdict.summary()

    def last_summary(self, game: Game) -> str:
        path = self.output / game.name / SUMMARY
        return path.read_text() if path.exists() else "FAIL"
