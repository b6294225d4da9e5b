"""An X server as a rig: bare, with a window manager, or with weston in a window that fills it."""

import os
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageGrab

from rig import DISPLAY_SIZE, Point, Rig, Variables, wait_until


class X11(Rig):
    backend = "x11"

    def __init__(self, variables: Variables, folder: Path):
        self.variables = {"PATH": os.defpath} | variables
        self.log_file = folder / "log"

    def start(self, command: list[str]) -> None:
        with self.log_file.open("wb") as log:
            self.program = subprocess.Popen(
                command, env=self.variables, stdout=log, stderr=log, process_group=0
            )

    def status(self) -> int | None:
        return self.program.poll()

    def kill(self) -> None:
        if self.status() is None:
            os.killpg(self.program.pid, signal.SIGKILL)
        self.program.wait()

    def log(self) -> str:
        return self.log_file.read_text(errors="replace")

    def screenshot(self) -> Image.Image:
        return ImageGrab.grab((0, 0, *DISPLAY_SIZE), xdisplay=self.variables["DISPLAY"]).convert("RGB")

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.variables, check=True)

    def click(self, point: Point) -> None:
        self.xdotool("mousemove", *point, "sleep", 0.1, "click", 1)

    def press(self, *keys: str) -> None:
        self.xdotool("key", "+".join(keys))


class Wayland(X11):
    backend = "wayland"

    def start(self, command: list[str]) -> None:
        self.park_pointer()
        super().start(command)

    def park_pointer(self) -> None:
        # Weston puts a window anywhere below its panel, and draws the cursor into the picture.
        self.xdotool("mousemove", DISPLAY_SIZE[0] + 1, 0, "mousemove", DISPLAY_SIZE[0] - 1, 0)

    def click(self, point: Point) -> None:
        # Weston follows the pointer only once it has seen it enter. The X server has room for it to leave.
        self.xdotool("mousemove", DISPLAY_SIZE[0] + 1, 0, "mousemove", point[0] + 4, point[1])
        super().click(point)


@contextmanager
def server(command: list[str], variables: Variables | None = None) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x11(spare_width: int = 0) -> Iterator[X11]:
    screen = f"{DISPLAY_SIZE[0] + spare_width}x{DISPLAY_SIZE[1]}x24"
    options = f"-displayfd 1 -screen 0 {screen} -nolisten tcp -noreset -nocursor -r".split()
    with server(["Xvfb", *options]) as xvfb, tempfile.TemporaryDirectory() as folder:
        assert xvfb.stdout
        yield X11({"DISPLAY": f":{int(xvfb.stdout.readline())}"}, Path(folder))


@contextmanager
def openbox() -> Iterator[X11]:
    with x11() as rig:
        # Openbox runs this command once it handles requests.
        ready = rig.log_file.with_name("ready")
        configuration = Path(__file__).with_name("openbox") / "rc.xml"
        with server(["openbox", "--config-file", str(configuration), "--startup", f"touch {ready}"], rig.variables):
            wait_until("openbox runs", ready.exists)
            yield rig


@contextmanager
def wayland(scale: int) -> Iterator[Wayland]:
    """DISPLAY stays set, as it is on a desktop that has Xwayland."""
    with x11(spare_width=16) as outer:
        folder = outer.log_file.parent
        (folder / "weston.ini").write_text("[shell]\nstartup-animation=none\nclose-animation=none\n")
        variables = outer.variables | {"XDG_RUNTIME_DIR": str(folder)}
        width, height = (side // scale for side in DISPLAY_SIZE)
        options = f"--backend=x11-backend.so --use-pixman --width={width} --height={height} --scale={scale}"
        options += " --socket=weston --idle-time=0"
        with server(["weston", *options.split(), f"--config={folder}/weston.ini"], variables):
            wait_until("weston shows its desktop", lambda: outer.screenshot().getbbox())
            yield Wayland(variables | {"WAYLAND_DISPLAY": "weston"}, folder)
