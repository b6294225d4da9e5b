"""The desktop target: a folder that holds what the app would, and a script that starts it."""
import shlex
from pathlib import Path

from .output import File
from .steps import HYBRID


def desktop_files(libraries: dict[str, Path], controls: str) -> dict[str, File]:
    script = (HYBRID / "port/tools/run.in").read_text().replace("@CONTROLS@", shlex.quote(controls))
    preview = libraries["libSDL-1.2.so"].with_name("preview")
    return {f"lib/{name}": File(path) for name, path in libraries.items()} | {
        "lib/preview": File(preview, executable=True),
        "run": File(script.encode(errors="surrogateescape"), executable=True),
    }
