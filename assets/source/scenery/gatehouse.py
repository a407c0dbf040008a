"""The gatehouse, cut open so that the path is seen to run through it."""

from knight_demo.world.level import GATE, GROUND

from ..pixels import shifted
from . import fittings, furniture, masonry, plants
from .canvas import Canvas, rim
from .masonry import BASE
from .palette import CLEAR, IRON, STONE, WOOD

LEFT, RIGHT = GATE - 70, GATE + 71
SPRING = GROUND - 94  # the near side stops at this row, clear of the top of a jump
BAYS = (GATE - 35, GATE + 35)
BAY_RADIUS = 21
VAULT = 14


def passage(canvas: Canvas) -> None:
    """The far side, behind the figures."""
    inside = canvas.box(LEFT, 0, RIGHT, BASE)
    canvas.shade(shifted(inside, -5, 0), -1)
    canvas.paint(inside, masonry.bond() - 1)
    canvas.shade(inside & (canvas.y < SPRING + 6), -1)
    for left in (LEFT, RIGHT - 14):
        canvas.block(canvas.box(left, 0, left + 14, BASE), masonry.bond(14, 8))
        canvas.block(canvas.box(left - 2, BASE - 10, left + 16, BASE), masonry.bond(14, 8))

    # The portcullis runs in a groove in the far jamb.
    canvas.shade(canvas.box(GATE - 11, 0, GATE + 6, BASE), -1)
    canvas.block(canvas.box(GATE + 6, 0, GATE + 14, BASE), masonry.bond(14, 8))
    canvas.paint(canvas.box(GATE + 7, 0, GATE + 10, BASE), STONE)
    sill = canvas.line((GATE + 8, BASE), (GATE - 10, GROUND + 2), 2)
    canvas.block(sill, IRON + 1)

    winch = BAYS[0] + 9
    fittings.chain(canvas, winch + 6, VAULT, BASE - 14)
    for foot in (winch - 8, winch + 9):
        canvas.block(canvas.line((winch, BASE - 14), (foot, BASE), 3), WOOD + 2)
    furniture.wheel(canvas, winch, BASE - 14, 7)
    fittings.banner(canvas, BAYS[1], VAULT + 12, 28)
    canvas.stamp(furniture.BARREL, BAYS[1] + 11, furniture.FOOT)
    canvas.stamp(fittings.SHIELD, BAYS[1], BASE - 20)


def upper_floor(canvas: Canvas) -> None:
    """The near side, which the figures pass under and the portcullis rises into."""
    masonry.build(canvas, canvas.box(LEFT, 0, RIGHT, SPRING))
    masonry.build(canvas, canvas.box(LEFT - 3, 0, RIGHT + 3, 4))
    masonry.corbels(canvas, LEFT - 3, RIGHT + 3, 4)
    for x in BAYS:
        opening = masonry.archway(canvas, x, VAULT, BAY_RADIUS, SPRING)
        canvas.paint(opening, CLEAR)
    for x in (LEFT + 7, GATE, RIGHT - 7):
        half = 15 if x == GATE else 9
        canvas.block(canvas.box(x - half, SPRING - 4, x + half, SPRING), STONE + 4)
    canvas.shade(rim(canvas.solid, 0, 1), -2)
    plants.ivy(canvas, LEFT + 6, 6, 7, 18)
