"""Each page of the menu, worked with the virtual machine's gamepad alone."""

from card import KEY_MARK, PAD_MARK, TEXT_MARK, Card
from kms import BTN_A, EV_ABS, EV_KEY, EV_SYN, GAMEPAD, Kms
from rig import Failure, Variables, wait_until

# From linux/input-event-codes.h.
ABS_HAT0X, ABS_HAT0Y = 0x10, 0x11
CONTROLS = {
    "a": (EV_KEY, BTN_A, 1),
    "b": (EV_KEY, 0x131, 1),
    "x": (EV_KEY, 0x133, 1),
    "back": (EV_KEY, 0x13A, 1),
    "start": (EV_KEY, 0x13B, 1),
    "guide": (EV_KEY, 0x13C, 1),
    "left": (EV_ABS, ABS_HAT0X, -1),
    "right": (EV_ABS, ABS_HAT0X, 1),
    "up": (EV_ABS, ABS_HAT0Y, -1),
    "down": (EV_ABS, ABS_HAT0Y, 1),
}
SELECTION = 0x2F, 0x5F, 0xB3


def tap(rig: Kms, words: str) -> None:
    """Each press comes with its release, or a slow machine would see a direction held, and repeat it."""
    for word in words.split():
        presses = [CONTROLS[name] for name in word.split("+")]
        rig.report(GAMEPAD, *presses, (EV_SYN, 0, 0), *((kind, code, 0) for kind, code, _ in presses))


def work_the_menu(rig: Kms, program: str, variables: Variables) -> None:
    card = Card(rig, fullscreen=True)

    def open_menu(word: str) -> None:
        tap(rig, word)
        rig.wait_to_see("the menu", lambda shown: SELECTION in set(shown.getdata()))

    def tap_until_logged(words: str, message: str) -> None:
        tap(rig, words)
        wait_until(f'the log has "{message}"', lambda: message in rig.log())

    with rig.running([str(rig.system.build / "test/hosts" / program)], variables | {"SDL_HYBRID_LOG": "debug"}):
        card.expect("the card")
        card.click((77, 91))
        open_menu("guide")
        tap_until_logged("down a up right right", "rotate = 180")
        tap(rig, "b b")
        card.picture = card.picture.rotate(180)
        card.expect("the card upside down")
        card.picture = card.picture.rotate(180)

        open_menu("back+start")
        tap_until_logged("down a up left left", "rotate = 0")
        tap_until_logged("b down a a a x right a", "gamepad = x=a")
        tap_until_logged("b down a down right", "touch-size = 110")
        tap_until_logged("b b down a right", "speed = 125")
        tap(rig, "b down a start b")
        card.expect("the key that was typed", PAD_MARK)
        tap(rig, "x")
        card.expect("the button's new key", KEY_MARK, TEXT_MARK)

        open_menu("guide")
        tap_until_logged("up up up a a", "Saved the settings in")
        tap_until_logged("b down a", "/screenshot-")
        tap(rig, "down a down a")
        wait_until("the program ends", lambda: rig.status() is not None)
        if rig.status() != 0:
            raise Failure(f"the program ended with status {rig.status()}")
