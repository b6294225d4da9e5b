"""Collecting a game's data: the files, by their names under the folder that stands for / in the app."""
import os
import posixpath
import re
from pathlib import Path

from .catalogue import CODE
from .debian import debian_lines
from .steps import HYBRID, Failure, note

SAME_FOLDERS = re.findall(r'SAME_FOLDER\("(.*)", "(.*)"\)', (HYBRID / "port/runtime/folders.def").read_text())

# These are left out, unless the game's code names them.
FOR_THE_DESKTOP = re.compile(
    r"usr/(share/(appdata|applications|doc|icons|info|locale|man|menu|metainfo|mime|pixmaps)"
    r"|include|man|doc)/"
)
NOT_DATA = re.compile(
    r"\..*|debian|.*\.(o|a|la|lo|m4|d|sh|exe|dll)|config(ure|\.\w+)|autom4te\.cache|port-build"
)
PLACEHOLDER = Path(os.devnull)


def app_name(path: str) -> str:
    """Where game_paths.c looks for an absolute path. A relative one is under the working directory already."""
    path = posixpath.normpath("/" + path.lstrip("/"))
    for folder, same in SAME_FOLDERS:
        if (path + "/").startswith(folder + "/"):
            path = same + path.removeprefix(folder)
    return path[1:]


def is_program(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


class Data:
    def __init__(self) -> None:
        self.files: dict[str, Path] = {}
        self._links: dict[str, str] = {}  # Names, and the absolute paths to which they lead once installed.

    def under(self, name: str) -> dict[str, Path]:
        """The file of that name or those in that folder, by the rest of their names."""
        return {
            each.removeprefix(name): path
            for each, path in self.files.items()
            if (each + "/").startswith(name + "/")
        }

    def add(self, path: Path, place: str, above: tuple[Path, ...] = ()) -> None:
        """A file or a folder, as it is on this machine, with its links followed."""
        real = Path(os.path.realpath(path))
        if real.is_dir() and real not in above:
            for child in sorted(path.iterdir()):
                self.add(child, f"{place}/{child.name}", (*above, real))
        elif real.is_file():
            if not is_program(real):
                self.files[app_name(place)] = real
        elif not real.is_dir():
            note(f"leaving out {place}: there is no file at {real}")

    def add_installed(self, stage: Path) -> None:
        for path in sorted(stage.rglob("*")):
            place = f"/{path.relative_to(stage)}"
            if path.is_symlink():
                target = posixpath.join(posixpath.dirname(place), os.readlink(path).removeprefix(str(stage)))
                self._links[app_name(place)] = posixpath.normpath(target)
            elif path.is_file():
                self.add(path, place)
            elif path.is_dir() and not any(path.iterdir()) and app_name(place).count("/") >= 2:
                # An APK holds no empty folders.
                self.files[app_name(place + "/.keep")] = PLACEHOLDER

    def add_debian_lists(self, tree: Path) -> None:
        """A Debian source package installs some files through lists in debian/, instead of its Makefile."""
        for *patterns, folder in debian_lines(tree, "install"):
            for pattern in patterns:
                for path in sorted(tree.glob(pattern.lstrip("/").removeprefix("./") or "*")):
                    self.add(path, f"/{folder}/{path.name}")
        for words in debian_lines(tree, "links"):
            self._links |= {
                app_name(name): "/" + target.lstrip("/") for target, name in zip(words[::2], words[1::2])
            }

    def follow_links(self) -> None:
        """To the game's own files where it has them, and otherwise to this machine's, such as a font."""
        links = {
            name: target
            for name, target in self._links.items()
            if not FOR_THE_DESKTOP.match(name) and not re.match(r"usr/(bin|games)/[^/]*$", name)
        }
        while inner := [name for name, target in links.items() if self.under(app_name(target))]:
            for name in inner:
                self.files |= {
                    name + rest: path for rest, path in self.under(app_name(links.pop(name))).items()
                }
        for name, target in links.items():
            self.add(Path(links.get(app_name(target), target)), "/" + name)

    def add_source_files(self, folder: Path, place: str = "") -> None:
        """All but the code, for a game that runs from its source folder."""
        for path in sorted(folder.iterdir()):
            if NOT_DATA.fullmatch(path.name) or CODE.fullmatch(path.name):
                continue
            if path.is_dir() and not path.is_symlink():
                self.add_source_files(path, f"{place}/{path.name}")
            else:
                self.add(path, f"{place}/{path.name}")

    def has_game_files(self) -> bool:
        return any(
            path != PLACEHOLDER
            and not FOR_THE_DESKTOP.match(name)
            and not name.startswith(("var/", "usr/bin/"))
            for name, path in self.files.items()
        )


def paths_in(library: Path) -> list[str]:
    """The absolute paths that are compiled into a game."""
    found = re.findall(rb"(?<![\w./-])/(?:usr|opt)/[\w./+ -]+", library.read_bytes())
    return sorted({path.decode() for path in found})


def collect_data(stage: Path, tree: Path, library: Path, extra: list[tuple[Path, str]]) -> dict[str, Path]:
    data = Data()
    data.add_installed(stage)
    data.add_debian_lists(tree)
    data.follow_links()
    named = paths_in(library)
    if not data.has_game_files() and not extra:
        data.add_source_files(tree)
    for path in named:
        if "/fonts/" in path and os.path.isfile(path) and app_name(path) not in data.files:
            data.add(Path(path), path)
    for source, place in extra:
        data.add(source, place)

    homes = sorted(
        {
            home[0]
            for path in named
            if (home := re.match(r"usr/share/[^/]+", app_name(path)))
            and not FOR_THE_DESKTOP.match(home[0] + "/")
        }
    )
    if homes and not any(data.under(home) for home in homes):
        note(f"the game looks in /{homes[0]}, where it has installed nothing; --data-at puts files there")
    kept = [app_name(path) for path in named if app_name(path).count("/") >= 3]
    files = {
        name: path
        for name, path in data.files.items()
        if not FOR_THE_DESKTOP.match(name) or name.startswith(tuple(kept))
    }
    for name in files:
        if re.search("[\ud800-\udfff]", name):
            raise Failure(f"an APK cannot hold {name!a}, whose name is not UTF-8")
    return files
