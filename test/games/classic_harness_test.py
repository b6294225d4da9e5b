#!/usr/bin/python3
"""The harness must pass a right library, and fail each of some wrong ones for the right reason. They are all
classic SDL 1.2, with the faults of faults.c."""

import re
import sys
import tempfile
from pathlib import Path

import session
from catalogue import Game
from desktop import new_desktop
from sandbox import Setup
from verdict import Verdict
from world import compiled

GAME = Game("testsprite", [], "testsprite -bpp 32 -width 160 -height 120 4".split(), ["look"])
SUMMARIES = {
    "none": "ok .* exact",
    "one level of one pixel": "FAIL .* picture 1 differs",
    "dropped frames": "FAIL .* (picture|frame) 1 differs",
    "flicker": "FAIL testsprite: it flickers",
    "crash": "FAIL .* did not last",
}


def main() -> int:
    session.PATIENCE_SECONDS = 0.5  # Classic has shown a frame by the time that its update returns.
    passed = True
    with new_desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        classic = session.play(GAME, Setup(), desktop, log)
        for fault, pattern in SUMMARIES.items():
            setup = Setup(variables={"FAULT": fault}, preloads=(compiled("faults.c"),))
            summary = Verdict(GAME, classic, session.play(GAME, setup, desktop, log, classic)).summary()
            print(f"{fault}: {summary}")
            passed &= bool(re.match(pattern, summary))
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
