"""Read a PNG image."""

import struct
import zlib
from collections.abc import Iterator

from ...files import LoadError
from .cells import Cell, decode
from .limits import DAMAGED, Tally

START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
PICTURE_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")


def read_png(data: bytes, tally: Tally) -> list[Cell]:
    if not data.startswith(START):
        raise LoadError(DAMAGED)
    tally.count_image(*struct.unpack_from(">II", data, len(START)))
    image = decode(b"".join([data[:8], *_picture_chunks(data)]), "png")
    return [Cell(image, image.get_size())]


def _picture_chunks(data: bytes) -> Iterator[bytes]:
    """The decoder would unpack comments however large, and complain of damage on stderr."""
    start, kind = 8, b""
    while kind != b"IEND":
        end = start + 12 + int.from_bytes(data[start : start + 4])
        chunk, kind, start = data[start:end], data[start + 4 : start + 8], end
        if end > len(data):
            raise LoadError(DAMAGED)
        if kind in PICTURE_CHUNKS:
            if zlib.crc32(chunk[4:-4]) != int.from_bytes(chunk[-4:]):
                raise LoadError(DAMAGED)
            yield chunk
