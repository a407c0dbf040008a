"""The colours of an Aseprite file in indexed mode. Any frame may change them."""

from __future__ import annotations

from typing import NamedTuple

from .fields import Fields

SIZE = 256
HAS_NAME = 1


class Palette(NamedTuple):
    clear_index: int
    colours: bytes = bytes([0, 0, 0, 255]) * SIZE

    def changed(self, chunk: Fields) -> Palette:
        colours = bytearray(self.colours)
        first, last = chunk.take("4xII8x")
        for index in range(first, min(last + 1, SIZE)):
            flags, *colour = chunk.take("H4B")
            colours[4 * index : 4 * index + 4] = colour
            if flags & HAS_NAME:
                chunk.text()
        return Palette(self.clear_index, bytes(colours))

    def changed_the_old_way(self, chunk: Fields, six_bits: bool) -> Palette:
        """Runs of opaque colours, which Aseprite still writes when none is half clear."""
        colours, index = bytearray(self.colours), 0
        for _ in range(*chunk.take("H")):
            skipped, count = chunk.take("BB")
            first = index + skipped
            index = first + (count or SIZE)
            for entry in range(first, min(index, SIZE)):
                levels = [(v & 63) * 255 // 63 if six_bits else v for v in chunk.take("3B")]
                colours[4 * entry : 4 * entry + 4] = [*levels, 255]
            if index >= SIZE:
                break
        return Palette(self.clear_index, bytes(colours))

    def channels(self, indices: bytes, opaque: bool) -> list[bytes]:
        """The red, green, blue and alpha of these pixels."""
        colours = bytearray(self.colours)
        if not opaque:
            colours[4 * self.clear_index + 3] = 0
        return [indices.translate(colours[channel::4]) for channel in range(4)]
