"""Judges a run on our library against the reference, which is one on classic or on SDL2 alone."""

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
    reference: Record
    ours: Record
    repeats: bool = True  # False if two runs on classic were seen to give different pictures.
    zoom: int | None = None  # By which our pictures must be enlarged.

    @property
    def judge(self) -> str:
        return "SDL2" if self.game.sdl2 else "classic"

    def pairs(self) -> Iterator[tuple[str, Picture, Picture]]:
        """Each picture's name, and what the reference and ours showed."""
        for kind, reference, ours in [
            ("picture", self.reference.looks, self.ours.looks),
            ("frame", self.reference.frames, self.ours.frames),
        ]:
            for number, pair in enumerate(zip(reference, ours), 1):
                yield f"{kind} {number}", *pair

    @cached_property
    def difference(self) -> float:
        return max((ours.difference(reference) for _, reference, ours in self.pairs()), default=0)

    def skipped(self) -> bool:
        return not self.game.listed and not shows_picture(self.reference)

    def picture_faults(self) -> Iterator[str]:
        for name, reference, ours in self.pairs():
            if size(ours) != size(reference):
                yield f"{name} is {size(ours)}, but on {self.judge} {size(reference)}"
            elif self.zoom and ours.zoom != self.zoom:
                yield f"{name} is enlarged {ours.zoom} times"
            elif self.repeats and (gap := ours.difference(reference)) > self.game.tolerance:
                yield f"{name} is blank" if ours.blank and not reference.blank else f"{name} differs by {gap:.3g}%"
        if not shows_picture(self.ours):
            yield "it shows nothing"
        if self.ours.flicker > self.reference.flicker + FLICKER_MARGIN:
            yield f"it flickers {self.ours.flicker:.0f}% of the time, on {self.judge} {self.reference.flicker:.0f}%"

    def row_faults(self) -> Iterator[str]:
        """Why a row of games.tsv proves nothing."""
        looks = self.reference.looks
        if not self.reference.finished:
            yield f"on {self.judge} it did not last through the steps, and {ending(self.reference)}"
        elif any(look.blank for look in looks):
            yield f"a picture is blank on {self.judge}"
        elif len(looks) > 1 and looks[-1].difference(looks[0]) <= 2 * self.game.tolerance:
            yield f"the steps did not change the picture on {self.judge}"
        elif self.game.sdl2 and not (any(map(any, self.reference.clicks)) and any(self.reference.keys)):
            yield f"on SDL2 it took only the clicks {self.reference.clicks} and the keys {self.reference.keys}"

    def input_faults(self) -> Iterator[str]:
        if self.ours.clicks != self.reference.clicks:
            yield f"its clicks were at {self.ours.clicks}, but on {self.judge} at {self.reference.clicks}"
        if self.ours.keys != self.reference.keys:
            yield f"its keys were {self.ours.keys}, but on {self.judge} {self.reference.keys}"

    def find_faults(self) -> Iterator[str]:
        if self.game.listed:
            yield from self.row_faults()
        if not shows_picture(self.reference):
            return
        if self.ours.missed_libraries:
            yield f"it did not load {', '.join(self.ours.missed_libraries)} from us alone"
        if self.ours.finished < self.reference.finished or len(self.ours.looks) < len(self.reference.looks):
            yield f"it did not last through the steps, and {ending(self.ours)}"
            return
        yield from self.picture_faults()
        yield from self.input_faults()
        if self.ours.sound != self.reference.sound:
            yield "it made no sound" if self.reference.sound else f"it made sound, where {self.judge} is silent"
        if self.ours.status not in (0, self.reference.status):
            yield f"it {ending(self.ours)}, but on {self.judge} {ending(self.reference)}"

    @cached_property
    def faults(self) -> list[str]:
        return list(self.find_faults())

    def likeness(self) -> str:
        if not self.repeats:
            return "classic's own pictures do not repeat"
        if self.difference:
            return f"differs by {self.difference:.3g}%"
        exact = all(ours.comparable_exactly(reference) for _, reference, ours in self.pairs())
        resampled = any(look.resampled for look in self.ours.looks)
        return "exact" if exact else f"alike but for {'resampling' if resampled else 'rounding'}"

    def summary(self) -> str:
        if self.skipped():
            return f"skip {self.game.name}: it shows no picture on classic, and {ending(self.reference)}"
        depths = [
            f"{record.looks[-1].mode.depth} bits" for record in (self.ours, self.reference) if record.looks
        ]
        depth = " against ".join(dict.fromkeys(depths))
        name = f"{self.game.name} at {self.zoom}x" if self.zoom else self.game.name
        if self.faults:
            return f"FAIL {name}: {'; '.join(self.faults)} ({depth})"
        facts = [self.likeness(), depth, "sound" if self.ours.sound else "silent", ending(self.ours)]
        if self.ours.frames:
            facts.insert(2, f"flicker {self.ours.flicker:.0f}% against {self.reference.flicker:.0f}%")
        return f"ok   {name}: {', '.join(facts)}"
