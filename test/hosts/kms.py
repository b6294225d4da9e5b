"""A virtual machine with no display server as a rig. Its input devices are made by devices.c."""

import json
import shlex
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from PIL import Image

from rig import DISPLAY_SIZE, PATIENCE_S, Failure, Point, Rig

KEYBOARD, MOUSE, TOUCH_SCREEN, GAMEPAD = range(4)
TOUCH_RANGE = 10000

# From linux/input-event-codes.h.
EV_SYN, EV_KEY, EV_REL, EV_ABS = range(4)
ABS_MT_POSITION_X, ABS_MT_POSITION_Y, ABS_MT_TRACKING_ID = 0x35, 0x36, 0x39
BTN_LEFT, BTN_A, BTN_TOUCH = 0x110, 0x130, 0x14A
KEY_CODES = {"q": 16, "Return": 28, "Control_L": 29, "a": 30, "m": 50, "Alt_L": 56}


class Kms(Rig):
    backend = "KMSDRM"
    has_windows = False

    def __init__(self, console: IO[str], monitor: IO[str], folder: Path):
        self.console, self.monitor, self.folder = console, monitor, folder
        self.ask_qemu("qmp_capabilities")
        self.read_answer()

    def ask_qemu(self, command: str, **arguments: str) -> None:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self.monitor, flush=True)
        while "return" not in (answer := json.loads(self.monitor.readline())):
            if "error" in answer:
                raise Failure(f"qemu: {answer}")

    def read_answer(self) -> tuple[str, int]:
        output = ""
        for line in self.console:
            if line.startswith("@ "):
                return output, int(line[2:])
            output += line
        raise Failure(f"the virtual machine has ended:\n{output}")

    def shell(self, command: str) -> str:
        print(command, file=self.console, flush=True)
        output, status = self.read_answer()
        if status != 0:
            raise Failure(f"{command}: {output}")
        return output

    def plug_in_devices(self, program: Path) -> None:
        self.shell(f"exec 3> >({shlex.quote(str(program))})")
        self.shell("until grep -q X-Box /proc/bus/input/devices; do sleep 0.1; done")

    def start(self, command: list[str]) -> None:
        # As after a login there, the first virtual terminal is the program's own.
        self.shell(f"setsid --ctty {shlex.join(command)} <>/dev/tty1 &>/run/log & program=$!")

    def status(self) -> int | None:
        answer = self.shell("[ -d /proc/$program ] || { wait $program; echo $?; }")
        return int(answer.split()[-1]) if answer else None

    def kill(self) -> None:
        self.shell("{ kill -KILL -- -$program; wait $program; } 2>/dev/null; true")

    def log(self) -> str:
        return self.shell("cat /run/log; echo")

    def screenshot(self) -> Image.Image:
        """Its size is that of the display's mode."""
        self.ask_qemu("screendump", filename=str(self.folder / "screen.ppm"))
        with Image.open(self.folder / "screen.ppm") as image:
            return image.convert("RGB")

    def report(self, device: int, *events: tuple[int, int, int]) -> None:
        lines = (f"'{device} {kind} {code} {value}'" for kind, code, value in (*events, (EV_SYN, 0, 0)))
        self.shell(f"printf '%s\\n' {' '.join(lines)} >&3")

    def push(self, device: int, *codes: int) -> None:
        for down in 1, 0:
            self.report(device, *((EV_KEY, code, down) for code in codes))
            time.sleep(0.1)

    def click(self, point: Point) -> None:
        # Into the corner first, since a mouse gives only its motion.
        for x, y in (-2000, -2000), point:
            self.report(MOUSE, (EV_REL, 0, x), (EV_REL, 1, y))
        self.push(MOUSE, BTN_LEFT)

    def press(self, *keys: str) -> None:
        self.push(KEYBOARD, *(KEY_CODES[key] for key in keys))

    def tap(self, point: Point) -> None:
        x, y = (at * TOUCH_RANGE // side for at, side in zip(point, DISPLAY_SIZE))
        # The kernel drops a value that is the same as the last, which may have gone to an earlier program.
        axes = (ABS_MT_POSITION_X, x), (ABS_MT_POSITION_Y, y)
        place = [(EV_ABS, axis, value) for axis, at in axes for value in (at + 1, at)]
        self.report(TOUCH_SCREEN, (EV_ABS, ABS_MT_TRACKING_ID, 1), *place, (EV_KEY, BTN_TOUCH, 1))
        self.report(TOUCH_SCREEN, (EV_ABS, ABS_MT_TRACKING_ID, -1), (EV_KEY, BTN_TOUCH, 0))

    def press_pad_a(self) -> None:
        self.push(GAMEPAD, BTN_A)

    def switch_to_terminal(self, number: int) -> None:
        self.shell(f"timeout {PATIENCE_S} busybox chvt {number}")


@contextmanager
def kms(kernel: Path, build: Path) -> Iterator[Kms]:
    """`kernel` is a folder with vmlinuz and initrd."""
    with tempfile.TemporaryDirectory() as folder:
        (console, consoles_end), (monitor, monitors_end) = socket.socketpair(), socket.socketpair()
        width, height = DISPLAY_SIZE
        # Nehalem has no AVX, which is slow to emulate.
        options = f"""-accel tcg -cpu Nehalem -smp 2 -m 2G -nodefaults -nic none -display none -no-reboot
            -device virtio-gpu-pci,xres={width},yres={height}
            -virtfs local,path=/,mount_tag=outer,security_model=none,readonly=on,multidevs=remap
            -chardev socket,id=console,fd={consoles_end.fileno()} -serial chardev:console
            -chardev socket,id=monitor,fd={monitors_end.fileno()} -mon monitor,mode=control""".split()
        options += ["-kernel", str(kernel / "vmlinuz"), "-initrd", str(kernel / "initrd")]
        options += ["-append", "console=ttyS0 loglevel=1 panic=-1 no_timer_check mitigations=off"]
        ends = consoles_end.fileno(), monitors_end.fileno()
        with console, monitor, subprocess.Popen(["qemu-system-x86_64", *options], pass_fds=ends) as qemu:
            try:
                for ours, theirs in (console, consoles_end), (monitor, monitors_end):
                    ours.settimeout(2 * PATIENCE_S)
                    theirs.close()
                rig = Kms(console.makefile("rw", errors="replace"), monitor.makefile("rw"), Path(folder))
                rig.plug_in_devices(build / "test/hosts/devices")
                yield rig
            finally:
                qemu.kill()
