"""The libraries that a game may use. ../libraries says how each is compiled."""
import re
from dataclasses import dataclass, field
from pathlib import Path

# The source packages come from this release of Debian, which keeps their versions and mends their faults.
DEBIAN_SUITE = "trixie"

# What android/Android.mk compiles into our own library.
OUR_SOURCE_PACKAGES = ("highway", "libpng1.6", "libsdl2-gfx")

USES_OPENGL = r"GL/glu?\.h|SDL_opengl\.h|-lGLU?\b"


@dataclass(frozen=True)
class Library:
    file: str
    package: str
    version: str
    sign: str  # A regular expression, which the sources or build files of a game that uses it match.
    headers: dict[str, str]  # Patterns in the source package, and their folders under include/.
    aliases: tuple[str, ...] = ()  # Other names for the linker and pkg-config.
    needs: tuple[str, ...] = ()
    own_headers: dict[str, str] = field(default_factory=dict)  # The same, for those in our tree.

    @property
    def name(self) -> str:
        return Path(self.file).stem.removeprefix("lib")

    @property
    def is_static(self) -> bool:
        return self.file.endswith(".a")


def companion(name: str, package: str, version: str, *needs: str) -> Library:
    return Library(f"lib{name}.so", package, version, rf"(?i:{name}\b)", {f"{name}.h": "SDL"}, needs=needs)


# Each comes before those that it needs, as the linker wants.
LIBRARIES = (
    companion("SDL_image", "sdl-image1.2", "1.2.12", "png", "jpeg"),
    companion("SDL_mixer", "sdl-mixer1.2", "1.2.12", "vorbis", "ogg", "mad", "mikmod"),
    companion("SDL_ttf", "sdl-ttf2.0", "2.0.11", "freetype"),
    companion("SDL_net", "sdl-net1.2", "1.2.8"),
    Library(
        "libSDL_gfx.so",
        "sdlgfx",
        "2.0.25",
        r"-lSDL_gfx|SDL_gfx\b|SDL_(gfx\w+|rotozoom|framerate|imageFilter)\.h",
        {"SDL_*.h": "SDL"},
    ),
    Library("libGLU.a", "libglu", "9.0.2", USES_OPENGL, {"include/GL/glu.h": "GL"}, ("glu",)),
    Library(
        "libGL.so",
        "gl4es",
        "2.1",
        USES_OPENGL,
        {"include/GL/gl.h": "GL", "include/GL/glext.h": "GL"},
        ("gl", "OpenGL", "opengl"),
    ),
    Library(
        "libpng.a",
        "libpng1.6",
        "1.6.48",
        r"\bpng\.h|-lpng|libpng|\(PNG\b",
        {"png.h": "", "pngconf.h": "", "scripts/pnglibconf.h.prebuilt": "scripts"},
        ("png16", "libpng", "libpng16"),
        own_headers={"android/include/pnglibconf.h": ""},
    ),
    Library(
        "libjpeg.a",
        "libjpeg-turbo",
        "2.1.5",
        r"jpeglib\.h|-ljpeg",
        {"jpeglib.h": "", "jmorecfg.h": "", "jerror.h": ""},
        ("libjpeg",),
        own_headers={"port/libraries/include/jconfig.h": ""},
    ),
    Library(
        "libvorbis.a",
        "libvorbis",
        "1.3.7",
        r"vorbis/\w+\.h|-lvorbis",
        {"include/vorbis/*.h": "vorbis"},
        ("vorbisfile",),
        ("ogg",),
    ),
    Library(
        "libogg.a",
        "libogg",
        "1.3.5",
        r"ogg/ogg\.h|-logg|vorbis/\w+\.h|-lvorbis",
        {"include/ogg/*.h": "ogg"},
        own_headers={"port/libraries/include/ogg/*.h": "ogg"},
    ),
    Library("libmad.a", "libmad", "0.15.1", r"<mad\.h>|-lmad\b", {"mad.h": ""}),
    Library(
        "libmikmod.a", "libmikmod", "3.3.13", r"mikmod\.h|-lmikmod", {"include/mikmod.h": ""}, ("libmikmod",)
    ),
    # pkg-config knows FreeType 2.13.3 by this number.
    Library(
        "libfreetype.a",
        "freetype",
        "26.2.20",
        r"ft2build\.h|-lfreetype|freetype2|freetype-config",
        {"include/ft2build.h": "", "include/freetype": ""},
        ("freetype2",),
    ),
)

CODE = re.compile(
    r"(?i).*\.(c|cc|cpp|cxx|h|hh|hpp|hxx|inl|ac|am|in|mk|mak|cmake)|(gnu)?makefile.*|cmakelists\.txt"
)


def libraries_used_by(source: Path) -> list[Library]:
    """Those that the game names. The linker later drops any that it does not call."""
    used = set()
    for path in source.rglob("*"):
        if CODE.fullmatch(path.name) and path.is_file():
            text = path.read_text(encoding="latin-1")
            used |= {
                library.name
                for library in LIBRARIES
                if library.name not in used and re.search(library.sign, text)
            }
    return [library for library in LIBRARIES if library.name in used]


def with_needs(libraries: list[Library]) -> list[Library]:
    names = {name for library in libraries for name in (library.name, *library.needs)}
    return [library for library in LIBRARIES if library.name in names]
