"""Building a game with one toolchain, and turning its program into the library that an app loads."""
import re
import shutil
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .build_systems import Make, Recipe, find_build_system
from .catalogue import libraries_used_by
from .compiler import Link
from .libraries import build_libraries
from .prefix import Prefix
from .steps import HYBRID, Failure, Step, note
from .toolchain import Toolchain, host_toolchain

# The desktop's forms of what every Android has.
SYSTEM_LIBRARY = re.compile(r"(lib(c|m|z|dl|pthread|rt|gcc_s|stdc\+\+|SDL2-2\.0)|ld-linux.*)\.so.*")


@dataclass(frozen=True)
class Request:
    source: Path
    recipe: Recipe
    executable: str | None
    likely_names: list[str]  # Of the game's program, best first.
    work: Path
    logs: Path


@dataclass(frozen=True)
class Game:
    system: Make
    tree: Path  # The copy of the source, as the build has left it.
    libraries: dict[str, Path]  # libmain.so, and all of ours that it loads.


def copy_source(source: Path, tree: Path) -> None:
    """The copy is writable, and no link in it leads out, so nothing that the build does can reach the source."""
    shutil.copytree(
        source, tree, symlinks=True, ignore=shutil.ignore_patterns(".git", ".pc", "*.o", "CMakeCache.txt")
    )
    for path in [tree, *tree.rglob("*")]:
        if not path.is_symlink():
            path.chmod(path.stat().st_mode | 0o200)
    for link in [path for path in tree.rglob("*") if path.is_symlink()]:
        if link.resolve().is_relative_to(tree):
            continue
        target = (source / link.relative_to(tree)).resolve()
        if target.is_relative_to(source):
            link.unlink()
            link.symlink_to(tree / target.relative_to(source))
        elif target.is_file():
            link.unlink()
            shutil.copy(target, link)
        elif target.is_dir() and not source.is_relative_to(target):
            link.unlink()
            copy_source(target, link)


class Builder:
    def __init__(self, request: Request, toolchain: Toolchain) -> None:
        self.request, self.toolchain = request, toolchain
        self.kind, self.subfolder = find_build_system(request.source, request.recipe.system)
        self.libraries = libraries_used_by(request.source)
        self.built = build_libraries(self.libraries, toolchain, request.logs)
        self.folder = request.work / toolchain.name
        self.tree = self.folder / "game"

    def step(self, name: str) -> Step:
        return Step(self.request.logs, f"{self.toolchain.name} {name}")

    def attempt(self, manner: str = "", old_dialect: bool = False, host_tree: Path | None = None) -> Make:
        shutil.rmtree(self.folder, ignore_errors=True)
        copy_source(self.request.source, self.tree)
        prefix = Prefix(self.folder / "prefix", self.toolchain, self.built, self.libraries)
        prefix.set_up_compiler(self.tree, old_dialect, host_tree)
        system = self.kind(self.tree / self.subfolder, prefix, self.request.recipe)
        system.configure(self.step("configure" + manner))
        step = self.step("build" + manner)
        try:
            system.build(step)
        except Failure as failure:
            if not any(link["has_video"] for link in prefix.links()):
                raise BuildFailure(failure, made_tools=bool(prefix.links())) from failure
            note(
                f"the game is built, but something else is not, such as a manual or some data; see {step.log}"
            )
        return system

    def build(self) -> Make:
        """What has failed is tried again in each way that may help. The first failure is the one to report."""
        try:
            return self.attempt()
        except BuildFailure as first:
            try:
                host_tree = None
                if self.toolchain.is_cross and first.made_tools:
                    # The build seems to run a program of its own, which this machine can do only with its own build.
                    host = Builder(self.request, host_toolchain())
                    host.build()
                    host_tree = host.tree
                    with suppress(BuildFailure):
                        return self.attempt(" with its tools", host_tree=host_tree)
                return self.attempt(" as old code", old_dialect=True, host_tree=host_tree)
            except Failure:
                raise first from None


class BuildFailure(Failure):
    def __init__(self, failure: Failure, made_tools: bool) -> None:
        super().__init__(str(failure))
        self.made_tools = made_tools


def choose_program(links: list[Link], request: Request, step: Step) -> Link:
    by_name = {Path(link["program"]).name: link for link in links}
    if request.executable:
        if Path(request.executable).name not in by_name:
            raise step.failure(
                f"The build made no {request.executable}. It made: {', '.join(by_name) or 'nothing'}."
            )
        return by_name[Path(request.executable).name]
    games = {name: link for name, link in by_name.items() if link["has_video"]}
    if not games:
        raise step.failure(
            "The build made no program that calls SDL 1.2's SDL_SetVideoMode. It made: "
            f"{', '.join(by_name) or 'nothing'}. --make and --configure change what it builds."
        )
    for name in request.likely_names:
        if name in games:
            return games[name]
    largest = max(games, key=lambda name: games[name]["size"])
    if len(games) > 1:
        note(f"taking {largest}, the largest of {', '.join(games)}; --executable chooses another")
    return games[largest]


def needed_by(library: Path) -> list[str]:
    return re.findall(
        r"\(NEEDED\).*\[(.*)\]", subprocess.check_output(["readelf", "--dynamic", library], text=True)
    )


def gather_libraries(main: Path, builder: Builder, step: Step) -> dict[str, Path]:
    found = {main.name: main}
    waiting = needed_by(main)
    for name in waiting:
        if name not in found and (builder.built / name).exists():
            found[name] = builder.built / name
            waiting += needed_by(found[name])
    for name in sorted(set(waiting) - set(found)):
        if name.startswith("libSDL") and not SYSTEM_LIBRARY.fullmatch(name):
            raise step.failure(f"The game needs {name}, which is not among the companion libraries.")
        if any(builder.tree.rglob(name)):
            raise step.failure(
                f"The game needs its own {name}. Have its build make a static library instead."
            )
        if not builder.toolchain.ndk and not SYSTEM_LIBRARY.fullmatch(name):
            note(f"the game uses this machine's {name}, which Android lacks")
    return found


def build_game(request: Request, toolchain: Toolchain) -> Game:
    builder = Builder(request, toolchain)
    system = builder.build()
    step = builder.step("link")
    link = choose_program(system.prefix.links(), request, step)
    main = builder.folder / "libmain.so"
    command = [word for word in link["command"] if word != f"-Wl,-rpath,{builder.built}"]
    runtime = ["libgame-runtime.a"]
    if link["has_opengl"] and any(library.name == "GL" for library in builder.libraries):
        runtime.append("libgame-opengl.a")
    # Only main is exported, so the game's own names beat any library's, as in a program. With the C++ library
    # inside, its streams open files through game_paths.c too.
    step.run(
        [
            *command,
            "-shared",
            "-o",
            main,
            "-static-libstdc++",
            "-Wl,-soname,libmain.so,--no-undefined,--undefined=main",
            f"-Wl,--version-script={HYBRID}/port/runtime/game.map,--wrap=exit,--strip-debug,-rpath-link,{builder.built}",
            "-Wl,--whole-archive",
            *(builder.built / name for name in runtime),
            "-Wl,--no-whole-archive",
            *system.prefix.link_flags,
        ],
        Path(link["folder"]),
    )
    return Game(system, builder.tree, gather_libraries(main, builder, step))
