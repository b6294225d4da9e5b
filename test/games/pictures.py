"""Measures of what a game shows."""

from dataclasses import dataclass
from functools import cached_property, reduce

from PIL import Image, ImageChops, ImageFilter

from world import Mode

# The levels by which a channel may differ where the libraries draw at two depths, or convert YUV: two of
# RGB565's steps, since a blend rounds again.
ROUNDING = 16
# The levels by which a pixel must stand out to be seen.
CONTRAST = 28
CHANNEL_BITS = {15: (5, 5, 5), 16: (5, 6, 5)}


def unlike(first: Image.Image, second: Image.Image, slack: int = 0) -> Image.Image:
    """A mask of the pixels in which a channel differs by more than `slack`."""
    gap = reduce(ImageChops.lighter, ImageChops.difference(first, second).split())
    return gap.point([255 * (level > slack) for level in range(256)])


def count(mask: Image.Image) -> int:
    return mask.histogram()[255]


def foreground(image: Image.Image) -> Image.Image:
    """A mask of the pixels that stand out from the commonest colour."""
    sample = image.resize((64, 48), Image.Resampling.NEAREST)
    _, commonest = max(sample.getcolors(64 * 48))
    return unlike(image, Image.new("RGB", image.size, commonest), CONTRAST)


def is_between(sample: Image.Image, before: Image.Image, after: Image.Image) -> bool:
    """Whether each channel of each pixel is that of one frame or of the next. A display that is read while it
    is being redrawn has both, even within a pixel."""
    gaps = (ImageChops.difference(sample, frame) for frame in (before, after))
    return not ImageChops.darker(*gaps).getbbox()


def outside_neighbours(image: Image.Image, other: Image.Image) -> Image.Image:
    """A mask of the pixels that no blend of the other picture's pixels at and beside that place would give."""
    least, most = other.filter(ImageFilter.MinFilter(3)), other.filter(ImageFilter.MaxFilter(3))
    return unlike(image, ImageChops.darker(ImageChops.lighter(image, least), most), ROUNDING)


@dataclass(frozen=True)
class Picture:
    """The display's pixels, at the game's own size."""

    image: Image.Image
    mode: Mode
    zoom: int = 1  # Of the display's pixels to one of the game's.
    resampled: bool = False  # The program stretches a texture, which SDL2 and we filter in different ways.

    @cached_property
    def blank(self) -> bool:
        return count(foreground(self.image)) < 50

    def at_own_depth(self) -> Image.Image:
        """Without the low bits that each library makes up to widen a 16-bit pixel."""
        if not (widths := CHANNEL_BITS.get(self.mode.depth)):
            return self.image
        return self.image.point([level >> 8 - bits << 8 - bits for bits in widths for level in range(256)])

    def comparable_exactly(self, other: "Picture") -> bool:
        return self.mode.depth == other.mode.depth and not self.mode.overlay and not self.resampled

    def wrong_pixels(self, other: "Picture") -> Image.Image:
        if self.image.size != other.image.size:
            return Image.new("L", self.image.size, 255)
        if self.comparable_exactly(other):
            return unlike(self.at_own_depth(), other.at_own_depth())
        if self.resampled:
            return outside_neighbours(other.image, self.image)
        return unlike(self.image, other.image, ROUNDING)

    def difference(self, other: "Picture") -> float:
        """The pixels that differ, in per cent of those that show something, so that an empty background
        cannot make two pictures alike."""
        if self.image.size != other.image.size:
            return 100
        if self.image == other.image or not (wrong := self.wrong_pixels(other)).getbbox():
            return 0
        showing = reduce(ImageChops.lighter, [wrong, foreground(self.image), foreground(other.image)])
        return 100 * count(wrong) / count(showing)
