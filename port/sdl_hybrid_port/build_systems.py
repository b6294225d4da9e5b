"""Configuring, building and installing a game in the way that its own build system wants."""
import codecs
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from .debian import debian_arguments, debian_lines
from .prefix import Prefix
from .steps import JOBS, Failure, Step, Word

MAKEFILES = ("GNUmakefile", "makefile", "Makefile", "Makefile.linux", "makefile.linux", "Makefile.unix")

# Where installers write when they ignore DESTDIR.
INSTALL_FOLDERS = ("/usr/games", "/usr/local", "/var", "/opt")
USUAL_FOLDERS = ("bin", "games", "share/applications", "share/games", "share/man/man6", "share/pixmaps")


@dataclass(frozen=True)
class Recipe:
    """What the porter adds to the build."""

    system: str | None
    configure: list[str]
    make: list[str]


class Make:
    """A plain Makefile, with or without a configure script written by hand."""

    install_folders: tuple[str, ...] = (*INSTALL_FOLDERS, "/usr/share")

    def __init__(self, folder: Path, prefix: Prefix, recipe: Recipe) -> None:
        self.folder, self.prefix, self.recipe = folder, prefix, recipe
        self.environment = prefix.environment()
        self.make_words = debian_arguments(folder, "dh_auto_build", r"\w+=.*") + recipe.make

    @staticmethod
    def is_in(folder: Path) -> bool:
        return any((folder / name).is_file() for name in (*MAKEFILES, "configure"))

    def configure(self, step: Step) -> None:
        if (self.folder / "configure").is_file():
            step.run([self.script("configure"), *self.recipe.configure], self.folder, self.environment)
        elif self.recipe.configure:
            raise step.failure(
                "This game has nothing to configure. Give its Makefile's variables with --make."
            )

    def script(self, name: str) -> Path:
        """Archives often lose a script's right to run."""
        (self.folder / name).chmod(0o755)
        return self.folder / name

    def makefile(self) -> Path:
        return next(
            (self.folder / name for name in MAKEFILES if (self.folder / name).is_file()),
            self.folder / "Makefile",
        )

    def make(self) -> list[Word]:
        return ["make", "-C", self.makefile().parent, "-f", self.makefile().name]

    def build(self, step: Step) -> None:
        command = [*self.make(), *self.make_words]
        # Many old Makefiles leave out dependencies that only the order of their rules makes up for.
        if not step.succeeds([*command, JOBS], self.folder, self.environment):
            step.run([*command, "--keep-going"], self.folder, self.environment)

    def install(self, step: Step, stage: Path, work: Path) -> None:
        """Installs under `stage`. The rest of the machine is read-only, whatever the installer tries."""
        sandbox: list[Word] = ["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--setenv", "TMPDIR", work]
        for folder in filter(os.path.isdir, self.install_folders):
            (stage / folder[1:]).mkdir(parents=True, exist_ok=True)
            sandbox += ["--bind", stage / folder[1:], folder]
        sandbox += [
            "--bind",
            work,
            work,
            "--setenv",
            "PATH",
            f"{self.prefix.installer_bin}:{self.environment['PATH']}",
        ]
        usual = [f"{prefix}/{folder}" for prefix in ("usr", "usr/local") for folder in USUAL_FOLDERS]
        for folder in (*usual, "var/games", *(words[0] for words in debian_lines(self.folder, "dirs"))):
            (stage / os.path.normpath(f"/{folder}").lstrip("/")).mkdir(parents=True, exist_ok=True)
        if not step.succeeds([*sandbox, "true"], work):
            raise step.failure("bwrap (Debian's bubblewrap) is missing, or may not make a sandbox here.")
        # In some Makefiles DESTDIR is the prefix, and is compiled into the game.
        is_prefix = re.search(r"(?m)^DESTDIR\s*[:?]?=[ \t]*/", self.makefile().read_text(encoding="latin-1"))
        variables = [word for word in self.make_words if "=" in word] + (
            [] if is_prefix else [f"DESTDIR={stage}"]
        )
        # An installer may stumble over a manual or a menu entry, or not exist. What counts is the data that it leaves.
        step.succeeds(
            [*sandbox, *self.make(), "--ignore-errors", "--keep-going", "install", *variables],
            self.folder,
            self.environment,
        )


