"""Timber-framed kennels, built against the wall."""

from . import fittings, furniture, masonry, plants
from .canvas import Canvas
from .furniture import FOOT
from .masonry import BASE
from .palette import CLOTH, FIRE, IRON, STONE, WOOD, sprite

BAY = 42
BAYS = 3
EAVES = 70
SHEDS = (1016, 1186)
EYES = sprite("1..1", FIRE)


def kennels(canvas: Canvas, left: int, right: int) -> None:
    masonry.curtain_wall(canvas, left, right)
    for x in SHEDS:
        shed(canvas, x)
    masonry.piers(canvas, left, right)
    for x in (1038, 1124, 1248):
        canvas.stamp(EYES, x, BASE - 11)
    for x in (1058, 1140, 1230, 1300):
        furniture.straw(canvas, x, FOOT, 11, 4)
    for x, thing in (
        (1004, furniture.BUCKET),
        (1084, furniture.BONE),
        (1108, furniture.SKULL),
        (1181, furniture.BARREL),
        (1268, furniture.BONE),
        (1352, furniture.SACK),
    ):
        canvas.stamp(thing, x, FOOT + 1)
    furniture.crate(canvas, 1358, FOOT, 15)
    plants.ivy(canvas, 1362, 70, 10, 26)


def shed(canvas: Canvas, left: int) -> None:
    right = left + BAY * BAYS
    fittings.planks(canvas, canvas.box(left, EAVES, right, BASE - 30))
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
    fittings.roof(canvas, left - 8, right + 8, EAVES - 15, EAVES, CLOTH)

    middle = (left + right) // 2
    foot, apex = EAVES - 1, EAVES - 24
    gable = canvas.polygon((middle - 19, foot), (middle, apex), (middle + 19, foot))
    fittings.planks(canvas, gable)
    canvas.paint(canvas.arch(middle, EAVES - 13, 3, EAVES - 4), STONE)
    canvas.block(canvas.box(middle - 19, foot - 1, middle + 19, foot + 1), WOOD + 3)
    for side in (-1, 1):
        verge = canvas.line((middle + 21 * side, foot), (middle - 4 * side, apex - 4), 2)
        canvas.block(verge, WOOD + 3)
