"""Checks with real games, which must show what they do on classic SDL 1.2, before and after a click or a key."""

import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageChops

from rig import DISPLAY_SIZE, Point, Rig, System
from x11 import x11

TOLERANCE = 16  # Of 255. A 16-bit colour can be widened in more than one way.


@dataclass(frozen=True)
class Game:
    name: str
    size: Point
    action: Point | str  # A click, or a key.
    moving_share: float  # Of the lit pixels: what is animated, and the cursor.

    def box(self) -> tuple[int, int, int, int]:
        left, top = ((room - side) // 2 for room, side in zip(DISPLAY_SIZE, self.size))
        return left, top, left + self.size[0], top + self.size[1]

    def act(self, rig: Rig) -> None:
        if isinstance(self.action, str):
            rig.press(self.action)
        else:
            rig.click((self.box()[0] + self.action[0], self.box()[1] + self.action[1]))


GAMES = (
    Game("circuslinux", (640, 480), (540, 412), 0.1),
    Game("gnurobbo", (640, 480), (440, 222), 0.1),  # Its score line is a 4-bit BMP.
    Game("gltron", (800, 600), "Return", 0.01),  # OpenGL.
)


def lit_pixels(image: Image.Image) -> int:
    red, green, blue = image.split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[TOLERANCE + 1 :])


def alike(game: Game, first: Image.Image, second: Image.Image) -> bool:
    if first.size != second.size:
        return False
    return lit_pixels(ImageChops.difference(first, second)) < game.moving_share * lit_pixels(second)


def settled_picture(rig: Rig, game: Game, earlier: Image.Image) -> Image.Image:
    def is_settled(shown: Image.Image) -> bool:
        time.sleep(1)
        return not alike(game, shown, earlier) and alike(game, shown, rig.screenshot())

    rig.wait_to_see("a new picture on classic", is_settled)
    return rig.screenshot()


@cache
def classic_pictures(game: Game) -> tuple[Image.Image, Image.Image]:
    with x11() as rig:
        rig.system = System(Path(), classic=True)
        with rig.running([f"/usr/games/{game.name}"], {"SDL_VIDEO_CENTERED": "1"}):
            first = settled_picture(rig, game, Image.new("RGB", DISPLAY_SIZE))
            rig.click((DISPLAY_SIZE[0] // 2, game.box()[1] + 2))  # For the keyboard's focus.
            game.act(rig)
            return first, settled_picture(rig, game, first)


def play_game(rig: Rig, game: Game) -> None:
    first, second = classic_pictures(game)
    variables = {"SDL_HYBRID_WINDOW": "fullscreen", "SDL_HYBRID_SCALE": "integer"}
    with rig.running([f"/usr/games/{game.name}"], variables):
        rig.wait_to_see("the first screen", lambda shown: alike(game, shown, first))
        game.act(rig)
        rig.wait_to_see("the second screen", lambda shown: alike(game, shown, second))
