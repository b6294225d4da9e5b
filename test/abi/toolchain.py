"""The compilers and files that the ABI tests work with."""

import os
import subprocess
import tempfile
from pathlib import Path

SOURCE_DIR = Path(os.environ["SOURCE_DIR"])
BUILD_DIR = Path(os.environ["BUILD_DIR"])
CLANG = os.environ["CLANG"]
OUR_HEADERS = SOURCE_DIR / "include/SDL"
CLASSIC_HEADERS = Path("/usr/include/SDL")
WHOLE_API = '#include "SDL.h"\n#include "SDL_name.h"\n#include "SDL_syswm.h"\n'


def output_of(*command: str | Path, given: str = "") -> str:
    result = subprocess.run(command, input=given, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise AssertionError(f"{' '.join(map(str, command))} failed:\n{result.stdout[-2000:]}{result.stderr}")
    return result.stdout


def clang(headers: Path, source: str, *options: str | Path) -> str:
    """Gives clang a source text, which is C unless the options say otherwise."""
    return output_of(CLANG, f"-I{headers}", "-xc", *options, "-", given=source)


def run_program(headers: Path, source: str, *options: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "program")
        clang(headers, source, *options, "-o", program)
        return output_of(program)


def expansions(headers: Path, names: list[str], *options: str) -> dict[str, str]:
    """What the preprocessor turns each name into."""
    source = WHOLE_API + "".join(f"@{name}\n" for name in names)
    texts = clang(headers, source, "-E", "-P", *options).split("@")[1:]
    return {name: text.strip() for name, text in zip(names, texts, strict=True)}
