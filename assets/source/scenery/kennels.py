"""Timber-framed kennels, built against the wall."""

from . import fittings, furniture, masonry, plants
from .canvas import Canvas
from .furniture import FOOT
from .masonry import BASE
from .palette import BLOOD, IRON, SLATE, STONE, WOOD, sprite

BAY = 42
EAVES = 70
SHEDS = ((1016, 3, WOOD), (1206, 2, SLATE))  # west end, bays, roof
LITTER = (  # where, what
    (1004, furniture.BUCKET),
    (1078, furniture.BONE),
    (1104, furniture.SKULL),
    (1184, furniture.BARREL),
    (1268, furniture.BONE),
    (1352, furniture.SACK),
)
STRAW = (1058, 1140, 1208, 1296)
WATCHERS = (1038, 1122, 1270)  # the dens with eyes in them
EYES = sprite("3..3", BLOOD)


def kennels(canvas: Canvas, left: int, right: int) -> None:
    for plan in SHEDS:
        shed(canvas, *plan)
    masonry.piers(canvas, left, right)
    for x in WATCHERS:
        canvas.stamp(EYES, x, BASE - 11)
    for x in STRAW:
        furniture.straw(canvas, x, FOOT, 11, 4)
    for x, thing in LITTER:
        canvas.stamp(thing, x, FOOT + 1)
    furniture.crate(canvas, 1358, FOOT, 15)
    plants.ivy(canvas, 1358, 72, 10, 26)


def shed(canvas: Canvas, left: int, bays: int, tiles: int) -> None:
    right = left + BAY * bays
    fittings.planks(canvas, canvas.box(left, EAVES, right, BASE - 30), WOOD + 1)
    canvas.block(canvas.box(left, BASE - 33, right, BASE - 30), WOOD + 3)
    for x in range(left + BAY // 2, right, BAY):
        den = masonry.archway(canvas, x, BASE - 24, 11, BASE)
        canvas.paint(den, STONE)
        canvas.paint(den & (((canvas.x - x) % 4 == 2) | (canvas.y == BASE - 16)), IRON + 1)
        canvas.shade(den & ((canvas.x - x) % 4 == 2) & (canvas.x < x + 4), 1)
    for x in range(left, right + 1, BAY):
        for end in (max(x - 12, left), min(x + 12, right)):
            canvas.block(canvas.line((x, EAVES + 15), (end, EAVES + 2), 2), WOOD + 3)
        canvas.block(canvas.box(x - 2, EAVES, x + 2, BASE), WOOD + 3)
    fittings.chain(canvas, left + BAY + 6, EAVES + 18, EAVES + 34)
    fittings.roof(canvas, left - 8, right + 8, EAVES - 15, EAVES, tiles)

    middle = (left + right) // 2
    for x in (left + BAY // 2, right - BAY // 2):
        fittings.lantern(canvas, x, EAVES, EAVES + 12)
    foot, apex = EAVES - 1, EAVES - 24
    gable = canvas.polygon((middle - 19, foot), (middle, apex), (middle + 19, foot))
    fittings.planks(canvas, gable)
    canvas.paint(canvas.arch(middle, EAVES - 13, 3, EAVES - 4), STONE)
    canvas.block(canvas.box(middle - 19, foot - 1, middle + 19, foot + 1), WOOD + 3)
    for side in (-1, 1):
        verge = canvas.line((middle + 21 * side, foot), (middle - 4 * side, apex - 4), 2)
        canvas.block(verge, WOOD + 3)
