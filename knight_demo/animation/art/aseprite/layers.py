"""Flatten Aseprite's layers into frames."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import pygame
from msgspec import Struct

from ....files import LoadError
from ..limits import DAMAGED, Tally, check_size
from .blending import Canvas, faded
from .palettes import Palette


class Layer(Struct, eq=False):
    order: int  # from the bottom
    shows: bool
    opacity: int
    is_background: bool
    group: Layer | None  # that is flattened by itself first
    fault: str  # why we cannot draw it


class Picture(Struct, eq=False):
    """Pixels as the file has them. Linked cels share one."""

    size: tuple[int, int]
    pixel_bytes: int
    data: memoryview
    compressed: bool

    def unpacked(self) -> bytes:
        length = self.size[0] * self.size[1] * self.pixel_bytes
        if self.compressed:
            try:
                data = zlib.decompressobj().decompress(self.data, length)  # and not a byte more
            except zlib.error:
                raise LoadError(DAMAGED) from None
        else:
            data = bytes(self.data[:length])
        if len(data) < length:
            raise LoadError(DAMAGED)
        return data


class Cel(NamedTuple):
    layer: Layer
    picture: Picture
    corner: tuple[int, int]
    opacity: int
    z_index: int  # how many layers later it is drawn


Frames = Sequence[tuple[list[Cel], Palette]]
# The cels and groups that each group holds, with their places in the order of drawing.
Members = dict[Layer | None, list[tuple[tuple[int, int], Cel | Layer]]]


def count_pixels(frames: Frames, size: tuple[int, int], tally: Tally) -> None:
    for cels, _ in frames:
        for cel in cels:
            check_size(*cel.picture.size)
        pixels = sum(cel.picture.size[0] * cel.picture.size[1] for cel in cels)
        groups = len(_by_group(cels)) - 1
        tally.count("chunks in Aseprite files", groups)  # each is as much work as a cel
        tally.count("pixels in layers", pixels + groups * size[0] * size[1])


def draw_frames(frames: Frames, size: tuple[int, int]) -> Iterator[pygame.Surface]:
    uses = Counter(cel.picture for cels, _ in frames for cel in cels)
    linked = cache(Picture.unpacked)

    def flattened(group: Layer | None, members: Members, palette: Palette) -> Canvas:
        canvas = Canvas(size)
        for _, item in sorted(members[group], key=lambda member: member[0]):
            if isinstance(item, Layer):
                pixels = flattened(item, members, palette).pixels
                canvas.draw(faded(pixels, item.opacity), size, (0, 0))
            else:
                picture = item.picture
                data = linked(picture) if uses[picture] > 1 else picture.unpacked()
                opacity = round(item.opacity * item.layer.opacity / 255)
                canvas.draw(faded(_rgba(data, item, palette), opacity), picture.size, item.corner)
        return canvas

    return (flattened(None, _by_group(cels), palette).image for cels, palette in frames)


def _by_group(cels: list[Cel]) -> Members:
    members: Members = {None: []}
    for cel in cels:
        place, group = (cel.layer.order + cel.z_index, cel.z_index), cel.layer.group
        item: Cel | Layer = cel
        while group and group not in members:
            members[group] = [(place, item)]
            place, item, group = (group.order, 0), group, group.group
        members[group].append((place, item))
    return members


def _rgba(data: bytes, cel: Cel, palette: Palette) -> bytes | bytearray:
    if cel.picture.pixel_bytes == 4:
        return data
    if cel.picture.pixel_bytes == 2:
        channels = [data[::2]] * 3 + [data[1::2]]
    else:
        channels = palette.channels(data, opaque=cel.layer.is_background)
    rgba = bytearray(4 * len(channels[0]))
    rgba[0::4], rgba[1::4], rgba[2::4], rgba[3::4] = channels
    return rgba
