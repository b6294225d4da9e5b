"""A game's name and icon, from its desktop file."""
import re
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .steps import note

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
PICTURES = (".png", ".xpm", ".gif", ".bmp", ".ico", ".svg")


@dataclass(frozen=True)
class Identity:
    name: str
    short_name: str  # Of the source folder, without its version.
    program: str
    icon: str


def read_desktop_entry(path: Path) -> dict[str, str]:
    """The keys of the first group. A template's _Name counts as Name."""
    raw = path.read_bytes()
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("latin-1")
    group = re.split(r"(?m)^\s*\[.*\]\s*$", text.replace("\r", "\n"))[1:2]
    pairs = re.findall(r"(?m)^[ \t]*_?(\w+)[ \t]*=[ \t]*(.*?)[ \t]*$", "".join(group))
    return {
        key: re.sub(r"\\[snt]|\\(\\)", lambda escape: escape[1] or " ", value)
        for key, value in reversed(pairs)
    }


def files_in(folder: Path) -> list[Path]:
    # .pc holds the unpatched files of a Debian source package.
    return sorted(
        path for path in folder.rglob("*") if path.is_file() and ".pc" not in path.relative_to(folder).parts
    )


def identify(source: Path, executable: str | None) -> Identity:
    short_name = re.sub(r"[-_]v?\d.*", "", source.name) or source.name
    entries = []
    for path in files_in(source):
        if re.search(r"\.desktop(\.in|\.cmake)*$", path.name) and "Name" in (
            entry := read_desktop_entry(path)
        ):
            program = Path(next(iter(entry.get("Exec", "").replace('"', " ").split()), "")).name
            # Folders for other devices have desktop files too, and so have level editors.
            rank = (
                program != (executable or program),
                "edit" in path.name.lower(),
                path.parent != source / "debian",
                len(path.parts),
            )
            name = entry["Name"] if entry["Name"] and not re.search(r"@\w+@", entry["Name"]) else short_name
            entries.append((rank, Identity(name, short_name, program, entry.get("Icon") or short_name)))
    return (
        min(entries, key=lambda each: each[0])[1]
        if entries
        else Identity(short_name, short_name, "", short_name)
    )


def quality(picture: Path) -> tuple[int, int]:
    start = picture.read_bytes()[:24]
    width = (
        struct.unpack(">I", start[16:20])[0] if start.startswith(PNG_SIGNATURE) and len(start) == 24 else 0
    )
    return -PICTURES.index(picture.suffix.lower()), width


def as_png(picture: Path) -> bytes | None:
    if (content := picture.read_bytes()).startswith(PNG_SIGNATURE):
        return content
    try:
        # Through stdin, since ImageMagick gives a meaning to the signs in a file's name.
        return subprocess.run(
            [
                "convert",
                "-background",
                "none",
                f"{picture.suffix[1:].lower()}:-[0]",
                "-sample",
                "192x192",
                "-strip",
                "png:-",
            ],
            input=content,
            capture_output=True,
            check=True,
        ).stdout
    except (OSError, subprocess.CalledProcessError):
        note(f"ImageMagick's convert is missing, or cannot read the icon {picture.name}")
        return None


def find_icon(identity: Identity, folders: list[Path]) -> bytes | None:
    """As a PNG file's content."""
    pictures = [path for folder in folders for path in files_in(folder) if path.suffix.lower() in PICTURES]
    wanted = Path(identity.icon)
    stem = wanted.stem if wanted.suffix.lower() in PICTURES else wanted.name
    for pattern in (
        re.escape(stem),
        rf"(?i)({re.escape(stem)}|{re.escape(identity.short_name)})[-_]?(icon)?\d*",
        "icon",
    ):
        if matches := [path for path in pictures if re.fullmatch(pattern, path.stem)]:
            return as_png(max(matches, key=quality))
    note("the game has no icon by the name in its desktop file; --icon gives one")
    return None
