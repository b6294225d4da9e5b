"""Plays one game once, and records what happened."""

import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from statistics import mean

from catalogue import Game
from desktop import Area, Desktop
from pictures import Picture, is_between
from sandbox import Sandbox, Setup
from world import Mode, World, preload

# In the game's time.
HOLD_SECONDS = 0.12  # Long enough for a game that looks at the state of the keys once a frame.
LONGEST_START_SECONDS = 10
LONGEST_FRAME_SECONDS = 0.1
# In real time. Only a run that goes wrong waits for the first three.
STALL_SECONDS = 30
LONGEST_TURN_SECONDS = 120
PATIENCE_SECONDS = 6.0
REST_SECONDS = 0.025  # The display is sampled for this long after a frame, as if the game ran at 40 fps.
SAMPLE_SECONDS = 0.002

VARIABLES = {
    "WORLD": "/tmp/world",
    "SDL_VIDEO_CENTERED": "1",
    "SDL_VIDEO_X11_DGAMOUSE": "0",  # xdotool warps the pointer, which makes no raw motion.
}
WATCHED_FRAMES = 8
QUIT_REQUESTS = 4  # In many games SDL_QUIT only goes back one screen.


@dataclass
class Record:
    start_seconds: int = 0  # Until there was a picture.
    looks: list[Picture] = field(default_factory=list)  # One for each `look` step.
    frames: list[Picture] = field(default_factory=list)  # Those that follow the last step.
    flicker: float = 0  # The per cent of samples, during those frames, that showed none of them.
    unfinished: Picture | None = None  # The last of those samples.
    finished: bool = False  # It had a window, and ran, through all the steps.
    missed_libraries: list[str] = field(default_factory=list)
    clicks: list[tuple[int, int]] = field(default_factory=list)  # Where an SDL2 program took each to be.
    keys: list[int] = field(default_factory=list)
    sound: bool = False
    status: int | None = None


class GameGone(Exception):
    pass


def wait_until(condition: Callable[[], object], seconds: float, pause: float = 0.01) -> None:
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(pause)


