"""Read a GIF, still or animated.

pygame decodes each picture, and we lay them on the canvas. Its own `load_animation` has no limits,
takes the first picture for the canvas, and carries one picture's clear colour over to the next.
"""

import struct
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from ...files import LoadError
from .cells import CLEAR, Cell, decode
from .limits import DAMAGED, Tally, check_size

EXTENSION, PICTURE, END = b"!,;"
CONTROL = 0xF9  # the extension that gives a picture's delay, clear colour and disposal
TO_CLEAR, TO_PREVIOUS = 2, 3  # what becomes of a picture once it has shown
INTERLACED = 0x40
USUAL_DELAY = 10  # hundredths of a second, which browsers take for a delay of 0 or 1


class Picture(NamedTuple):
    area: pygame.Rect
    still: bytes  # as a GIF of its own
    seconds: float
    disposal: int
    swapped: bool  # its second and third rows

    def image(self) -> pygame.Surface:
        image = decode(self.still, "gif")
        if self.swapped and self.area.h > 2:
            rows, pitch = image.get_buffer(), image.get_pitch()
            stored = rows.raw
            rows.write(stored[2 * pitch : 3 * pitch] + stored[pitch : 2 * pitch], pitch)
        return image


def read_gif(data: bytes, tally: Tally) -> list[Cell]:
    size = struct.unpack_from("<HH", data, 6)
    pictures = []
    for picture in _pictures(data):
        check_size(*picture.area.size)
        tally.count("frames", 1)
        tally.count("pixels in layers", picture.area.w * picture.area.h)
        tally.count_image(*size)
        pictures.append(picture)
    if not pictures:
        raise LoadError(DAMAGED)

    canvas, cells = pygame.Surface(size, pygame.SRCALPHA), []
    for picture in pictures:
        shown = canvas.copy()
        shown.blit(picture.image(), picture.area)
        cells.append(Cell(shown, size, seconds=picture.seconds if len(pictures) > 1 else None))
        if picture.disposal == TO_CLEAR:
            canvas = shown.copy()
            canvas.fill(CLEAR, picture.area)
        elif picture.disposal != TO_PREVIOUS:
            canvas = shown
    return cells


def _pictures(data: bytes) -> Iterator[Picture]:
    start = 13 + _palette_bytes(data[10])
    header, control = data[:start], bytes(4)
    while start < len(data) and data[start] != END:
        if data[start] == EXTENSION:
            if data[start + 1] == CONTROL:
                control = data[start + 3 : start + 7]
            start = _after_blocks(data, start + 2)
        elif data[start] == PICTURE:
            picture, start = _picture(data, start + 1, header, control)
            yield picture
            control = bytes(4)
        elif data[start] == 0:  # some programs end a picture twice
            start += 1
        else:
            raise LoadError(DAMAGED)
    if start >= len(data):  # half written, so frames may be missing
        raise LoadError(DAMAGED)


def _picture(data: bytes, start: int, header: bytes, control: bytes) -> tuple[Picture, int]:
    """The picture that starts here, and where it ends."""
    x, y, width, height, flags = struct.unpack_from("<HHHHB", data, start)
    pixels = start + 9 + _palette_bytes(flags)
    if not 1 <= data[pixels] <= 11:  # bits in a code
        raise LoadError(DAMAGED)
    end = _after_blocks(data, pixels + 1)
    # The decoder loses rows of an interlaced picture under five high, so we put those in order.
    swapped = bool(flags & INTERLACED) and height < 5
    place = struct.pack("<HHHHB", 0, 0, width, height, flags & ~INTERLACED if swapped else flags)
    still = header + b"!\xf9\4" + control + b"\0," + place + data[start + 9 : end] + b";"
    packed, delay = struct.unpack_from("<BH", control)
    seconds = (delay if delay > 1 else USUAL_DELAY) / 100
    return Picture(pygame.Rect(x, y, width, height), still, seconds, packed >> 2 & 7, swapped), end


def _palette_bytes(flags: int) -> int:
    return 3 * (2 << (flags & 7)) if flags & 0x80 else 0


def _after_blocks(data: bytes, start: int) -> int:
    """Each block begins with its length, and an empty one ends the run."""
    while length := data[start]:
        start += length + 1
    return start + 1
