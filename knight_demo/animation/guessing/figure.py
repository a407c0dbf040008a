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
    """The first with nearly as much ink out in front as any. If none stands out, the middle."""
    turn = {"left": 180, "up": -90, "down": 90}.get(direction or "", 0)
    drawn = {index: _turned(cell, turn) for index, cell in enumerate(cells) if not cell.is_blank()}
    fronts = [x + ink.get_size()[0] for ink, x in drawn.values()]
    if max(fronts, default=0) - min(fronts, default=0) < 2:
        return len(cells) // 2
    ahead = {
        index: ink.overlap_area(Mask(ink.get_size(), fill=True), (max(min(fronts) - x, 0), 0))
        for index, (ink, x) in drawn.items()
        if index or len(drawn) < 3  # the first frame of several is the wind-up
    }
    return next(index for index, count in ahead.items() if count >= 0.7 * max(ahead.values()))


def strides(cells: Sequence[Cell]) -> bool:
    """Whether its legs move between most frames."""
    legs = body(cells[0])
    legs = Rect(0, legs.bottom - legs.h // 5, cells[0].size[0], legs.h // 5)
    masks = [pygame.mask.from_surface(cell.pixels.subsurface(legs)) for cell in cells]
    moved = [
        a.overlap_area(b, (0, 0)) < 0.85 * max(a.count(), b.count()) for a, b in pairwise(masks)
    ]
    return sum(moved) > 0.6 * len(moved)


def is_down(cell: Cell, at_rest: Cell) -> bool:
    """Whether the figure lies on the ground, or has all but faded."""
    ink, usual = (pygame.mask.from_surface(c.trimmed()[0]).count() for c in (cell, at_rest))
    return body(cell).h < 0.6 * body(at_rest).h or ink < usual / 3


def is_white(cell: Cell) -> bool:
    return min(pygame.transform.average_color(cell.trimmed()[0], consider_alpha=True)[:3]) > 220


def jumps_about(cells: Sequence[Cell]) -> bool:
    """Whether it moves by half its size between two frames, as no idle or gait does."""
    boxes = [body(cell).move(-cell.size[0] // 2, -cell.size[1]) for cell in cells[:MOST_COMPARED]]
    return any(
        2 * dist(a.center, b.center) > max(*a.size, *b.size) for a, b in pairwise(boxes) if a and b
    )


def _turned(cell: Cell, degrees: int) -> tuple[Mask, int]:
    """Its ink, turned about the bottom centre so that ahead is right, and the x of its left."""
    image, box = cell.trimmed()
    box = box.move(-cell.size[0] // 2, -cell.size[1])
    x = {0: box.left, 180: -box.right, 90: box.top, -90: -box.bottom}[degrees]
    return pygame.mask.from_surface(pygame.transform.rotate(image, degrees)), x


def _middle(cell: Cell) -> int:
    """A sword or a tail moves this far less than it moves the middle of the box."""
    image, box = cell.trimmed()
    ink, column = pygame.mask.from_surface(image), Mask((1, box.h), fill=True)
    before = [0, *accumulate(ink.overlap_area(column, (x, 0)) for x in range(box.w))]
    return box.x + min(range(box.w + 1), key=lambda x: abs(2 * before[x] - before[-1]))
