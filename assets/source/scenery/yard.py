"""The safe yard where the knight starts."""

from knight_demo.world.level import START

from . import fittings, furniture, masonry, plants
from .canvas import Canvas
from .furniture import FOOT
from .masonry import BASE, WALL_TOP

TOWER_EDGE = 44


def yard(canvas: Canvas, right: int) -> None:
    for x, y, half_width, half_height in (
        (424, 36, 24, 12),
        (396, 46, 22, 10),
        (436, 54, 24, 12),
        (404, 62, 26, 9),
        (372, 63, 14, 7),
    ):
        plants.foliage(canvas, x, y, half_width, half_height)
    masonry.curtain_wall(canvas, TOWER_EDGE, right)
    # The knight's first pose is framed by the first of these.
    for x in (START, START + 44, 244, 288, 368, 412):
        masonry.archway(canvas, x, 86, 14, BASE)
    masonry.piers(canvas, TOWER_EDGE, right)

    masonry.tower(canvas, -16, TOWER_EDGE, 20)
    fittings.door(canvas, 18, 84, 10, point=3)
    fittings.lit_window(canvas, 20, 46)

    for x, top, reach, length in (
        (40, 32, 6, 34),
        (54, WALL_TOP - 2, 9, 24),
        (222, WALL_TOP - 1, 11, 22),
        (346, WALL_TOP - 2, 9, 30),
        (392, WALL_TOP - 3, 18, 18),
    ):
        plants.ivy(canvas, x, top, reach, length)
    for x, y in ((47, FOOT), (60, FOOT), (53, FOOT - 14), (305, FOOT)):
        canvas.stamp(furniture.BARREL, x, y)
    furniture.weapon_rack(canvas, START + 44)
    furniture.well(canvas, 266)
    furniture.archery_butt(canvas, 226)
    furniture.hay_cart(canvas, 384)
    furniture.crate(canvas, 414, FOOT, 14)
    canvas.stamp(furniture.SACK, 433, FOOT)
