"""The keep's forecourt, and the terrace beyond it where the beacon stands."""

from knight_demo.world.level import BEACON, EAST_WALL, WIDTH

from . import fittings, masonry, plants
from .canvas import Canvas
from .cloister import statue
from .masonry import BASE
from .palette import STONE

DOOR = 1900
KEEP_HALF = 84


def keep(canvas: Canvas, left: int) -> None:
    west, east = DOOR - KEEP_HALF, DOOR + KEEP_HALF
    masonry.curtain_wall(canvas, east, WIDTH)
    masonry.curtain_wall(canvas, west, east, top=10)
    masonry.corbels(canvas, west, east, 16)
    masonry.ledge(canvas, west, east, 52)
    masonry.archway(canvas, DOOR, 58, 25, BASE, point=6)
    fittings.door(canvas, DOOR, 64, 19, point=6)
    for side in (-1, 1):
        fittings.lit_window(canvas, DOOR + 12 * side, 29, height=16)
        fittings.banner(canvas, DOOR + 64 * side, 26, 46)
        masonry.archway(canvas, DOOR + 64 * side, 84, 9, BASE, point=3)
        statue(canvas, DOOR + 64 * side)
    fittings.lit_window(canvas, DOOR, 26, height=19)
    for x in (left, east):
        masonry.tower(canvas, x, x + 36, -4)
        for top in (26, 62):
            masonry.arrow_slit(canvas, x + 19, top)

    shrine(canvas)
    masonry.piers(canvas, east, WIDTH)
    masonry.tower(canvas, EAST_WALL - 16, WIDTH + 20, 20)
    fittings.lit_window(canvas, EAST_WALL + 6, 46)
    plants.ivy(canvas, EAST_WALL - 12, 34, 7, 44)
    plants.ivy(canvas, east + 48, 69, 10, 26)


def shrine(canvas: Canvas) -> None:
    """A gabled niche, dark so that the beacon's fire will tell against it."""
    left, right, shoulder, apex = BEACON - 30, BEACON + 31, 58, 38
    front = canvas.polygon(
        (left, BASE), (left, shoulder), (BEACON, apex), (right, shoulder), (right, BASE)
    )
    masonry.build(canvas, front)
    for x in (left - 2, right + 1):
        canvas.block(canvas.line((x, shoulder + 1), (BEACON, apex), 3), STONE + 5)
    canvas.shade(masonry.archway(canvas, BEACON, 54, 19, BASE, point=9), -1)
    canvas.stamp(fittings.CROWN, BEACON, 49)
    for half, top in ((24, BASE - 4), (31, BASE - 1)):
        canvas.block(canvas.box(BEACON - half, top, BEACON + half + 1, top + 3), STONE + 5)
