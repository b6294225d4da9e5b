"""The command line, and the order of a port's steps."""
import argparse
import hashlib
import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from . import android
from .apk import build_apk
from .build_systems import BUILD_SYSTEMS, Recipe, find_build_system
from .data import collect_data
from .desktop import desktop_files
from .game import Game, Request, build_game
from .identity import Identity, as_png, find_icon, identify
from .output import File, Output
from .sdk import find_kit
from .steps import Failure, Step, cache_folder, locked
from .toolchain import TRIPLETS, android_toolchain, desktop_toolchain


def existing(text: str) -> Path:
    if not os.path.exists(text):
        raise argparse.ArgumentTypeError(f"there is no {text}")
    return Path(os.path.abspath(text))


def application_id(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*(\.[A-Za-z]\w*)+", text, re.ASCII):
        raise argparse.ArgumentTypeError(f"{text} is not of the form org.example.game")
    return text


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="sdl-hybrid-port",
        allow_abbrev=False,
        description="Ports an SDL 1.2 game's unchanged source to Android.",
    )
    add = parser.add_argument
    add("source", metavar="SOURCE", type=existing, help="the game's source folder, which is only read")
    add("out", metavar="OUT", type=Path, help="the port's folder; what you change there is kept")
    add(
        "--target",
        choices=("android", "desktop"),
        default="android",
        help="an APK and its Gradle project (the default), or a preview that OUT/run starts",
    )
    add = parser.add_argument_group("the game").add_argument
    add("--build-system", choices=BUILD_SYSTEMS, help="for a game that has several")
    add(
        "--configure",
        metavar="FLAGS",
        type=shlex.split,
        action="extend",
        default=[],
        help="for configure or cmake",
    )
    add(
        "--make",
        metavar="WORDS",
        type=shlex.split,
        action="extend",
        default=[],
        help="variables and targets for make",
    )
    add("--executable", metavar="NAME", help="which of the build's programs is the game")
    add(
        "--data",
        metavar="PATH",
        type=existing,
        action="append",
        default=[],
        help="a further file or folder for the game's working directory",
    )
    add(
        "--data-at",
        metavar=("PATH", "PLACE"),
        nargs=2,
        action="append",
        default=[],
        help="a further file or folder, and the path by which the game opens it",
    )
    add("--controls", metavar="LIST", default="on", help="on-screen controls, such as 'pad, fire=ctrl, esc'")
    add("--name", help="in place of the desktop file's")
    add("--icon", metavar="FILE", type=existing, help="in place of the desktop file's")
    add = parser.add_argument_group("the app").add_argument
    add("--sdl2", metavar="FOLDER", type=existing, help="SDL2's source; by default $SDL2_DIR")
    add("--id", type=application_id, help="the application id; by default org.sdlhybrid.GAME")
    add("--abi", choices=TRIPLETS, action="append", help="by default all")
    add(
        "--keystore",
        metavar="FILE",
        type=existing,
        help="signs a release, with the password in $SDL_HYBRID_KEY_PASSWORD; by default the debug key signs",
    )
    add("--key-alias", metavar="NAME", help="the key in that file")

    # argparse would take the value in `--configure --disable-nls` for an option of ours.
    words = iter(arguments)
    options = parser.parse_args(
        [f"{word}={next(words, '')}" if word in ("--configure", "--make") else word for word in words]
    )
    try:
        options.extra = [(path, path.name) for path in options.data]
        options.extra += [(existing(path), place) for path, place in options.data_at]
    except argparse.ArgumentTypeError as error:
        parser.error(f"argument --data-at: {error}")
    if bool(options.keystore) != bool(options.key_alias):
        parser.error("--keystore and --key-alias go together")
    options.source, options.out = options.source.resolve(), options.out.resolve()
    return options


class Port:
    def __init__(self, options: argparse.Namespace, work: Path) -> None:
        self.options, self.stage = options, work / "installed"
        self.identity: Identity = identify(options.source, options.executable)
        self.request = Request(
            options.source,
            Recipe(options.build_system, options.configure, options.make),
            options.executable,
            [self.identity.program, self.identity.short_name],
            work,
            options.out / "logs",
        )

    def data_files(self, game: Game) -> dict[str, File]:
        game.system.install(Step(self.request.logs, "install"), self.stage, self.request.work)
        data = collect_data(self.stage, game.tree, game.libraries["libmain.so"], self.options.extra)
        return {f"data/{name}": File(path) for name, path in data.items()}

    def icon(self) -> bytes | None:
        return (
            as_png(self.options.icon)
            if self.options.icon
            else find_icon(self.identity, [self.stage, self.options.source])
        )

    def to_desktop(self) -> None:
        game = build_game(self.request, desktop_toolchain())
        files = self.data_files(game) | desktop_files(game.libraries, self.options.controls)
        if icon := self.icon():
            files["icon.png"] = File(icon)
        Output(self.options.out).write(files)
        print(
            f"{self.options.name or self.identity.name} is ready: {shlex.quote(str(self.options.out / 'run'))}"
        )

    def to_android(self) -> None:
        options = self.options
        kit = find_kit(options.sdl2, signs_release=options.keystore is not None)
        games = {}
        if kit.ndk and kit.sdl2:
            games = {
                abi: build_game(self.request, android_toolchain(abi, kit.ndk, kit.sdl2))
                for abi in options.abi or TRIPLETS
            }
        files = self.data_files(next(iter(games.values()))) if games else {}
        app = android.App(
            options.name or self.identity.name,
            options.id or android.default_id(self.identity.short_name),
            self.icon(),
            options.controls,
            options.keystore,
            options.key_alias,
        )
        files |= android.project_files(app, {abi: game.libraries for abi, game in games.items()}, kit.sdl2)
        Output(options.out).write(files, keeping=() if games else android.BUILT_PARTS)
        if kit.missing or not kit.sdk:
            raise Failure(
                f"the Gradle project is in {options.out}, but "
                + ("the APK needs:" if games else "the game's libraries and data, and the APK, need:")
                + "".join(f"\n  - {each}" for each in kit.missing)
                + "\nThen run this command again."
            )
        apk = build_apk(options.out, kit.sdk, self.request.work, Step(self.request.logs, "package"))
        print(f"{app.name} is ready: adb install -r {shlex.quote(str(apk))}")


def port(options: argparse.Namespace) -> None:
    source, out, cache = options.source, options.out, cache_folder()
    if not source.is_dir():
        raise Failure(f"{source} is not a folder; unpack it first")
    for written in (out, cache):
        if written.is_relative_to(source) or source.is_relative_to(written):
            raise Failure(
                f"{written} and the source must lie apart, since nothing may be written in the source"
            )
    find_build_system(source, options.build_system)
    out.mkdir(parents=True, exist_ok=True)
    # The same folder each time, for ccache's sake. After a failure it is left to be looked at.
    work = cache / "work" / hashlib.sha256(os.fsencode(out)).hexdigest()[:12]
    with locked(work):
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        if options.target == "desktop":
            Port(options, work).to_desktop()
        else:
            Port(options, work).to_android()
        shutil.rmtree(work, ignore_errors=True)


def main(arguments: list[str]) -> int:
    try:
        port(parse(arguments))
    except (Failure, OSError) as error:
        print(f"sdl-hybrid-port: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
