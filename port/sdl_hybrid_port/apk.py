"""Making the APK of a port's project, with the porter's edits, by the SDK's own tools. It needs no Gradle."""
import os
import shutil
import zipfile
from pathlib import Path
from xml.dom import minidom
from xml.parsers.expat import ExpatError

from .android import MANIFEST, NATIVE, read_properties
from .sdk import PASSWORD, TARGET_SDK, Sdk
from .steps import Step, Word
from .toolchain import MIN_SDK

JAVA_PACKAGE = "org.sdlhybrid.app"


def complete_manifest(project: Path, properties: dict[str, str], step: Step) -> bytes:
    """Adds what Gradle would."""
    try:
        document = minidom.parse(str(project / MANIFEST))
    except ExpatError as error:
        raise step.failure(f"{project / MANIFEST}: {error}") from error
    for element in document.getElementsByTagName("manifest"):
        element.setAttribute("package", JAVA_PACKAGE)
    for element in document.getElementsByTagName("application"):
        label = element.getAttribute("android:label").replace(
            "${applicationLabel}", properties["APPLICATION_NAME"]
        )
        element.setAttribute("android:label", label)
    return bytes(document.toxml("utf-8"))


def debug_key(step: Step) -> list[Word]:
    """The one that Android's tools share, so that any of them can update the app."""
    keystore = Path.home() / ".android/debug.keystore"
    if not keystore.exists():
        keystore.parent.mkdir(exist_ok=True)
        step.run(
            [
                "keytool",
                "-genkeypair",
                "-keystore",
                keystore,
                "-storepass",
                "android",
                "-keypass",
                "android",
                "-alias",
                "androiddebugkey",
                "-keyalg",
                "RSA",
                "-validity",
                "10000",
                "-dname",
                "CN=Android Debug,O=Android,C=US",
            ],
            keystore.parent,
        )
    return ["--ks", keystore, "--ks-key-alias", "androiddebugkey", "--ks-pass", "pass:android"]


def compile_java(project: Path, sdk: Sdk, work: Path, step: Step) -> None:
    """Leaves classes.dex."""
    step.run(
        [
            "javac",
            "-encoding",
            "UTF-8",
            "--release",
            "8",
            "-classpath",
            sdk.android_jar,
            "-d",
            "classes",
            *sorted((project / "src/main/java").rglob("*.java")),
            *(work / "generated").rglob("*.java"),
        ],
        work,
    )
    step.run(
        [
            sdk.tools / "d8",
            "--release",
            "--min-api",
            str(MIN_SDK),
            "--lib",
            sdk.android_jar,
            "--output",
            ".",
            *sorted(path.relative_to(work) for path in (work / "classes").rglob("*.class")),
        ],
        work,
    )


def build_apk(project: Path, sdk: Sdk, work: Path, step: Step) -> Path:
    properties = read_properties(project / "gradle.properties")
    for name in ("APPLICATION_ID", "APPLICATION_NAME", "VERSION_CODE", "VERSION_NAME", "GAME_DATA_DIR"):
        if not properties.get(name):
            raise step.failure(f"{project / 'gradle.properties'} lacks {name}.")
    (work / "AndroidManifest.xml").write_bytes(complete_manifest(project, properties, step))
    step.run([sdk.tools / "aapt2", "compile", "--dir", project / "src/main/res", "-o", "resources.zip"], work)
    step.run(
        [
            sdk.tools / "aapt2",
            "link",
            "-I",
            sdk.android_jar,
            "--manifest",
            "AndroidManifest.xml",
            "resources.zip",
            "--rename-manifest-package",
            properties["APPLICATION_ID"],
            "--version-code",
            properties["VERSION_CODE"],
            "--version-name",
            properties["VERSION_NAME"],
            "--min-sdk-version",
            str(MIN_SDK),
            "--target-sdk-version",
            str(TARGET_SDK),
            "--java",
            "generated",
            "-o",
            "unaligned.apk",
        ],
        work,
    )
    compile_java(project, sdk, work, step)

    # Android unpacks compressed libraries when it installs the app, so their place in the APK needs no alignment.
    with zipfile.ZipFile(work / "unaligned.apk", "a", zipfile.ZIP_DEFLATED, strict_timestamps=False) as apk:
        apk.write(work / "classes.dex", "classes.dex")
        for folder, place in ((project / NATIVE, "lib"), (project / properties["GAME_DATA_DIR"], "assets")):
            for parent, _, names in sorted(os.walk(folder, followlinks=True)):
                for path in sorted(Path(parent, name) for name in names):
                    apk.write(path, f"{place}/{path.relative_to(folder)}")
    step.run([sdk.tools / "zipalign", "-f", "4", "unaligned.apk", "game.apk"], work)

    keystore = properties.get("KEYSTORE")
    key: list[Word] = (
        debug_key(step)
        if not keystore
        else [
            "--ks",
            project / keystore,
            "--ks-key-alias",
            properties.get("KEY_ALIAS", ""),
            "--ks-pass",
            f"env:{PASSWORD}",
        ]
    )
    step.run([sdk.tools / "apksigner", "sign", *key, "game.apk"], work)
    step.run([sdk.tools / "apksigner", "verify", "--verbose", "game.apk"], work)
    result = project / "build" / f"game-{'release' if keystore else 'debug'}.apk"
    result.parent.mkdir(exist_ok=True)
    shutil.move(work / "game.apk", result)
    return result
