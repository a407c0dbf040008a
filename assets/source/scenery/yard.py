"""The safe yard where the knight starts."""

from knight_demo.world.level import START

from . import fittings, furniture, masonry, plants
from .canvas import Canvas
from .furniture import FOOT
from .masonry import BASE, WALL_TOP

TOWER_EDGE = 44
CROWN = (  # the oak's clumps of leaves: middle, row, half width, half height
    (432, 30, 17, 8),
    (408, 28, 15, 7),
    (388, 36, 16, 7),
    (441, 44, 15, 8),
    (418, 41, 15, 7),
    (376, 48, 13, 6),
    (396, 50, 10, 5),
    (432, 56, 14, 6),
)
IVY = (  # middle, top, half width, length
    (37, 33, 6, 40),
    (55, WALL_TOP + 1, 8, 18),
    (226, WALL_TOP + 1, 8, 14),
    (310, WALL_TOP + 1, 6, 20),
    (392, WALL_TOP - 1, 14, 20),
)
BARRELS = ((47, FOOT), (60, FOOT), (53, FOOT - 14), (300, FOOT))
ARCHES = ((START, 18), (START + 47, 18), (235, 12), (297, 12), (366, 18), (413, 18))  # and radius


def yard(canvas: Canvas, right: int) -> None:
    plants.bare_tree(canvas, 408, BASE - 12, 84, seed=2)
    for clump in CROWN:
        plants.foliage(canvas, *clump)
    masonry.curtain_wall(canvas, TOWER_EDGE, right)
    for x, radius in ARCHES:
        masonry.archway(canvas, x, 104 - radius, radius, BASE)
    masonry.piers(canvas, TOWER_EDGE, right)

    masonry.tower(canvas, -16, TOWER_EDGE, 20)
    fittings.door(canvas, 18, 84, 10, point=3)
    fittings.lit_window(canvas, 20, 46)

    for patch in IVY:
        plants.ivy(canvas, *patch)
    for x, y in BARRELS:
        canvas.stamp(furniture.BARREL, x, y)
    furniture.weapon_rack(canvas, START + 47)
    furniture.well(canvas, 266)
    furniture.archery_butt(canvas, 235)
    furniture.hay_cart(canvas, 384)
    furniture.crate(canvas, 414, FOOT, 14)
    for x in (291, 433):
        canvas.stamp(furniture.SACK, x, FOOT)
