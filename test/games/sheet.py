"""Contact sheets: for each game, its first and last pictures, the reference's on the left of ours."""

from pathlib import Path

from PIL import Image, ImageDraw

from verdict import Verdict

THUMBNAIL = (240, 180)
CAPTION_HEIGHT = 16
GAP = 4
STRIP = (4 * (THUMBNAIL[0] + GAP) + GAP, THUMBNAIL[1] + CAPTION_HEIGHT)
COLUMNS, ROWS = 2, 10


def strip(verdict: Verdict) -> Image.Image:
    image = Image.new("RGB", STRIP, "darkred" if verdict.faults else "dimgray")
    ImageDraw.Draw(image).text((GAP, 2), verdict.summary())
    last = max(len(verdict.reference.looks) - 1, 1)
    places = [(index, record) for index in (0, last) for record in (verdict.reference, verdict.ours)]
    for column, (index, record) in enumerate(places):
        if index < len(record.looks):
            thumbnail = record.looks[index].image.resize(THUMBNAIL, Image.Resampling.BOX)
            image.paste(thumbnail, (column * (THUMBNAIL[0] + GAP), CAPTION_HEIGHT))
    return image


def save_sheets(strips: list[Path], folder: Path) -> None:
    for old in folder.glob("sheet-*.png"):
        old.unlink()
    for number, first in enumerate(range(0, len(strips), COLUMNS * ROWS), 1):
        page = strips[first : first + COLUMNS * ROWS]
        sheet = Image.new("RGB", (COLUMNS * STRIP[0], ((len(page) - 1) // COLUMNS + 1) * STRIP[1]))
        for place, path in enumerate(page):
            row, column = divmod(place, COLUMNS)
            sheet.paste(Image.open(path), (column * STRIP[0], row * STRIP[1]))
        sheet.save(folder / f"sheet-{number:02}.png", compress_level=1)
