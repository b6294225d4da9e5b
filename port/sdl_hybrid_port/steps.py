"""Running a port's steps, each with its log."""
import fcntl
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

# Our sources, laid out as in the checkout.
HYBRID = Path(__file__).resolve().parents[2]
JOBS = f"-j{len(os.sched_getaffinity(0))}"

Word = str | Path


class Failure(Exception):
    """Ends the port. The text is for the porter."""


def note(text: str) -> None:
    print(f"sdl-hybrid-port: note: {text}", file=sys.stderr, flush=True)


class Step:
    def __init__(self, logs: Path, name: str) -> None:
        self.name = name
        self.log = logs / f"{name.replace(' ', '-')}.log"
        logs.mkdir(parents=True, exist_ok=True)
        self.log.write_bytes(b"")
        print(f"sdl-hybrid-port: {name}", flush=True)

    def succeeds(self, command: Sequence[Word], cwd: Path, env: Mapping[str, str] | None = None) -> bool:
        words = [str(word) for word in command]
        with self.log.open("ab", buffering=0) as log:
            log.write(os.fsencode(f"$ {shlex.join(words)}\n"))
            try:
                return (
                    subprocess.call(words, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
                    == 0
                )
            except OSError as error:
                log.write(os.fsencode(f"error: cannot run {words[0]}: {error.strerror}\n"))
                return False

    def run(self, command: Sequence[Word], cwd: Path, env: Mapping[str, str] | None = None) -> None:
        if not self.succeeds(command, cwd, env):
            raise self.failure()

    def failure(self, cause: str = "") -> Failure:
        """With no cause given, the log's first errors stand for it."""
        lines = self.log.read_text(errors="replace").splitlines()
        errors = [
            line
            for line in dict.fromkeys(lines)
            if re.search(
                r"(?i)\berror\b[: ]|undefined reference|multiple definition|cannot find|\*\*\*|^E: ", line
            )
        ]
        cause = cause or "\n  ".join(line[:200] for line in errors[:4] or lines[-4:])
        return Failure(f'the step "{self.name}" failed:\n  {cause}\nIts log is {self.log}')


def cache_folder() -> Path:
    """Where libraries are kept and games are built."""
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return buildable(
        Path(os.environ.get("SDL_HYBRID_PORT_CACHE") or caches / "sdl-hybrid/port").resolve(),
        "the cache, which SDL_HYBRID_PORT_CACHE moves",
    )


def buildable(path: Path, role: str) -> Path:
    """Refuses a path that make and old configure scripts would misread."""
    if not re.fullmatch(r"[\w/.+@~-]+", str(path)):
        raise Failure(f"make cannot work with the spaces or signs in {path} ({role})")
    return path


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes ports that run side by side take turns with a folder."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "wb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
