"""The files that the emulators, the interpreter and the video players are given."""

from collections.abc import Callable


def basic_program() -> bytes:
    """Coloured discs, which a key turns into bars."""
    return b"""MODE "X640 Y480 C16M" : OFF
FOR I% = 0 TO 7 : GCOL 36 * I%, 255 - 36 * I%, 128 : CIRCLE FILL 150 + 140 * I%, 480, 130 : NEXT
PRINT "Press a key"
key% = GET : CLS
FOR I% = 0 TO 7 : GCOL 255, 36 * I%, 0 : RECTANGLE FILL 160 * I%, 0, 120, 110 * I% + 100 : NEXT
REPEAT : key% = GET : UNTIL FALSE
"""


def game_boy_rom() -> bytes:
    """A pattern and a tone. Any button inverts the pattern for good."""
    program = bytes.fromhex(
        "f3 f044 fe90 20fa af e040"  # Wait for the vertical blank, and turn the display off.
        "210080 7d ac 22 7c fea0 20f8"  # Fill video memory with L xor H.
        "3ee4 e047 3e91 e040"  # Set the palette, and turn the display on.
        "3e80 e026 e011 3eff e025 3e77 e024 3ef0 e012 3e86 e014"  # Start a square wave.
        "3e10 e000 f000 f000 2f e60f 28f3"  # Wait for a button.
        "3e1b e047 18fe"  # Invert the palette, and stay here.
    )
    rom = bytearray(0x8000)
    rom[0x100:0x104] = bytes.fromhex("00 c35001")
    rom[0x134:0x13B] = b"PATTERN"
    rom[0x14D] = -sum(byte + 1 for byte in rom[0x134:0x14D]) % 256
    rom[0x150 : 0x150 + len(program)] = program
    return bytes(rom)


# MPEG-1 video. Codes are texts of binary digits, and sizes count 16x16 macroblocks.
COLUMNS, ROWS = 22, 18
LUMA_SIZE_CODES = "100 00 01 101 110 1110 11110 111110 1111110".split()
CHROMA_SIZE_CODES = "00 01 10 110 1110 11110 111110 1111110 11111110".split()


def unit(start_code: int, bits: str) -> bytes:
    length = (len(bits) + 7) // 8
    return bytes([0, 0, 1, start_code]) + int(bits.ljust(8 * length, "0"), 2).to_bytes(length, "big")


def flat_block(step: int, size_codes: list[str]) -> str:
    """An 8x8 block of one level, given as the step from the last block's."""
    size = abs(step).bit_length()
    digits = f"{step if step > 0 else step + (1 << size) - 1:0{size}b}" if size else ""
    return size_codes[size] + digits + "10"


def colour_chart() -> bytes:
    """An intra-coded picture: blue grows to the right, red downwards, and brightness is chequered."""
    bits = "000010"
    last = (128, 128, 128)
    for row in range(ROWS):
        for column in range(COLUMNS):
            levels = (100 + 60 * ((row // 3 + column // 3) % 2), 44 + 8 * column, 60 + 8 * row)
            luma, blue, red = (now - before for now, before in zip(levels, last))
            bits += "11" + flat_block(luma, LUMA_SIZE_CODES) + 3 * flat_block(0, LUMA_SIZE_CODES)
            bits += flat_block(blue, CHROMA_SIZE_CODES) + flat_block(red, CHROMA_SIZE_CODES)
            last = levels
    return unit(0, f"{0:010b}001{0xFFFF:016b}0") + unit(1, bits)


def repeated_picture(number: int) -> bytes:
    """A predicted picture that skips every macroblock but the first and the last, which do not move."""
    unmoved = "00111"
    skip_to_last = 11 * "00000001000" + "00000011001"
    return unit(0, f"{number:010b}010{0xFFFF:016b}00010") + unit(
        1, "0000101" + unmoved + skip_to_last + unmoved
    )


def mpeg_video() -> bytes:
    """A still picture, so long that a player which ignores the frame rate does not run out of it."""
    sequence = unit(0xB3, f"{16 * COLUMNS:012b}{16 * ROWS:012b}00010011{0x3FFFF:018b}1{20:010b}000")
    group = unit(0xB8, f"{1 << 12:025b}10") + colour_chart() + b"".join(map(repeated_picture, range(1, 250)))
    return 1000 * (sequence + group) + b"\0\0\1\xb7"


MEDIA: dict[str, Callable[[], bytes]] = {
    "discs.bas": basic_program,
    "pattern.gb": game_boy_rom,
    "chart.mpg": mpeg_video,
    "ball.pov": lambda: b"sphere { 3 * z, 1 pigment { rgb x } finish { ambient 1 } }\n",
    "hello.sdlbas": lambda: b'setDisplay(320, 240, 32, 1)\nprints("Hello, world")\nwaitKey\n',
}
