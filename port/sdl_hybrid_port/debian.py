"""What the debian/ folder of a source package says, where the game's own build files are silent."""
import re
from pathlib import Path


def debian_lines(tree: Path, kind: str) -> list[list[str]]:
    """The words of each line of the lists of one kind: install, links or dirs."""
    lists = sorted([*tree.glob(f"debian/{kind}"), *tree.glob(f"debian/*.{kind}")])
    lines = [line.split() for path in lists for line in path.read_text(errors="replace").splitlines()]
    return [words for words in lines if words and not words[0].startswith("#")]


def debian_arguments(tree: Path, command: str, form: str) -> list[str]:
    """The plain words of that form which debian/rules gives that command. Both are regular expressions."""
    if not (tree / "debian/rules").is_file():
        return []
    rules = (tree / "debian/rules").read_text(errors="replace").replace("\\\n", " ")
    lines = re.findall(rf"(?m)^\t[^#\n]*(?:{command})(.*)", rules)
    # Whatever holds a variable or quotes is for Debian's own build.
    words = re.sub(r"\S*(\"[^\"]*\"|'[^']*')\S*", "", " ".join(lines[:1])).split()
    return [word for word in words if re.fullmatch(form, word) and re.fullmatch(r"[\w=/.,:+-]+", word)]
