"""Measure a figure from its pixels: its feet, its height and its blow."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import dist
from statistics import median_high, median_low

import pygame
from pygame import Mask, Rect

from ..art import Cell

SAMPLE = 6  # frames are enough to measure a clip by
MOST_COMPARED = 12  # frames of one clip


def body(cell: Cell) -> Rect:
    """Where the figure lies in its frame, less faint shadow and glow."""
    image, box = cell.trimmed()
    return (image.get_bounding_rect(128) or image.get_rect()).move(box.topleft)


def sample(cells: Sequence[Cell]) -> list[Cell]:
    spread = cells[:: len(cells) // (SAMPLE + 1) + 1]
    return [cell for cell in spread if not cell.is_blank()] or [cells[0]]


def height(cells: Sequence[Cell]) -> int:
    return median_low(body(cell).h for cell in sample(cells))


def feet(cells: Sequence[Cell]) -> tuple[int, int]:
    """On the ground, with as much of the figure to the left as to the right."""
    cells = sample(cells)
    return median_low(map(_middle, cells)), median_high(body(cell).bottom for cell in cells)


def reach(cells: Sequence[Cell], at_rest: Rect) -> tuple[int, int]:
    """How far a move goes beyond the figure at rest: to the left, and to the right."""
    whole = at_rest.unionall([box for box in map(body, cells) if box])
    return at_rest.left - whole.left, whole.right - at_rest.right


def striking_frame(cells: Sequence[Cell], direction: str | None = "right") -> int:
    """The first that reaches nearly as far ahead as any does. If none stands out, the middle."""
    boxes = [body(cell).move(-cell.size[0] // 2, -cell.size[1]) for cell in cells]
    ahead = {
        index: {"left": -box.left, "up": -box.top, "down": box.bottom}.get(
            direction or "", box.right
        )
        for index, box in enumerate(boxes)
        if box and (index or len(cells) < 3)  # the first frame of several is the wind-up
    }
    least, most = min(ahead.values(), default=0), max(ahead.values(), default=0)
    if most - least < 2:
        return len(cells) // 2
    return next(index for index, far in ahead.items() if far >= most - (most - least) / 5)


def jumps_about(cells: Sequence[Cell]) -> bool:
    """Whether it moves by half its size between two frames, as no idle or gait does."""
    boxes = [body(cell).move(-cell.size[0] // 2, -cell.size[1]) for cell in cells[:MOST_COMPARED]]
    return any(
        2 * dist(a.center, b.center) > max(*a.size, *b.size) for a, b in pairwise(boxes) if a and b
    )


def _middle(cell: Cell) -> int:
    """A sword or a tail moves this far less than it moves the middle of the box."""
    image, box = cell.trimmed()
    ink, column = pygame.mask.from_surface(image), Mask((1, box.h), fill=True)
    before = [0, *accumulate(ink.overlap_area(column, (x, 0)) for x in range(box.w))]
    return box.x + min(range(box.w + 1), key=lambda x: abs(2 * before[x] - before[-1]))
