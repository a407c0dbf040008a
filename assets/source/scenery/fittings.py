"""What is fixed to the walls: doors, windows, roofs, banners and chains."""

import numpy as np

from ..pixels import Mask, shifted
from .canvas import Canvas, rim
from .masonry import BASE, archway, build, ledge, plinth, reveal
from .palette import CLOTH, FIRE, GOLD, IRON, STONE, WOOD, sprite

CROWN = sprite("3..3..4 3.333.4 2333334 2333334 ....... 2233334", GOLD)
DOOR_RING = sprite(".3. 3.3 2.3 .2.", IRON)
LANTERN = sprite("..2.. .122. 11223 1cdc2 1ded2 1cdc2 11122 ..1..", IRON, FIRE)
LINK = sprite(".3. 2.3 2.3 .2.", IRON)
SHIELD = sprite(
    """
    111112222
    0bbb1ccc2
    0bbb1ccc2
    011111222
    0bbb1bbb1
    0bbb1bbb1
    .0bb1bb1.
    .0bb1bb1.
    ..0b1b1..
    ...001...
    """,
    GOLD,
    CLOTH,
)


def planks(canvas: Canvas, shape: Mask, ink: int = WOOD + 2) -> None:
    canvas.paint(shape, ink)
    canvas.shade(shape & (canvas.x % 4 == 0), -1)
    canvas.shade(shape & (canvas.x % 4 == 3) & ((canvas.y + canvas.x * 5) % 17 < 8), 1)


def door(canvas: Canvas, x: int, top: int, radius: int, point: int = 0) -> None:
    opening = archway(canvas, x, top, radius, BASE, point)
    planks(canvas, opening)
    for y in range(BASE - 9, top + 6, -16):
        strap = opening & (canvas.y >= y) & (canvas.y < y + 2)
        canvas.block(strap, IRON + 1)
        canvas.shade(strap & (canvas.y == y) & (canvas.x % 4 == 2), 1)
    canvas.paint(opening & (canvas.x == x), WOOD)
    for side in (-3, 3):
        canvas.stamp(DOOR_RING, x + side, BASE - 14)
    reveal(canvas, opening)


def lit_window(canvas: Canvas, x: int, top: int, radius: int = 3, height: int = 13) -> None:
    bottom = top + height
    glass = archway(canvas, x, top, radius, bottom, point=2)
    canvas.paint(glass, FIRE + 2)
    canvas.paint(glass & (canvas.y > top + height // 3), FIRE + 3)
    canvas.paint(glass & (canvas.y == bottom - 2), FIRE + 4)
    canvas.paint(rim(glass, 1, -1), FIRE)
    canvas.paint(glass & ((canvas.x == x) | (canvas.y == top + height // 2)), WOOD + 1)
    ledge(canvas, x - radius - 3, x + radius + 4, bottom)


def roof(canvas: Canvas, left: int, right: int, ridge: int, eaves: int, ramp: int) -> None:
    """A hipped roof of staggered tiles."""
    hip = (eaves - ridge) * 0.7
    shape = canvas.polygon((left, eaves), (left + hip, ridge), (right - hip, ridge), (right, eaves))
    canvas.shade(shifted(shape, 0, 4), -1)
    canvas.shade(shifted(shape, 0, 2), -1)
    course, row = np.divmod(canvas.y - ridge, 3)
    tile, column = np.divmod(canvas.x + course * 3, 5)
    canvas.paint(shape, ramp + 2)
    canvas.shade(shape & ((tile * tile + course * 7) % 11 < 3) & (row < 2), 1)
    canvas.shade(shape & ((row == 2) & (column != 2) | (row == 1) & (column == 0)), -1)
    canvas.paint(rim(shape, 0, -1), ramp + 5)
    canvas.paint(rim(shape, 0, 1), ramp + 3)


def banner(canvas: Canvas, x: int, top: int, length: int) -> None:
    off = abs(canvas.x - x)
    cloth = canvas.box(x - 6, top, x + 7, top + length) & (canvas.y < top + length - 6 + off)
    canvas.block(cloth, CLOTH + 2)
    canvas.shade(cloth & ((canvas.x < x - 4) | (canvas.y < top + 2)), -1)
    canvas.shade(cloth & (canvas.x == x + 3) & (canvas.y > top + 15), 1)
    canvas.shade(cloth & (canvas.x == x - 2) & (canvas.y > top + 17), -1)
    canvas.paint(shifted(rim(cloth, 0, 1), 0, -2), GOLD + 2)
    canvas.paint(canvas.box(x - 8, top - 1, x + 9, top), GOLD + 2)
    canvas.stamp(CROWN, x, top + 13)


def lantern(canvas: Canvas, x: int, top: int, bottom: int) -> None:
    canvas.paint(canvas.box(x, top, x + 1, bottom), IRON + 2)
    canvas.stamp(LANTERN, x, bottom)


def gable(canvas: Canvas, x: int, half: int, apex: int, shoulder: int) -> None:
    """A stone front that rises to a point, under a coping."""
    left, right = x - half, x + half + 1
    corners = (left, BASE), (left, shoulder), (x, apex), (right, shoulder), (right, BASE)
    front = canvas.polygon(*corners)
    canvas.shade(shifted(front, -4, 0), -1)
    build(canvas, front)
    plinth(canvas, left, right)
    for end in (left - 2, right + 1):
        canvas.block(canvas.line((end, shoulder + 1), (x, apex), 3), STONE + 5)


def chain(canvas: Canvas, x: int, top: int, bottom: int) -> None:
    canvas.paint(canvas.box(x, top, x + 1, bottom), IRON + 2)
    for y in range(top + 5, bottom + 1, 5):
        canvas.paint(canvas.box(x, y - 3, x + 1, y - 1), STONE)
        canvas.stamp(LINK, x, y)
