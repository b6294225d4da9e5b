"""Runs a game with no network, no privileges, and nothing to write to but a scratch folder."""

import os
import random
import shutil
import signal
import subprocess
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from media import MEDIA

LIBRARY = "libSDL-1.2.so.0"
SDL_TESTS = "usr/libexec/installed-tests/libsdl1.2-compat"
# Paths are as the game sees them. Its /tmp is the scratch folder.
ENVIRONMENT = {
    "HOME": "/tmp/home",
    "USER": "player",
    "LANG": "C.UTF-8",
    "PATH": f"/usr/games:/usr/bin:/bin:/{SDL_TESTS}",
    "LD_LIBRARY_PATH": "/tmp/lib",
    "LD_DEBUG": "libs",
    "LD_DEBUG_OUTPUT": "/tmp/loader",
    "SDL_AUDIODRIVER": "disk",
    "SDL_DISKAUDIOFILE": "/tmp/sound.raw",
    "SDL_DISKAUDIODELAY": "20",
}


@dataclass(frozen=True)
class Setup:
    """What a game is run on. The default is the system as it is, with classic SDL 1.2."""

    libraries: dict[str, Path] = field(default_factory=dict)  # By soname, in place of the system's.
    variables: dict[str, str] = field(default_factory=dict)
    preloads: tuple[bytes, ...] = ()
    unpacked: Path | None = None  # Packages that are not installed, to be laid over the system.

    def roots(self) -> list[Path]:
        return [Path("/"), self.unpacked] if self.unpacked else [Path("/")]


def furnish(scratch: Path, command: list[str], setup: Setup) -> None:
    home = scratch / "home"
    for folder in home / ".config", home / ".local/share", scratch / "scores":
        folder.mkdir(parents=True)
    for name in MEDIA.keys() & command:
        (home / name).write_bytes(MEDIA[name]())
    # Some games take their home from here, and some refuse to run as root.
    (scratch / "passwd").write_text("player:x:1000:1000::/tmp/home:/bin/sh\n")
    (scratch / "urandom").write_bytes(random.Random(0).randbytes(1 << 16))
    for number, library in enumerate(setup.preloads):
        (scratch / f"libpreload{number}.so").write_bytes(library)
    for root in setup.roots():
        with suppress(shutil.Error, FileNotFoundError):  # Another user's private scores, or none.
            shutil.copytree(root / "var/games", scratch / "scores", dirs_exist_ok=True)
        if (root / SDL_TESTS / command[0]).exists():  # They look for their pictures in the current folder.
            for file in (root / SDL_TESTS).glob("*.*"):
                shutil.copy(file, home)


def walls(scratch: Path, setup: Setup) -> list[str]:
    """Bubblewrap's options."""
    options = "--ro-bind / / --dev /dev --proc /proc --unshare-net --unshare-pid --die-with-parent".split()
    options += "--unshare-user --uid 1000 --gid 1000 --chdir /tmp/home".split()
    # An overlay cannot lie on a folder with a mount inside, as /var often has. Games need only these of it.
    options += ["--tmpfs", "/var"]
    for folder in "/usr", "/etc", "/var/cache", "/var/lib":
        if setup.unpacked and (upper := Path(f"{setup.unpacked}{folder}")).exists():
            options += ["--overlay-src", folder, "--overlay-src", str(upper), "--ro-overlay", folder]
        else:
            options += ["--ro-bind", folder, folder]
    options += ["--bind", str(scratch), "/tmp", "--bind", f"{scratch}/scores", "/var/games"]
    read_only = {f"/tmp/lib/{name}": path.resolve() for name, path in setup.libraries.items()}
    read_only["/etc/passwd"] = scratch / "passwd"
    read_only["/dev/urandom"] = scratch / "urandom"
    for inside, outside in read_only.items():
        options += ["--ro-bind", str(outside), inside]
    # A headless run may come before any X server has made this folder.
    return [*options, "--ro-bind-try", "/tmp/.X11-unix", "/tmp/.X11-unix"]


class Sandbox:
    def __init__(self, command: list[str], setup: Setup, scratch: Path, log: Path):
        self.scratch, self.setup = scratch, setup
        furnish(scratch, command, setup)
        preloads = " ".join(f"/tmp/libpreload{number}.so" for number in range(len(setup.preloads)))
        variables = ENVIRONMENT | {"LD_PRELOAD": preloads} | setup.variables
        # Bubblewrap sets no-new-privs, so setgid games heed the library path. It must outlive SIGTERM to tell
        # how the game ended.
        outside = ["env", "--ignore-signal=TERM", "bwrap", *walls(scratch, setup)]
        inside = [
            "env",
            "-i",
            "--default-signal=TERM",
            *(f"{name}={text}" for name, text in variables.items()),
        ]
        with log.open("wb") as output:
            self.process = subprocess.Popen(
                [*outside, *inside, *command],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    def running(self) -> bool:
        return self.process.poll() is None

    def ask_to_quit(self) -> None:
        """SDL turns the signal into SDL_QUIT."""
        if self.running():
            os.killpg(self.process.pid, signal.SIGTERM)

    def kill(self) -> None:
        if self.running():
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def missed_libraries(self) -> list[str]:
        """Those of the setup's libraries that the game did not load, or loaded from elsewhere too."""
        started = {
            Path(line.split()[-1])
            for log in self.scratch.glob("loader.*")
            for line in log.read_text(errors="replace").splitlines()
            if "calling init: /" in line
        }
        return [
            name
            for name in self.setup.libraries
            if {path for path in started if path.name == name} != {Path("/tmp/lib", name)}
        ]

    def sound_bytes(self) -> int:
        recording = self.scratch / "sound.raw"
        return recording.stat().st_size if recording.exists() else 0

    def made_sound(self) -> bool:
        samples = (self.scratch / "sound.raw").read_bytes() if self.sound_bytes() else b""
        # Silence is one byte value, or two in turn for unsigned 16-bit samples. A square wave has two too.
        return len(set(samples)) > 2 or samples[-4096:-2] != samples[-4096:][2:]
