"""Plays one game on classic and on ours, and keeps the evidence in a folder."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from catalogue import Game
from desktop import new_desktop
from sandbox import Setup
from session import Record, play
from sheet import strip
from verdict import Verdict, shows_picture

SUMMARY, STRIP = "verdict.txt", "strip.png"


def save_evidence(verdict: Verdict, folder: Path) -> None:
    for name, classic, ours in verdict.pairs():
        wrong = ours.difference(classic) > 0
        if wrong or name.startswith("picture"):
            images = {"classic": classic.image, "ours": ours.image}
            for side, image in (images | {"wrong": ours.wrong_pixels(classic)} if wrong else images).items():
                image.save(folder / f"{name.replace(' ', '-')}-{side}.png", compress_level=1)
    if verdict.ours.unfinished:
        verdict.ours.unfinished.image.save(folder / "flicker-ours.png", compress_level=1)
    strip(verdict).save(folder / STRIP, compress_level=1)
    (folder / SUMMARY).write_text(verdict.summary())


@dataclass(frozen=True)
class Trial:
    classic: Setup
    ours: Setup
    output: Path

    def judge(self, game: Game) -> str:
        folder = self.output / game.name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        with new_desktop() as desktop:
            classic = play(game, self.classic, desktop, folder / "classic.log")
            verdict = Verdict(game, classic, Record())
            if shows_picture(classic):
                verdict.ours = play(game, self.ours, desktop, folder / "ours.log", classic)
            if not game.listed and verdict.difference:
                again = play(game, self.classic, desktop, folder / "classic.log", classic)
                verdict.repeats = Verdict(game, classic, again).difference == 0
        save_evidence(verdict, folder)
        return verdict.summary()

    def last_summary(self, game: Game) -> str:
        path = self.output / game.name / SUMMARY
        return path.read_text() if path.exists() else "FAIL"
