"""The keep's forecourt, and the terrace beyond it where the beacon stands."""

from knight_demo.world.level import BEACON, EAST_WALL, WIDTH

from . import fittings, furniture, masonry, plants
from .canvas import Canvas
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
        furniture.statue(canvas, DOOR + 64 * side)
    fittings.lit_window(canvas, DOOR, 26, height=19)
    for x in (left, east):
        masonry.tower(canvas, x, x + 36, -8)
        masonry.arrow_slit(canvas, x + 19, 24)
        masonry.ledge(canvas, x - 1, x + 37, 52)
        masonry.arrow_slit(canvas, x + 19, 66)

    shrine(canvas)
    masonry.piers(canvas, east, WIDTH)
    masonry.tower(canvas, EAST_WALL - 16, WIDTH + 20, 20)
    fittings.lit_window(canvas, EAST_WALL + 6, 46)
    plants.ivy(canvas, EAST_WALL - 12, 34, 7, 44)
    plants.ivy(canvas, east + 50, 72, 10, 26)


def shrine(canvas: Canvas) -> None:
    """A gabled niche, dark so that the beacon's fire will tell against it."""
    fittings.gable(canvas, BEACON, 30, apex=38, shoulder=58)
    canvas.shade(masonry.archway(canvas, BEACON, 54, 19, BASE, point=9), -1)
    canvas.stamp(fittings.CROWN, BEACON, 49)
    for half, top in ((24, BASE - 4), (31, BASE - 1)):
        canvas.block(canvas.box(BEACON - half, top, BEACON + half + 1, top + 3), STONE + 5)
