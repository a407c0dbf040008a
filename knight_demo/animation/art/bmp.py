"""Read a BMP image."""

import struct

from .cells import Cell, decode
from .limits import Tally

OLD_HEADER = 12  # bytes; it has sides of 16 bits


def read_bmp(data: bytes, tally: Tally) -> list[Cell]:
    (header,) = struct.unpack_from("<I", data, 14)
    width, height = struct.unpack_from("<HH" if header == OLD_HEADER else "<ii", data, 18)
    tally.count_image(width, abs(height))  # below 0, the rows run from the top
    image = decode(data, "bmp")
    return [Cell(image, image.get_size())]
