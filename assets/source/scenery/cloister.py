"""A covered walk on either side of a chapel."""

from ..pixels import shifted
from . import fittings, masonry, plants
from .canvas import Canvas, grown
from .masonry import BASE
from .palette import CLEAR, CLOTH, GOLD, SLATE, STONE, sprite

BAY = 30
EAVES = 68
CHAPEL = 1580
CHAPEL_HALF = 50
ROSE_ROW, ROSE_RADIUS = 46, 13
BELL = sprite("..2.. .123. .123. .123. 11234 ..1..", GOLD)
STATUE = sprite(
    """
    .....455.....
    ....44556....
    ...3421156...
    ...3412256...
    ...3412356...
    ...3441455...
    ..334444556..
    .33443345556.
    .33444564556.
    .23344564556.
    .23444554455.
    .23455224555.
    .22344234452.
    .22334244352.
    ..2234344352.
    ..2334344452.
    ..2334344452.
    ..2324344352.
    ..2324344355.
    ..2324344355.
    ..2324344345.
    .22324343345.
    .223243434455
    2233243434455
    """,
    STONE,
)


def cloister(canvas: Canvas, left: int, right: int) -> None:
    walk(canvas, left, CHAPEL - CHAPEL_HALF)
    walk(canvas, CHAPEL + CHAPEL_HALF, right)
    chapel(canvas)
    for x, reach, length in ((left + 16, 12, 26), (1498, 9, 16), (1690, 15, 22)):
        plants.ivy(canvas, x, EAVES - 4, reach, length)


def walk(canvas: Canvas, left: int, right: int) -> None:
    masonry.build(canvas, canvas.box(left, EAVES, right, BASE))
    for bay, x in enumerate(range(left + BAY // 2, right, BAY)):
        opening = masonry.archway(canvas, x, EAVES + 10, 11, BASE, point=5)
        canvas.shade(opening, -1)
        if bay % 2:
            statue(canvas, x)
        else:
            canvas.paint(grown(canvas.arch(x, EAVES + 19, 3, BASE - 17, point=3)), STONE + 3)
            canvas.paint(canvas.arch(x, EAVES + 19, 3, BASE - 17, point=3), CLEAR)
    for x in range(left, right + 1, BAY):
        column(canvas, x, EAVES + 24)
    fittings.roof(canvas, left - 6, right + 6, EAVES - 12, EAVES, SLATE)


def column(canvas: Canvas, x: int, top: int) -> None:
    canvas.paint(canvas.box(x - 3, top, x + 4, BASE), STONE + 1)
    canvas.block(canvas.box(x - 2, top, x + 3, BASE), STONE + 4)
    canvas.shade(canvas.box(x - 2, top, x, BASE), -1)
    for y, half in ((top + 2, 3), (top, 5), (BASE - 5, 3), (BASE - 3, 4)):
        canvas.block(canvas.box(x - half, y, x + half + 1, y + 3), STONE + 4)


def statue(canvas: Canvas, x: int) -> None:
    canvas.stamp(STATUE, x, BASE - 7)
    canvas.block(canvas.box(x - 7, BASE - 7, x + 8, BASE), STONE + 3)


def chapel(canvas: Canvas) -> None:
    left, right, shoulder, apex = CHAPEL - CHAPEL_HALF, CHAPEL + CHAPEL_HALF + 1, 54, 16
    front = canvas.polygon(
        (left, BASE), (left, shoulder), (CHAPEL, apex), (right, shoulder), (right, BASE)
    )
    canvas.shade(shifted(front, -4, 0), -1)
    masonry.build(canvas, front)
    for x in (left - 2, right + 1):
        canvas.block(canvas.line((x, shoulder + 1), (CHAPEL, apex), 3), STONE + 5)
    masonry.build(canvas, canvas.arch(CHAPEL, 2, 6, apex + 6, point=8))
    canvas.paint(canvas.arch(CHAPEL, 8, 3, apex + 2), CLEAR)
    canvas.stamp(BELL, CHAPEL, 14)
    masonry.plinth(canvas, left, right)
    masonry.ledge(canvas, left, right, EAVES - 3)
    fittings.door(canvas, CHAPEL, 78, 13, point=7)
    rose_window(canvas)


def rose_window(canvas: Canvas) -> None:
    x, y, radius = CHAPEL, ROSE_ROW, ROSE_RADIUS
    canvas.block(canvas.ellipse(x, y, radius + 2, radius + 2), STONE + 4)
    canvas.paint(canvas.ellipse(x, y, radius, radius), STONE + 1)
    for dx, dy, ramp in ((9, 0, SLATE + 1), (0, 9, SLATE + 1), (6, 6, CLOTH), (6, -6, CLOTH)):
        for side in (-1, 1):
            petal = (x + dx * side, y + dy * side)
            canvas.paint(canvas.ellipse(*petal, 2.4, 2.4), ramp + 3)
            canvas.paint(canvas.ellipse(*petal, 1, 1), ramp + 4)
    canvas.paint(canvas.ellipse(x, y, 4, 4), GOLD + 3)
    canvas.paint(canvas.ellipse(x, y, 2, 2), GOLD + 4)
