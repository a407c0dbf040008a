"""A length of wall that a siege has broken, with the valley showing through."""

from random import Random

from . import furniture, masonry, plants
from .canvas import Canvas, rim
from .masonry import BASE, WALL_TOP
from .noise import wander
from .palette import CLEAR, STONE, WOOD

BREACHES = ((700, 44, 36), (884, 54, 40))  # middle, half width, depth
BROKEN_TOWER = (762, 818)


def ruin(canvas: Canvas, left: int, right: int) -> None:
    masonry.curtain_wall(canvas, left, right)
    width = canvas.x.size
    # Whole stones fall, so each break steps from course to course.
    course, stone = canvas.y // 6, (canvas.x + canvas.y // 6 * 4) // 7 * 7
    ragged = wander(width + 120, 8, (9, 4))[stone]
    for x, reach, depth in BREACHES:
        across = (stone - x) / reach
        gap = course * 6 < WALL_TOP - 6 + depth * (1 - across * across) + ragged
        gap &= abs(across) < 1.1
        canvas.paint(gap, CLEAR)
        canvas.paint(rim(~gap, 0, -1) & canvas.solid, STONE + 6)

    west, east = BROKEN_TOWER
    shell = canvas.box(west, 0, east, BASE) & (course * 6 > 20 + (stone - west) * 0.5 + ragged)
    canvas.shade(canvas.box(west - 4, 0, west, BASE), -1)
    masonry.build(canvas, shell)
    canvas.shade(shell & (canvas.x < west + 12 + course % 2 * 3), -1)
    masonry.plinth(canvas, west - 1, east + 1)
    canvas.paint(masonry.archway(canvas, west + 17, 40, 4, 57, point=3), CLEAR)
    canvas.block(canvas.line((east - 16, 44), (east + 8, 33), 2), WOOD + 2)
    masonry.piers(canvas, left, west)
    masonry.piers(canvas, east, right)

    plants.bare_tree(canvas, 908, BASE, 104, seed=4)
    canvas.block(canvas.line((672, BASE - 1), (706, 92), 3), WOOD + 2)
    for x, reach in ((690, 30), (736, 14), (862, 30), (934, 16)):
        rubble(canvas, x, reach)
    furniture.wheel(canvas, 612, BASE - 7, 7)
    for x, top, reach, length in ((766, 28, 6, 50), (612, 68, 12, 28), (826, 70, 9, 30)):
        plants.ivy(canvas, x, top, reach, length)
    for x in (654, 812, 956):
        plants.foliage(canvas, x, BASE - 4, 12, 6)
    plants.grass(canvas, left, right, BASE + 1, 50)


def rubble(canvas: Canvas, x: int, reach: int) -> None:
    rng = Random(x)
    for layer in range(reach // 9, -1, -1):
        spread = reach - layer * 8
        for middle in range(x - spread, x + spread, 8):
            half, y, tilt = rng.randint(3, 5), BASE + 1 - layer * 4, rng.randint(-2, 2)
            west, east = middle - half, middle + half
            corners = (west, y), (west + 1, y - 5 + tilt), (east - 1, y - 5 - tilt), (east, y)
            canvas.block(canvas.polygon(*corners), STONE + rng.randint(3, 4))