class Autotools(Make):
    @staticmethod
    def is_in(folder: Path) -> bool:
        return any((folder / name).is_file() for name in ("configure.ac", "configure.in"))

    def is_stale(self) -> bool:
        """Whether configure or a Makefile.in is missing, or older than a patch of what it is made from."""
        pairs = [(source, self.folder / "configure") for source in self.folder.glob("configure.[ai][cn]")]
        pairs += [(source, source.with_suffix(".in")) for source in self.folder.rglob("Makefile.am")]
        return any(
            not made.exists() or source.stat().st_mtime > made.stat().st_mtime for source, made in pairs
        )

    def regenerate(self, step: Step) -> None:
        """Where today's autotools refuse the game, its own configure is the best that there is."""
        shipped = self.folder.with_name(self.folder.name + ".shipped")
        shutil.copytree(self.folder, shipped, symlinks=True)
        foreign = self.environment | {"AUTOMAKE": "automake --foreign"}
        if step.succeeds(["autoreconf", "--force", "--install"], self.folder, foreign):
            return
        if not (shipped / "configure").exists():
            raise step.failure()
        shutil.rmtree(self.folder)
        shipped.rename(self.folder)

    def configure(self, step: Step) -> None:
        helpers = [*self.folder.rglob("config.sub"), *self.folder.rglob("config.guess")]
        if self.is_stale() or not all(path.exists() for path in self.folder.glob("*")):
            self.regenerate(step)
        # Old copies do not know Android or 64-bit ARM.
        for helper in helpers:
            helper.unlink(missing_ok=True)
            shutil.copy(Path("/usr/share/misc") / helper.name, helper)
        for name in ("install-sh", "missing", "mkinstalldirs", "depcomp"):
            if (self.folder / name).exists():
                self.script(name)
        toolchain = self.prefix.toolchain
        command: list[Word] = [
            self.script("configure"),
            "--prefix=/usr",
            "--sysconfdir=/etc",
            "--localstatedir=/var",
            "--disable-shared",
            "--disable-sdltest",
            "--disable-dependency-tracking",
        ]
        if toolchain.is_cross:
            command += [f"--host={toolchain.triplet}", f"--build={os.uname().machine}-linux-gnu"]
        # Unable to run its test, configure would assume a broken malloc, and call one that the game lacks.
        known = {
            "ac_cv_func_malloc_0_nonnull": "yes",
            "ac_cv_func_realloc_0_nonnull": "yes",
            "PKG_CONFIG": "pkg-config",
        }
        command += debian_arguments(self.folder, "configure", r"--(enable|disable|with|without)-.*")
        step.run([*command, *self.recipe.configure], self.folder, self.environment | known)

    def make(self) -> list[Word]:
        # Otherwise make may ask for the very version of each that made the game's files.
        return [
            *super().make(),
            *(f"{tool}=:" for tool in ("ACLOCAL", "AUTOCONF", "AUTOHEADER", "AUTOMAKE", "MAKEINFO")),
        ]


class CMake(Make):
    # CMake's own modules are in /usr/share.
    install_folders = ("/usr/games", "/var")

    @staticmethod
    def is_in(folder: Path) -> bool:
        return (folder / "CMakeLists.txt").is_file()

    def makefile(self) -> Path:
        return self.folder / "port-build/Makefile"

    def modernise(self) -> None:
        """CMake 4 refuses a project that names no version, or asks for behaviour from before 3.5."""
        top = self.folder / "CMakeLists.txt"
        for path in {*self.folder.rglob("CMakeLists.txt"), *self.folder.rglob("*.cmake")}:
            if not path.is_file():
                continue
            old = path.read_bytes()
            new = re.sub(rb"(?i)(\(\s*SET\s+CMP00(?:[0-5]\d|6[0-5])\s+)OLD", rb"\1NEW", old)
            if path == top and not re.search(rb"(?im)^[^#\n]*cmake_minimum_required", new):
                new = b"cmake_minimum_required(VERSION 3.5)\n" + new.removeprefix(codecs.BOM_UTF8)
            if new != old:
                path.write_bytes(new)

    def configure(self, step: Step) -> None:
        self.modernise()
        options = {
            "INSTALL_PREFIX": "/usr",
            "BUILD_TYPE": "Release",
            "PREFIX_PATH": self.prefix.folder,
            "DISABLE_FIND_PACKAGE_SDL2": "ON",
            "POLICY_VERSION_MINIMUM": "3.5",
        }
        if self.prefix.toolchain.is_cross:
            options |= {
                "SYSTEM_NAME": "Linux",
                "SYSTEM_PROCESSOR": self.prefix.toolchain.triplet.split("-")[0],
                "IGNORE_PREFIX_PATH": "/;/usr;/usr/local",
            }
        step.run(
            [
                "cmake",
                "-S",
                self.folder,
                "-B",
                self.makefile().parent,
                "-G",
                "Unix Makefiles",
                *(f"-DCMAKE_{name}={value}" for name, value in options.items()),
                "-DBUILD_SHARED_LIBS=OFF",
                "-DOpenGL_GL_PREFERENCE=LEGACY",
                *debian_arguments(self.folder, "configure", "-D.*"),
                *self.recipe.configure,
            ],
            self.folder,
            self.environment,
        )


BUILD_SYSTEMS: dict[str, type[Make]] = {"autotools": Autotools, "cmake": CMake, "make": Make}


def find_build_system(source: Path, wanted: str | None) -> tuple[type[Make], Path]:
    """Returns the kind, and its folder within the source."""
    for folder in (source, source / "src", source / "source"):
        for name, system in BUILD_SYSTEMS.items():
            if wanted in (None, name) and system.is_in(folder):
                return system, folder.relative_to(source)
    raise Failure(
        f"{source} has no {wanted or 'configure.ac, CMakeLists.txt or Makefile'}" + " build" * bool(wanted)
    )
