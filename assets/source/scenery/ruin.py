"""A length of wall that a siege has broken, with the valley showing through."""

from random import Random

from knight_demo.world.level import WIDTH

from ..pixels import Mask
from . import furniture, masonry, plants
from .canvas import Canvas, grown, rim
from .masonry import BASE, COURSE, WALL_TOP
from .noise import Field, wander
from .palette import CLEAR, STONE, WOOD, sprite

BREACHES = ((704, 46, 36), (884, 60, 38))  # middle, half width, depth
BROKEN_TOWER = (762, 818)  # west and east sides
HEAPS = ((700, 28), (740, 10), (858, 22), (936, 14))  # middle, half width
BUSHES = (652, 814, 962)
IVY = ((767, 22, 4, 60), (610, 72, 12, 28), (952, 72, 6, 26))  # middle, top, half width, length
ROCKS = tuple(
    sprite(text, STONE)
    for text in (
        ".555555566. 34444444455 34444444444 33444344444 23333333333 .111111111.",
        "......566. ...5554455 5554444444 3444444443 334444331. .333311... ..11......",
        ".566..... 44455566. 344444455 233444444 .11333443 ....1111.",
    )
)


def ruin(canvas: Canvas, left: int, right: int) -> None:
    for plan in BREACHES:
        breach(canvas, *plan)
    west, east = BROKEN_TOWER
    broken_tower(canvas, west, east)
    masonry.piers(canvas, left, west)
    masonry.piers(canvas, east, right)

    plants.bare_tree(canvas, 900, BASE, 108, seed=7)
    canvas.block(canvas.line((716, BASE - 2), (748, 84), 3), WOOD + 2)
    for x, reach in HEAPS:
        rubble(canvas, x, reach)
    furniture.wheel(canvas, 612, BASE - 7, 7)
    for patch in IVY:
        plants.ivy(canvas, *patch)
    for x in BUSHES:
        plants.foliage(canvas, x, BASE - 4, 11, 5)
    plants.grass(canvas, left, right, BASE + 1, 30)


def fallen(canvas: Canvas, heights: Field) -> Mask:
    """What lies above a row of heights, in whole stones, so that a break steps down the courses."""
    course = canvas.y // COURSE
    stone = ((canvas.x + course % 2 * 4) // 8 * 8).clip(max=WIDTH - 1)
    gone: Mask = course * COURSE < (heights + wander(WIDTH, 8, (16, 4)))[stone]
    return gone


def breach(canvas: Canvas, x: int, reach: int, depth: int) -> None:
    across = (canvas.x[0] - x) / reach
    gap = fallen(canvas, WALL_TOP - COURSE + depth * (1 - across * across))
    gap &= abs(across) < 1.2
    canvas.paint(gap, CLEAR)
    canvas.paint(grown(gap) & canvas.solid, STONE + 4)
    canvas.paint(rim(~gap, 0, -1) & canvas.solid, STONE + 6)


def broken_tower(canvas: Canvas, west: int, east: int) -> None:
    shell = canvas.box(west, 0, east, BASE) & ~fallen(canvas, 12 + (canvas.x[0] - west) * 0.6)
    canvas.block(canvas.line((east - 24, 52), (east + 2, 33), 3), WOOD + 2)  # the last rafter
    canvas.shade(canvas.box(west - 4, 0, west, BASE), -1)
    masonry.build(canvas, shell)
    canvas.shade(shell & (canvas.x < west + 12 + canvas.y // COURSE % 2 * 3), -1)
    masonry.plinth(canvas, west - 1, east + 1)
    canvas.paint(masonry.archway(canvas, west + 18, 38, 3, 53, point=3), CLEAR)


def rubble(canvas: Canvas, x: int, reach: int) -> None:
    rng = Random(x)
    heap = canvas.y > BASE - (reach + 4 - abs(canvas.x - x)) * 0.4
    canvas.shade(heap & (canvas.y < BASE), -1)
    for layer in range(reach // 12, -1, -1):
        spread = reach - layer * 11
        for middle in range(x - spread, x + spread + 1, 12):
            canvas.stamp(rng.choice(ROCKS), middle + rng.randint(-1, 1), BASE + 2 - layer * 4)
