"""Debian's packages: which need SDL 1.2, what starts each, and a root to unpack them in."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from catalogue import Game

# These hold nothing that a user starts.
LIBRARY_SECTIONS = {"cli-mono", "haskell", "libdevel", "libs", "ocaml", "oldlibs", "perl", "ruby"}
STEPS = "1s look Return 1s look".split()


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def dependents() -> list[str]:
    """The packages, other than libraries, that depend on classic SDL 1.2."""
    packages = set()
    for paragraph in output_of("apt-cache", "dumpavail").split("\n\n"):
        if "libsdl1.2debian" in paragraph:
            fields = dict(re.findall(r"^([\w-]+): (.*)$", paragraph, re.MULTILINE))
            if "libsdl1.2debian" in fields.get("Depends", "") and fields["Section"] not in LIBRARY_SECTIONS:
                packages.add(fields["Package"])
    return sorted(packages)


class Unpacked:
    """Packages that the system lacks, as plain files. Their scripts are not run."""

    def __init__(self, folder: Path):
        self.root, self.archives, self.lists = folder / "root", folder / "archives", folder / "lists"

    def add(self, packages: Iterable[str]) -> None:
        installed = output_of("dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n")
        present = {*re.findall(r"^installed (.*)$", installed, re.MULTILINE)}
        if not (missing := set(packages) - present - {path.name for path in self.lists.glob("*")}):
            return
        print(f"Unpacking {len(missing)} packages, and what they need, in {self.root}", flush=True)
        for folder in self.archives / "partial", self.lists, self.root / "usr/lib":
            folder.mkdir(parents=True, exist_ok=True)
        options = ["-qq", "--download-only", "--no-install-recommends", "-oDebug::NoLocking=1"]
        output_of("apt-get", "install", *options, f"-oDir::Cache::archives={self.archives}", *missing)
        if not (self.root / "lib").exists():
            (self.root / "lib").symlink_to("usr/lib")  # As on the system.
        unpack = 'dpkg-deb --fsys-tarfile "$1" | tar --extract --verbose --keep-directory-symlink -C "$2"'
        for archive in self.archives.glob("*.deb"):
            if not (listing := self.lists / archive.name.split("_")[0]).exists():
                listing.write_text(output_of("bash", "-o", "pipefail", "-c", unpack, "-", archive, self.root))

    def files(self, package: str) -> list[Path]:
        listing = self.lists / package
        names = listing.read_text() if listing.exists() else output_of("dpkg-query", "--listfiles", package)
        return [Path("/", name) for name in names.splitlines()]

    def game(self, package: str) -> Game:
        """Starts the package's program whose name is most like its own, with no arguments."""
        folders = Path("/usr/games"), Path("/usr/bin")
        programs = [path.name for path in self.files(package) if path.parent in folders]
        programs.sort(key=lambda name: (name != package, not name.startswith(package[:3]), len(name)))
        return Game(package, [package], programs[:1] or ["false"], STEPS, listed=False)
