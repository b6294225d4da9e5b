"""Judges a run on our library against the reference, which is one on classic."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from catalogue import Game
from pictures import Picture
from session import Record

# By how many per cent of the samples ours may flicker more than classic. On a busy machine a game is
# sometimes held up in the middle of a frame, and then either library shows it unfinished.
FLICKER_MARGIN = 20


def ending(record: Record) -> str:
    return "would not quit" if record.status is None else f"ended with status {record.status}"


def shows_picture(record: Record) -> bool:
    return any(not look.blank for look in record.looks)


def size(picture: Picture) -> str:
    return f"{picture.mode.width}x{picture.mode.height}"


@dataclass
class Verdict:
    game: Game
    classic: Record
    ours: Record
    repeats: bool = True  # False if two runs on classic were seen to give different pictures.

    def pairs(self) -> Iterator[tuple[str, Picture, Picture]]:
        """Each picture's name, and what classic and ours showed."""
        for kind, classic, ours in [
            ("picture", self.classic.looks, self.ours.looks),
            ("frame", self.classic.frames, self.ours.frames),
        ]:
            for number, pair in enumerate(zip(classic, ours), 1):
                yield f"{kind} {number}", *pair

    @cached_property
    def difference(self) -> float:
        return max((ours.difference(classic) for _, classic, ours in self.pairs()), default=0)

    def skipped(self) -> bool:
        return not self.game.listed and not shows_picture(self.classic)

    def picture_faults(self) -> Iterator[str]:
        for name, classic, ours in self.pairs():
            if size(ours) != size(classic):
                yield f"{name} is {size(ours)}, but on classic {size(classic)}"
            elif self.repeats and (gap := ours.difference(classic)) > self.game.tolerance:
                yield f"{name} is blank" if ours.blank and not classic.blank else f"{name} differs by {gap:.3g}%"
        if not shows_picture(self.ours):
            yield "it shows nothing"
        if self.ours.flicker > self.classic.flicker + FLICKER_MARGIN:
            yield f"it flickers {self.ours.flicker:.0f}% of the time, on classic {self.classic.flicker:.0f}%"

    def row_faults(self) -> Iterator[str]:
        """Why a row of games.tsv proves nothing."""
        looks = self.classic.looks
        if not self.classic.finished:
            yield f"on classic it did not last through the steps, and {ending(self.classic)}"
        elif any(look.blank for look in looks):
            yield "a picture is blank on classic"
        elif len(looks) > 1 and looks[-1].difference(looks[0]) <= 2 * self.game.tolerance:
            yield "the steps did not change the picture on classic"

    def find_faults(self) -> Iterator[str]:
        if self.game.listed:
            yield from self.row_faults()
        if not shows_picture(self.classic):
            return
        if self.ours.missed_libraries:
            yield f"it did not load {', '.join(self.ours.missed_libraries)} from us alone"
        if self.ours.finished < self.classic.finished or len(self.ours.looks) < len(self.classic.looks):
            yield f"it did not last through the steps, and {ending(self.ours)}"
            return
        yield from self.picture_faults()
        if self.ours.sound != self.classic.sound:
            yield "it made no sound" if self.classic.sound else "it made sound, where classic is silent"
        if self.ours.status not in (0, self.classic.status):
            yield f"it {ending(self.ours)}, but on classic {ending(self.classic)}"

    @cached_property
    def faults(self) -> list[str]:
        return list(self.find_faults())

    def likeness(self) -> str:
        if not self.repeats:
            return "classic's own pictures do not repeat"
        if self.difference:
            return f"differs by {self.difference:.3g}%"
        exact = all(ours.comparable_exactly(classic) for _, classic, ours in self.pairs())
        return "exact" if exact else "alike but for rounding"

    def summary(self) -> str:
        if self.skipped():
            return f"skip {self.game.name}: it shows no picture on classic, and {ending(self.classic)}"
        depths = [
            f"{record.looks[-1].mode.depth} bits" for record in (self.ours, self.classic) if record.looks
        ]
        depth = " against ".join(dict.fromkeys(depths))
        if self.faults:
            return f"FAIL {self.game.name}: {'; '.join(self.faults)} ({depth})"
        facts = [self.likeness(), depth, "sound" if self.ours.sound else "silent", ending(self.ours)]
        if self.ours.frames:
            facts.insert(2, f"flicker {self.ours.flicker:.0f}% against {self.classic.flicker:.0f}%")
        return f"ok   {self.game.name}: {', '.join(facts)}"
