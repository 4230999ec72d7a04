"""Writes an uncompressed Bayer DNG of any size: a ramp under coloured patches, with noise."""

import random
import struct
from array import array
from pathlib import Path

BYTE, ASCII, SHORT, LONG, SIGNED_RATIONAL = 1, 2, 3, 4, 10
WHITE = 16383
PATCH = 48
# From XYZ to sRGB, in ten-thousandths.
MATRIX = (32406, -15372, -4986, -9689, 18758, 415, 557, -2040, 10570)


def header(width: int, height: int) -> bytes:
    """A TIFF's first 1024 bytes, which the samples follow."""
    matrix = [number for entry in MATRIX for number in (entry, 10000)]
    tags: list[tuple[int, int, int, bytes]] = [
        (254, LONG, 1, struct.pack("<I", 0)),
        (256, LONG, 1, struct.pack("<I", width)),
        (257, LONG, 1, struct.pack("<I", height)),
        (258, SHORT, 1, struct.pack("<H", 16)),
        (259, SHORT, 1, struct.pack("<H", 1)),
        (262, SHORT, 1, struct.pack("<H", 32803)),
        (271, ASCII, 10, b"Synthetic\0"),
        (272, ASCII, 10, b"Benchmark\0"),
        (273, LONG, 1, struct.pack("<I", 1024)),
        (277, SHORT, 1, struct.pack("<H", 1)),
        (278, LONG, 1, struct.pack("<I", height)),
        (279, LONG, 1, struct.pack("<I", 2 * width * height)),
        (33421, SHORT, 2, struct.pack("<2H", 2, 2)),
        (33422, BYTE, 4, bytes([0, 1, 1, 2])),
        (50706, BYTE, 4, bytes([1, 4, 0, 0])),
        (50717, LONG, 1, struct.pack("<I", WHITE)),
        (50721, SIGNED_RATIONAL, 9, struct.pack("<18i", *matrix)),
        (50778, SHORT, 1, struct.pack("<H", 21)),
    ]
    directory, values = struct.pack("<2sHIH", b"II", 42, 8, len(tags)), b""
    for tag, kind, count, value in tags:
        place = value if len(value) <= 4 else struct.pack("<I", 512 + len(values))
        directory += struct.pack("<HHI4s", tag, kind, count, place)
        values += value if len(value) > 4 else b""
    return directory.ljust(512, b"\0") + values.ljust(512, b"\0")


def write(path: Path, megapixels: float) -> Path:
    height = int((megapixels * 1e6 / 1.5) ** 0.5) // 4 * 4
    width = height * 3 // 2
    chance = random.Random(1)
    rows: list[bytes] = []
    for _ in range(2):
        colours = [[chance.uniform(0.5, 1) for _ in range(3)] for _ in range(width // PATCH + 1)]
        for y in range(PATCH):
            light = (WHITE * 2 ** (7 * x / width - 7.5) * colours[x // PATCH][x % 2 + y % 2] for x in range(width))
            rows.append(array("H", (int(level + (chance.random() - 0.5) * level**0.5) for level in light)).tobytes())
    with path.open("wb") as file:
        file.write(header(width, height))
        file.writelines(rows[y % len(rows)] for y in range(height))
    return path
