"""The android target's Gradle project: android/app, with the game's libraries ready-made in place of jni/."""
import re
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from .output import File
from .sdk import SDL2_JAVA
from .steps import HYBRID

TEMPLATE = HYBRID / "android/app"
MANIFEST = "src/main/AndroidManifest.xml"
DEFAULT_ICON = "src/main/res/drawable/icon.xml"
NATIVE = "src/main/jniLibs"
UNSAFE_IN_PROPERTY = re.compile(r"[^ -~]|\\|^ | $")

# What a run that lacks the NDK or SDL2 leaves as it finds it.
BUILT_PARTS = ("data/", NATIVE, "src/main/java/org/libsdl/")


@dataclass(frozen=True)
class App:
    name: str
    id: str
    icon: bytes | None
    controls: str
    keystore: Path | None
    key_alias: str | None


def default_id(short_name: str) -> str:
    return "org.sdlhybrid." + re.sub(r"^(?![a-z])", "game", re.sub("[^a-z0-9]", "", short_name.lower()))


def string_resource(name: str, text: str) -> bytes:
    """Within double quotes, only these and the backslash mean anything to Android's resource compiler."""
    quoted = re.sub(r'["\\]', r"\\\g<0>", re.sub(r"[\x00-\x1f\ud800-\udfff]", " ", text))
    return (
        f'<?xml version="1.0" encoding="utf-8"?>\n<resources>\n'
        f'    <string name="{name}" formatted="false">"{escape(quoted)}"</string>\n</resources>\n'
    ).encode()


def write_properties(values: dict[str, str]) -> bytes:
    """Java reads such a file as Latin-1, with escapes of UTF-16."""

    def escaped(sign: re.Match[str]) -> str:
        return re.sub("....", r"\\u\g<0>", sign[0].encode("utf-16-be", "surrogatepass").hex())

    return "".join(
        f"{key}={UNSAFE_IN_PROPERTY.sub(escaped, value)}\n" for key, value in values.items()
    ).encode()


def read_properties(path: Path) -> dict[str, str]:
    def unescaped(value: str) -> str:
        value = re.sub(r"\\u(....)|\\(.)", lambda sign: sign[2] or chr(int(sign[1], 16)), value)
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")

    text = path.read_bytes().removeprefix(b"\xef\xbb\xbf").decode("latin-1").replace("\r", "\n")
    return {
        key: unescaped(value)
        for key, value in re.findall(r"(?m)^[ \t]*([\w.]+)[ \t]*[=:][ \t]*(.*?)[ \t]*$", text)
    }


def manifest(app: App, uses_network: bool) -> bytes:
    # The resource compiler reads escapes in attributes too.
    controls = quoteattr(app.controls.replace("\\", "\\\\"))
    text = (TEMPLATE / MANIFEST).read_text()
    text = re.sub(r'(TOUCH_CONTROLS" android:value=)".*?"', lambda found: found[1] + controls, text)
    if uses_network:
        text = text.replace(
            "    <application",
            '    <uses-permission android:name="android.permission.INTERNET" />\n\n' "    <application",
        )
    return text.encode()


def files_under(folder: Path, place: str) -> dict[str, File]:
    return {f"{place}/{path.relative_to(folder)}": File(path) for path in folder.rglob("*") if path.is_file()}


def project_files(app: App, libraries: dict[str, dict[str, Path]], sdl2: Path | None) -> dict[str, File]:
    """`libraries` holds those of each ABI."""
    files = {name: File(TEMPLATE / name) for name in ("build.gradle", "settings.gradle")}
    files |= files_under(TEMPLATE / "gradle", "gradle") | files_under(TEMPLATE / "src", "src")
    if sdl2:
        files |= files_under(sdl2 / SDL2_JAVA, "src/main/java")
    files |= {
        f"{NATIVE}/{abi}/{name}": File(path) for abi, each in libraries.items() for name, path in each.items()
    }
    files[MANIFEST] = File(manifest(app, any("libSDL_net.so" in each for each in libraries.values())))
    files["src/main/res/values/strings.xml"] = File(string_resource("name", app.name))
    if app.icon:
        del files[DEFAULT_ICON]
        files["src/main/res/drawable-nodpi/icon.png"] = File(app.icon)
    files["gradle.properties"] = File(
        write_properties(
            {
                "APPLICATION_ID": app.id,
                "APPLICATION_NAME": "@string/name",
                "VERSION_CODE": "1",
                "VERSION_NAME": "1.0",
                "GAME_DATA_DIR": "data",
                "KEYSTORE": str(app.keystore or ""),
                "KEY_ALIAS": app.key_alias or "",
            }
        )
    )
    return files
