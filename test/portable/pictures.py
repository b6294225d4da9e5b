#!/usr/bin/python3
"""The pictures of scripts/check-portable.

pictures.py quarters FILE        writes what neighbour.c must show, in a window of twice its size
pictures.py played BEFORE AFTER  fails unless both are pictures of a game, and they differ
"""

import sys

from PIL import Image, ImageChops

FEWEST_COLOURS = 3


def write_quarters(path: str) -> None:
    """The seams stay transparent, and so match anything, since prescaling blurs them."""
    picture = Image.new("RGBA", (200, 120))
    for quarter, colour in enumerate(["red", "lime", "blue", "white"]):
        left, top = quarter % 2 * 100, quarter // 2 * 60
        picture.paste(colour, (left + 6, top + 6, left + 94, top + 54))
    picture.save(path)


def check_played(*paths: str) -> None:
    before, after = (Image.open(path).convert("RGB") for path in paths)
    for path, picture in zip(paths, (before, after)):
        if len(set(picture.getdata())) < FEWEST_COLOURS:
            sys.exit(f"{path} is blank")
    if not ImageChops.difference(before, after).getbbox():
        sys.exit(f"{paths[1]} is the same as {paths[0]}")


if __name__ == "__main__":
    if sys.argv[1] == "quarters":
        write_quarters(sys.argv[2])
    else:
        check_played(*sys.argv[2:])
