"""The section that counts ARM's instructions. It runs the other sections' programs under qemu, whose plugin
makes their CPU clocks count instructions."""

import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

from call_sections import BLIT_GROUPS, call_costs, in_groups
from comparison import Comparison, Row
from frame_sections import PACE, Program, cases, measure, ours, undrawn
from machine import Failure, Machine, Variables

QEMU = "/usr/bin/qemu-aarch64"
NANOSECONDS_PER_INSTRUCTION = 10  # As in instruction_clock.cpp.

# A handheld's displays, and a phone's.
FRAME_CASES = cases(
    "scroll 320x240 16 640x480",
    "scroll 320x200 8 1280x720",
    "scroll 640x480 32 1280x720",
    "palette 320x200 8 640x480",
    "sprites 640x480 16 1280x720",
    "partial 512x384 32 854x480",
    "still 400x304 16 720x720",
)


@dataclass(frozen=True)
class EmulatedMachine(Machine):
    def run(self, program: str, arguments: list[str], variables: Variables) -> str:
        # A core that handhelds have. qemu's own has SVE, which glibc's memcpy would use.
        options = ["-cpu", "cortex-a53", "-L", str(self.build / "root")]
        options += ["-plugin", str(self.build / "instruction_clock.so")]
        options += [word for name, value in variables.items() for word in ("-E", f"{name}={value}")]
        return super().run(QEMU, [*options, str(self.build / "bench" / program), *arguments], {})


def emulated(host: Machine) -> EmulatedMachine:
    folder = host.build / "bench/arm"
    targets = "libSDL.la", "bench/calls", "bench/sdl12-frames", "bench/swap-counter.la"
    if subprocess.run([Path(__file__).with_name("build-arm"), folder, *targets], check=False).returncode:
        raise Failure("the build for arm64 failed")
    # Counts repeat, so one round will do.
    return EmulatedMachine(folder, folder / "root/usr/lib/aarch64-linux-gnu", host.pattern, 1)


def in_instructions(rows: dict[str, Row], nanoseconds_per_unit: float) -> dict[str, Row]:
    scale = nanoseconds_per_unit / NANOSECONDS_PER_INSTRUCTION
    return {case: {name: [costs[0] * scale] for name, costs in row.items()} for case, row in rows.items()}


def blits(machine: Machine) -> list[Comparison]:
    rows = in_instructions(call_costs(machine, {"SDL_VIDEODRIVER": "dummy"}), 1)
    return in_groups(rows, BLIT_GROUPS, "Instructions")


def frames(machine: Machine) -> list[Comparison]:
    def compare(title: str, note: str, programs: dict[str, Program]) -> Comparison:
        rows = in_instructions(measure(machine, FRAME_CASES, programs), 1e6)
        our_name, *peers = programs
        note += " The X server's work and the kernel's are not counted."
        return Comparison(title, note, ["Instructions a frame"], our_name, peers, rows)

    software = {
        "hybrid-soft": Program(ours(machine, "hybrid-soft")),
        "compat software": Program(machine.on_compat("software")),
    }
    return [
        compare("Frames in software", "Fullscreen, with each library's default scaling.", software),
        compare(
            "Frames on a GPU's route",
            "Fullscreen, on a GL driver that draws nothing.",
            # With its own thread, that driver crashes under the peer here.
            undrawn(machine, PACE, GALLIUM_THREAD="0"),
        ),
    ]


def arm(host: Machine) -> list[Comparison]:
    machine = emulated(host)
    comparisons = blits(machine) + frames(machine)
    return [replace(each, title=f"ARM: {each.title}", charted=False) for each in comparisons]