@dataclass
class Player:
    game: Game
    desktop: Desktop
    sandbox: Sandbox
    world: World
    reference: Record | None  # The run to follow.
    record: Record = field(default_factory=Record)
    stalled: bool = False  # The game does not stop for the stepped clock.

    def finish_turn(self, meanwhile: Callable[[], object] = lambda: None) -> None:
        last_ms, moved_at, deadline = -1, 0.0, time.monotonic() + LONGEST_TURN_SECONDS
        while self.sandbox.running() and not self.world.standing():
            if (now_ms := self.world.now_ms()) != last_ms:
                last_ms, moved_at = now_ms, time.monotonic()
            if time.monotonic() > min(moved_at + STALL_SECONDS, deadline):
                self.stalled = True
                return
            meanwhile()
            time.sleep(SAMPLE_SECONDS)

    def stepped(self) -> bool:
        return self.game.stepped and not self.stalled

    def wait(self, seconds: float) -> None:
        if self.game.stepped:
            self.world.give_turn(seconds)
        if self.stepped():
            self.finish_turn()
        else:
            wait_until(lambda: not self.sandbox.running(), seconds)

    def place(self, seconds: float = PATIENCE_SECONDS) -> tuple[Area, Mode]:
        """Where the picture is on the display, and the game's mode."""
        deadline = time.monotonic() + seconds
        while (
            not (window := self.desktop.window()) and self.sandbox.running() and time.monotonic() < deadline
        ):
            time.sleep(0.2)  # Another of the game's threads may be opening it.
        if not window or not self.sandbox.running():
            raise GameGone
        mode = self.world.mode() or Mode(window.width, window.height, 32)
        return window.centred(mode.width, mode.height), mode

    def picture(self, rows: bytes, area: Area, mode: Mode) -> Picture:
        zoom = area.width // mode.width
        return Picture(self.desktop.image(area, rows).reduce(zoom), mode, zoom, "resampled" in self.game.sets)

    def settled_picture(self, place: tuple[Area, Mode], wanted: Picture | None) -> Picture:
        """The game stands still, but its last frame may be on the way to the display. Waits for the wanted
        picture, or without one, until the display has stopped changing."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        seen, picture = b"", None
        while True:
            rows = self.desktop.rows(place[0])
            changed, seen = rows != seen, rows
            if changed or not picture:
                picture = self.picture(rows, *place)
            if wanted and changed and picture.difference(wanted) <= self.game.tolerance:
                return picture
            if (not wanted and not changed) or time.monotonic() > deadline:
                return picture
            time.sleep(REST_SECONDS)
            self.desktop.catch_up()

    def look(self, place: tuple[Area, Mode], taken: list[Picture], wanted: list[Picture]) -> None:
        """Adds the next picture to those taken."""
        taken.append(self.settled_picture(place, wanted[len(taken)] if len(taken) < len(wanted) else None))

    def shows_something(self) -> bool:
        with suppress(GameGone):
            area, mode = self.place(seconds=0)
            return not self.picture(self.desktop.rows(area), area, mode).blank
        return not self.sandbox.running()

    def start(self) -> None:
        if not self.game.stepped:
            return wait_until(self.shows_something, STALL_SECONDS, pause=0.2)
        self.finish_turn()
        for _ in range(self.reference.start_seconds if self.reference else LONGEST_START_SECONDS):
            self.wait(1)
            self.record.start_seconds += 1
            if not self.reference and self.shows_something():
                return

    def point(self, across: float, down: float) -> None:
        """Moves the pointer to a place given in per cent of the picture. In SDL2's relative mode, it moves by the
        distance from the middle to there."""
        area, mode = self.place()
        factor = area.width // mode.width
        x, y = int(mode.width * across / 100), int(mode.height * down / 100)
        if self.world.fields.relative:
            self.world.fields.counts_travel = True
            self.desktop.nudge(factor * (x - mode.width // 2), factor * (y - mode.height // 2))
        else:
            self.desktop.point(area.x + factor * x, area.y + factor * y)
        self.wait(HOLD_SECONDS)

    def take(self, step: str) -> None:
        if step == "look":
            self.look(self.place(), self.record.looks, self.reference.looks if self.reference else [])
        elif "," in step:
            self.point(*map(float, step.split(",")))
        elif step[0].isdigit() and step.endswith("s"):
            self.wait(float(step[:-1]))
        else:
            for down in True, False:
                self.desktop.hold(step, down)
                self.wait(HOLD_SECONDS)
            if step == "click":
                self.record.clicks.append(self.world.last_click())
            else:
                self.record.keys.append(self.world.last_key())

    def watch_frame(self, place: tuple[Area, Mode], before: Picture) -> float:
        """Samples the display while the game draws one frame. Gives the share of the samples that show
        something which is neither in that frame nor in the one before."""
        samples = [self.desktop.rows(place[0])]

        def sample() -> None:
            rows = self.desktop.rows(place[0])
            samples.append(samples[-1] if rows == samples[-1] else rows)

        self.world.give_turn(LONGEST_FRAME_SECONDS, one_frame=True)
        self.finish_turn(sample)
        wait_until(sample, REST_SECONDS, SAMPLE_SECONDS)
        self.look(place, self.record.frames, self.reference.frames if self.reference else [])
        after = self.record.frames[-1]
        wrong = 0
        for rows, run in groupby(samples[1:]):
            if not is_between((shown := self.picture(rows, *place)).image, before.image, after.image):
                wrong += len(list(run))
                self.record.unfinished = shown
        return wrong / len(samples[1:])

    def is_in_step(self, pictures: list[Picture], wanted: list[Picture]) -> bool:
        pairs = list(zip(pictures, wanted))
        return all(picture.difference(other) <= self.game.tolerance for picture, other in pairs[-1:])

    def watch(self) -> None:
        """Goes on frame by frame, for as long as the pictures are those of the reference."""
        record, reference = self.record, self.reference
        if reference and not self.is_in_step(record.looks, reference.looks):
            return
        place, shares = self.place(), []
        for _ in range(len(reference.frames) if reference else WATCHED_FRAMES):
            if not self.stepped() or not self.sandbox.running():
                return
            shares.append(self.watch_frame(place, (record.frames or record.looks)[-1]))
            record.flicker = 100 * mean(shares)
            if reference and not self.is_in_step(record.frames, reference.frames):
                return

    def listen(self) -> None:
        """Sound runs in real time, so what the game has just started may not have been mixed yet."""
        for _ in range(3):
            if size := self.sandbox.sound_bytes():
                wait_until(lambda: self.sandbox.sound_bytes() > size, 1)
        if self.reference and self.reference.sound:
            wait_until(self.sandbox.made_sound, PATIENCE_SECONDS, pause=0.2)
        self.record.sound = self.sandbox.made_sound()

    def play(self) -> None:
        self.start()
        self.point(51, 51)  # Some games draw nothing until an event comes.
        for step in self.game.steps:
            self.take(step)
        if not self.game.sdl2:  # There every update ends a frame.
            self.watch()
        self.listen()
        self.record.finished = self.sandbox.running()

    def quit(self) -> None:
        for request in range(QUIT_REQUESTS):
            # After SDL_Quit the signal would kill.
            if request == 0 or self.desktop.window():
                self.sandbox.ask_to_quit()
            self.desktop.catch_up()
            self.wait(0.7)
        if self.reference and self.reference.status is not None:
            self.wait(PATIENCE_SECONDS)
        self.record.status = self.sandbox.process.poll()


def play(game: Game, setup: Setup, desktop: Desktop, log: Path, reference: Record | None = None) -> Record:
    variables = VARIABLES | setup.variables | {"DISPLAY": desktop.display}
    setup = replace(setup, variables=variables, preloads=(preload(game.sdl2), *setup.preloads))
    # Windows open in the middle. With no window manager, keys go to the one under the pointer.
    desktop.point(desktop.size[0] // 2, desktop.size[1] // 2)
    with tempfile.TemporaryDirectory() as scratch:
        world = World(Path(scratch, "world"), game.stepped)
        sandbox = Sandbox(game.command, setup, Path(scratch), log)
        player = Player(game, desktop, sandbox, world, reference)
        try:
            with suppress(GameGone):
                player.play()
            player.quit()
        finally:
            sandbox.kill()
        player.record.missed_libraries = sandbox.missed_libraries()
        return player.record
