"""One picture of a clip, at any size."""

from __future__ import annotations

from functools import cached_property
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from .art import Cell


class Look(NamedTuple):
    image: Surface  # trimmed
    box: Rect  # where it goes, from the anchor


class Frame:
    def __init__(self, cell: Cell, anchor: tuple[int, int], mirrored: bool = False) -> None:
        self.cell, self.anchor, self.mirrored = cell, anchor, mirrored

    @cached_property
    def mirror(self) -> Frame:
        return Frame(self.cell, self.anchor, not self.mirrored)

    def look(self, scale: float = 1) -> Look:
        """Made afresh. `Character.looks` keeps them."""
        image, box = self._trimmed
        box = scaled(box, scale)
        if box.size != image.get_size():
            image = _resized(image, box.size, scale)
        if self.mirrored:
            return Look(pygame.transform.flip(image, True, False), mirrored(box))
        return Look(image, box)

    def from_anchor(self, box: Rect | tuple[int, int, int, int]) -> Rect:
        """A box that is given from the untrimmed frame's corner."""
        return Rect(box).move(-self.anchor[0], -self.anchor[1])

    @cached_property
    def _trimmed(self) -> Look:
        image, box = self.cell.trimmed()
        return Look(image, self.from_anchor(box))


def mirrored(box: Rect) -> Rect:
    """About the anchor."""
    return Rect(-box.right, box.top, box.w, box.h)


def scaled(box: Rect, scale: float) -> Rect:
    """About the anchor. Edges are rounded, not sizes, so boxes that meet still do."""
    left, top = round(box.left * scale), round(box.top * scale)
    return Rect(left, top, round(box.right * scale) - left, round(box.bottom * scale) - top)


def _resized(image: Surface, size: tuple[int, int], scale: float) -> Surface:
    if round(scale, 9) % 1 == 0 or 0 in size:
        return pygame.transform.scale(image, size)
    # Smoothing mixes in the colour of clear pixels, so give them one that leaves no dark rim.
    red, green, blue, _ = pygame.transform.average_color(image, consider_alpha=True)
    clear = pygame.mask.from_surface(image, threshold=0)
    tinted = clear.to_surface(image.copy(), setcolor=None, unsetcolor=(red, green, blue, 0))
    return pygame.transform.smoothscale(pygame.transform.scale_by(tinted, ceil(scale)), size)
