"""The compiler that a game's build is given: compiler.py SETUP.json c|c++ ARGUMENT...

It passes each call to the real one, and records how each program is linked. It runs for every file, so it
imports little.
"""
import json
import os
import re
import sys
from typing import TypedDict


class Setup(TypedDict):
    path: str  # PATH, without the folder in which we pose as the compiler.
    cross: bool
    before: dict[str, list[str]]  # By language: the compiler, and flags that the game's own may override.
    after: dict[str, list[str]]  # Flags that it may not.
    link: list[str]
    records: str
    tree: str
    host_tree: str  # The same build for this machine, if a cross build needs its programs.


class Link(TypedDict):
    folder: str
    command: list[str]
    program: str
    size: int
    has_video: bool
    has_opengl: bool


# These would stop a library, hide main, or let a new compiler's warning fail the build.
UNWANTED = r"-Werror.*|-pedantic-errors|-static|-f?(no-)?(pie|PIE)|-fno-(pic|PIC|common)|-fvisibility=.*|-flto.*|-m32|-m64"
CLASSIC_SDL = r"-I/usr(/local)?/include/SDL/?"
FOR_THIS_MACHINE = (
    r"-[IL]/usr(/local|/X11R6)?/(include|lib|lib64)(/.*)?|-m(arch|tune|cpu|fpmath)=.*|-m(sse|mmx|3dnow).*"
)
NOT_A_PROGRAM = {"-c", "-S", "-E", "-M", "-MM", "-r", "-shared", "-fsyntax-only"}
INPUT = r"[^-].*\.(c|cc|cpp|cxx|C|c\+\+|o|a|s|S|obj|lo)"
TRIAL = r"conftest|/cmTC_|/CMakeFiles/"


def game_flags(arguments: list[str], cross: bool) -> list[str]:
    dropped = re.compile("|".join([UNWANTED, CLASSIC_SDL] + [FOR_THIS_MACHINE] * cross))
    return [word for word in arguments if not dropped.fullmatch(word)]


def links_program(arguments: list[str]) -> bool:
    return NOT_A_PROGRAM.isdisjoint(arguments) and any(re.fullmatch(INPUT, word) for word in arguments)


def output_of(arguments: list[str]) -> str:
    output = "a.out"
    for word, following in zip(arguments, [*arguments[1:], ""]):
        if word.startswith("-o"):
            output = word[2:] or following
    return os.path.abspath(output)


def record(command: list[str], program: str, setup: Setup) -> None:
    with open(program, "rb") as file:
        code = file.read()
    link = Link(
        folder=os.getcwd(),
        command=command,
        program=program,
        size=len(code),
        has_video=b"SDL_SetVideoMode\0" in code,
        has_opengl=b"SDL_GL_SwapBuffers\0" in code,
    )
    with open(
        os.path.join(setup["records"], program.replace("/", "%")[-200:]), "w", encoding="ascii"
    ) as text:
        json.dump(link, text)
    twin = os.path.join(setup["host_tree"], os.path.relpath(program, setup["tree"]))
    if setup["host_tree"] and not link["has_video"] and os.path.isfile(twin):
        with open(twin, "rb") as runnable, open(program, "wb") as foreign:
            foreign.write(runnable.read())


def main(setup_file: str, language: str, *given: str) -> int:
    with open(setup_file, encoding="ascii") as text:
        setup: Setup = json.load(text)
    os.environ["PATH"] = setup["path"]
    arguments = game_flags(list(given), setup["cross"])
    command = setup["before"][language] + arguments + setup["after"][language]
    if not links_program(arguments):
        os.execvp(command[0], command)
    command += setup["link"]
    status = os.spawnvp(os.P_WAIT, command[0], command)
    program = output_of(arguments)
    if status == 0 and os.path.isfile(program) and not re.search(TRIAL, " ".join([program, *arguments])):
        record(command, program, setup)
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
