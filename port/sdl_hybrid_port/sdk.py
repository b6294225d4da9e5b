"""Finding what an Android build needs, and naming what is not there."""
import os
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .steps import buildable
from .toolchain import ndk_tools

TARGET_SDK = 35
SDL2_JAVA = "android-project/app/src/main/java"
PASSWORD = "SDL_HYBRID_KEY_PASSWORD"


@dataclass(frozen=True)
class Sdk:
    tools: Path
    android_jar: Path


@dataclass(frozen=True)
class Kit:
    ndk: Path | None
    sdl2: Path | None
    sdk: Sdk | None
    missing: list[str]


def newest(folders: Iterable[Path]) -> Path | None:
    by_version = sorted(
        folders, key=lambda folder: [int(number) for number in re.findall(r"\d+", folder.name)]
    )
    return by_version[-1] if by_version else None


def named_by(*variables: str) -> Path | None:
    return next((Path(os.environ[name]).resolve() for name in variables if os.environ.get(name)), None)


def find_kit(sdl2: Path | None, signs_release: bool) -> Kit:
    missing = []
    home = named_by("ANDROID_HOME", "ANDROID_SDK_ROOT") or Path.home() / "Android/Sdk"

    ndk = named_by("ANDROID_NDK_HOME", "ANDROID_NDK_ROOT") or newest(home.glob("ndk/*"))
    if not ndk or not ndk_tools(ndk).is_dir():
        missing.append(
            f"the Android NDK, which is not in {ndk or home / 'ndk'}: sdkmanager 'ndk;28.2.13676358', "
            "or set ANDROID_NDK_HOME"
        )
        ndk = None

    sdl2 = sdl2 or named_by("SDL2_DIR")
    if not sdl2 or not (sdl2 / SDL2_JAVA).is_dir():
        missing.append(
            f"SDL2's source with its android-project folder{f', which {sdl2} is not' if sdl2 else ''}: "
            "git clone -b release-2.32.10 https://github.com/libsdl-org/SDL, and give it with --sdl2"
        )
        sdl2 = None

    tools = newest(path.parent for path in home.glob("build-tools/*/d8"))
    platform = newest(path.parent for path in home.glob("platforms/*/android.jar"))
    if not tools or not platform:
        missing.append(
            f"the Android SDK, which is not in {home}: sdkmanager 'build-tools;{TARGET_SDK}.0.0' "
            f"'platforms;android-{TARGET_SDK}', or set ANDROID_HOME"
        )
    if not shutil.which("javac"):
        missing.append("a JDK, such as Debian's default-jdk-headless")
    if signs_release and PASSWORD not in os.environ:
        missing.append(f"the keystore's password, in {PASSWORD}")
    return Kit(
        ndk and buildable(ndk, "the NDK"),
        sdl2 and buildable(sdl2, "SDL2's source"),
        Sdk(tools, platform / "android.jar") if tools and platform else None,
        missing,
    )
