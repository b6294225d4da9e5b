"""Writing a port's folder, again and again, without touching what the porter has changed there."""
import hashlib
import json
import os
from dataclasses import dataclass
from pathlib import Path

from .steps import Failure, note

RECORD = ".sdl-hybrid-port.json"


@dataclass(frozen=True)
class File:
    content: bytes | Path
    executable: bool = False

    def read(self) -> bytes:
        return self.content if isinstance(self.content, bytes) else self.content.read_bytes()


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Output:
    """The record lists, for each name, the contents that we may have left there. Any other is the porter's."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.ours: dict[str, list[str]] = {}
        if (folder / RECORD).exists():
            try:
                self.ours = dict(json.loads((folder / RECORD).read_text()))
            except (ValueError, TypeError) as error:
                raise Failure(
                    f"{folder / RECORD} is damaged. Without it, every file there counts as yours."
                ) from error

    def replace(self, name: str, file: File) -> None:
        draft = self.folder / ".sdl-hybrid-port.draft"
        draft.write_bytes(file.read())
        draft.chmod(0o755 if file.executable else 0o644)
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        draft.replace(self.folder / name)

    def save_record(self) -> None:
        self.replace(RECORD, File(json.dumps(self.ours, indent=1, sort_keys=True).encode()))

    def found(self, name: str) -> str | None:
        """The digest of what is there, which is empty for anything but a plain file of this folder."""
        path = self.folder / name
        if Path(os.path.realpath(path)) != path or any(above.is_file() for above in path.parents):
            return ""
        if not path.exists():
            return None
        return digest(path.read_bytes()) if path.is_file() else ""

    def remove(self, name: str) -> None:
        path = self.folder / name
        path.unlink()
        while (path := path.parent) != self.folder and not any(path.iterdir()):
            path.rmdir()

    def write(self, files: dict[str, File], keeping: tuple[str, ...] = ()) -> None:
        """Also removes our earlier files, but for those whose names start with one of `keeping`."""
        digests = {name: digest(file.read()) for name, file in files.items()}
        earlier = dict(self.ours)
        # First, so that after an interruption none of ours can pass for the porter's.
        self.ours |= {name: [*earlier.get(name, []), new] for name, new in digests.items()}
        self.save_record()
        for name in [name for name in earlier if name not in files and not name.startswith(keeping)]:
            if self.found(name) in self.ours.pop(name):
                self.remove(name)
        for name, file in files.items():
            found = self.found(name)
            if found is None or (found in self.ours[name] and found != digests[name]):
                self.replace(name, file)
            elif found != digests[name] and digests[name] not in earlier.get(name, []):
                note(f"keeping your {self.folder / name}; to get the new one, remove it and port again")
            self.ours[name] = [digests[name]]
        self.save_record()
