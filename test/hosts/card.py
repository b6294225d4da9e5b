"""Checks with the test card of card.h. Each picture must be exact, in every pixel of the display's."""

from dataclasses import dataclass, field

from PIL import Image, ImageChops

from kms import Kms
from rig import DISPLAY_SIZE, Failure, Point, Rig, Variables, wait_until

SIZE, LARGE_SIZE = (140, 120), (240, 200)
MARK_SIZE = 6
KEY_MARK, TEXT_MARK, PAD_MARK = (10, 10), (20, 10), (30, 10)
EDGE = 255, 0, 255
COLOURS = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (0, 255, 255)

# An automatic window might otherwise be enlarged by half, which blends pixels.
WHOLE = {"SDL_HYBRID_SCALE": "integer"}

Box = tuple[int, int, int, int]


def new_card(size: Point) -> Image.Image:
    width, height = size
    pixels = b"".join(bytes(COLOURS[(x + 2 * y) % 5]) for y in range(1, height - 1) for x in range(1, width - 1))
    inside = Image.frombytes("RGB", (width - 2, height - 2), pixels)
    card = Image.new("RGB", size, EDGE)
    card.paste(inside, (1, 1))
    return card


def card_box(shown: Image.Image) -> Box | None:
    """The bounds of all that has the edge's colour."""
    red, green, blue = ImageChops.difference(shown, Image.new("RGB", shown.size, EDGE)).split()
    distance = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return distance.point([255] + [0] * 255).getbbox()


@dataclass
class Card:
    """The card as the running program should be showing it."""

    rig: Rig
    fullscreen: bool
    picture: Image.Image = field(default_factory=lambda: new_card(SIZE))
    box: Box = (0, 0, 0, 0)

    def is_in(self, shown: Image.Image) -> bool:
        if shown.size != DISPLAY_SIZE or not (box := card_box(shown)):
            return False
        self.box = box
        factor = max((box[2] - box[0]) // self.picture.width, 1)
        enlarged = self.picture.resize((self.picture.width * factor, self.picture.height * factor), Image.NEAREST)
        if not self.fullscreen:
            return enlarged.height < shown.height and shown.crop(box).tobytes() == enlarged.tobytes()
        expected = Image.new("RGB", DISPLAY_SIZE)
        expected.paste(enlarged, ((expected.width - enlarged.width) // 2, 0))
        return enlarged.height == shown.height and shown.tobytes() == expected.tobytes()

    def expect(self, what: str, *marks: Point) -> None:
        for x, y in marks:
            self.picture.paste("white", (x, y, x + MARK_SIZE, y + MARK_SIZE))
        self.rig.wait_to_see(what, self.is_in)

    def on_display(self, point: Point) -> Point:
        left, top, right, _ = self.box
        factor = (right - left) // self.picture.width
        return left + point[0] * factor + factor // 2, top + point[1] * factor + factor // 2

    def click(self, point: Point) -> None:
        self.rig.click(self.on_display(point))
        self.expect(f"a click at {point}", point)

    def toggle_fullscreen(self) -> None:
        if self.fullscreen:
            self.rig.park_pointer()
        self.rig.press("Control_L", "Alt_L", "Return")
        self.fullscreen = not self.fullscreen or not self.rig.has_windows
        self.expect("the card after the fullscreen hotkey")


def use_the_console(rig: Kms, card: Card) -> None:
    rig.tap(card.on_display((100, 30)))
    rig.wait_to_see("a touch", lambda shown: shown.getpixel(card.on_display((100, 30))) == (255, 255, 255))
    # A touch brings up the menu's button, and the gamepad takes it away.
    rig.press_pad_a()
    card.expect("the touch and the gamepad's key", (100, 30), PAD_MARK)
    rig.switch_to_terminal(2)
    rig.wait_to_see("the other terminal", lambda shown: not card_box(shown))
    rig.press("m")
    rig.switch_to_terminal(1)
    card.expect("the card after a switch of terminal")


def play_card(rig: Rig, words: list[str], variables: Variables) -> None:
    card = Card(rig, fullscreen="fullscreen" in words or not rig.has_windows)
    with rig.running([str(rig.system.build / "test/hosts" / words[0]), *words[1:]], WHOLE | variables):
        card.expect("the card")
        card.click((77, 91))
        rig.press("a")
        card.expect("a key and its text", KEY_MARK, TEXT_MARK)
        if isinstance(rig, Kms):
            use_the_console(rig, card)
        first_size = card.box[2] - card.box[0]
        for point in (121, 50), (13, 101):
            card.toggle_fullscreen()
            card.click(point)
        if card.box[2] - card.box[0] != first_size:
            raise Failure("the window has not got its old size back")
        # A compositor would leave a window that grows partly off the display.
        if not card.fullscreen:
            card.toggle_fullscreen()
        rig.press("m")
        card.picture = new_card(LARGE_SIZE)
        card.expect("the next mode")
        card.click((201, 171))
        rig.press("q")
        wait_until("the program ends", lambda: rig.status() is not None)
        if rig.status() != 0:
            raise Failure(f"the program ended with status {rig.status()}")


def start_on_x11(rig: Rig) -> None:
    """A game that asks for its X window gets one, on the X server that weston is in."""
    with rig.running([str(rig.system.build / "test/hosts/card-x11")], {}):
        wait_until("the mode is set", lambda: "mode:" in rig.log())
        rig.wait_to_see("the card", card_box)


def hide_and_return(rig: Rig) -> None:
    """What is drawn while weston hides the window is held back, and is there when it returns."""
    card = Card(rig, fullscreen=False)
    with rig.running([str(rig.system.build / "test/hosts/card-sdl12")], WHOLE):
        card.expect("the card")
        card.click((77, 91))
        rig.press("i")
        wait_until("drawing pauses", lambda: "drawing pauses" in rig.log())

        def switch_back() -> Box | None:
            """A busy weston can miss its own shortcut."""
            rig.press("Super_L", "Tab")
            return card_box(rig.screenshot())

        wait_until("the window returns", switch_back)
        card.expect("the card that was drawn unseen", PAD_MARK)
