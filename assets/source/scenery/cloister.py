"""A covered walk on either side of a chapel."""

import numpy as np

from . import fittings, furniture, masonry, plants
from .canvas import Canvas, rim
from .masonry import BASE
from .palette import CLEAR, CLOTH, FIRE, GOLD, SLATE, STONE, sprite

BAY = 30
EAVES = 68
CHAPEL = 1580
CHAPEL_HALF = 50
ROSE_ROW, ROSE_RADIUS = 46, 13
PANES = (  # the rose's glass: middle, radius squared, ink
    (10, 4, 5, CLOTH + 4),
    (10, 4, 1, FIRE + 1),
    (5, 0, 2, GOLD + 3),
    (7, 0, 1, GOLD + 4),
    (4, 4, 1, GOLD + 3),
    (5, 5, 1, GOLD + 4),
    (0, 0, 5, FIRE + 2),
    (0, 0, 1, FIRE + 4),
)
BELL = sprite("..2.. .123. .123. .123. 11234 ..1..", GOLD)
CANDLES = sprite("..c... ..e... ..3..c c.3..e e.2..3 3.2..2 2.2..2", GOLD + 1, FIRE)


def cloister(canvas: Canvas, left: int, right: int) -> None:
    walk(canvas, left, CHAPEL - CHAPEL_HALF)
    walk(canvas, CHAPEL + CHAPEL_HALF, right)
    chapel(canvas)
    for x, reach, length in ((left + 16, 12, 26), (1498, 9, 16), (1690, 15, 22)):
        plants.ivy(canvas, x, EAVES - 2, reach, length)


def walk(canvas: Canvas, left: int, right: int) -> None:
    masonry.build(canvas, canvas.box(left, EAVES, right, BASE))
    for bay, x in enumerate(range(left + BAY // 2, right, BAY)):
        opening = masonry.archway(canvas, x, EAVES + 10, 11, BASE, point=5)
        if bay % 2:
            furniture.statue(canvas, x)
            canvas.stamp(CANDLES, x + 6, BASE + 1)
        else:
            canvas.paint(opening & (canvas.y < BASE - 14), CLEAR)
            canvas.paint(rim(opening, 2, -2), STONE + 1)
            masonry.ledge(canvas, x - 11, x + 12, BASE - 15)
    for x in range(left, right + 1, BAY):
        column(canvas, x, EAVES + 24)
    fittings.roof(canvas, left - 6, right + 6, EAVES - 12, EAVES, SLATE)


def column(canvas: Canvas, x: int, top: int) -> None:
    canvas.paint(canvas.box(x - 3, top, x + 4, BASE), STONE + 1)
    canvas.block(canvas.box(x - 2, top, x + 3, BASE), STONE + 4)
    canvas.shade(canvas.box(x - 2, top, x, BASE), -1)
    for y, half in ((top + 2, 3), (top, 5), (BASE - 5, 3), (BASE - 3, 4)):
        canvas.block(canvas.box(x - half, y, x + half + 1, y + 3), STONE + 4)


def chapel(canvas: Canvas) -> None:
    apex = 16
    fittings.gable(canvas, CHAPEL, CHAPEL_HALF, apex, shoulder=54)
    masonry.build(canvas, canvas.arch(CHAPEL, 2, 6, apex + 6, point=8))
    canvas.paint(canvas.arch(CHAPEL, 8, 3, apex + 2), CLEAR)
    canvas.stamp(BELL, CHAPEL, 14)
    masonry.ledge(canvas, CHAPEL - CHAPEL_HALF, CHAPEL + CHAPEL_HALF + 1, EAVES - 3)
    fittings.door(canvas, CHAPEL, 78, 13, point=7)
    rose_window(canvas)


def rose_window(canvas: Canvas) -> None:
    x, y, radius = CHAPEL, ROSE_ROW, ROSE_RADIUS
    canvas.block(canvas.ellipse(x, y, radius + 2, radius + 2), STONE + 4)
    canvas.paint(canvas.ellipse(x, y, radius, radius), STONE + 1)
    across, down = abs(canvas.x - x), abs(canvas.y - y)
    # One eighth of the tracery, mirrored into the whole.
    long, short = np.maximum(across, down), np.minimum(across, down)
    for along, aside, size, ink in PANES:
        canvas.paint((long - along) ** 2 + (short - aside) ** 2 <= size, ink)
