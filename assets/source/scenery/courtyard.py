"""The level from west to east, and the little of it that is drawn over the figures."""

from random import Random

from knight_demo.world.level import GROUND, TORCH_HEIGHT, TORCHES, VIEW, WIDTH

from ..pixels import Picture
from . import gatehouse, plants
from .canvas import Canvas
from .cloister import cloister
from .keep import keep
from .kennels import kennels
from .light import torchlit
from .masonry import BASE, bond, curtain_wall
from .palette import IRON, STONE, WOOD, sprite
from .ruin import ruin
from .yard import yard

HEIGHT = VIEW[1]
KENNELS, CLOISTER, KEEP = 990, 1380, 1780  # where each begins
KERB = GROUND + 3
PAVING = (2, 4, 4, 5, 5, 5, 5, 6, 3, 3, 3, 0, 0)  # shades, row by row from the foot of the wall
BRACKET = sprite(
    """
    0.232.0
    0122210
    .01210.
    ..0d0..
    ..0d0..
    .01210.
    ..0c0..
    ..0c0..
    ...0...
    """,
    IRON,
    WOOD,
)


def courtyard() -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    paving(canvas)
    yard(canvas, gatehouse.LEFT)
    curtain_wall(canvas, gatehouse.RIGHT, CLOISTER)
    ruin(canvas, gatehouse.RIGHT, KENNELS)
    kennels(canvas, KENNELS, CLOISTER)
    cloister(canvas, CLOISTER, KEEP)
    keep(canvas, KEEP)
    gatehouse.passage(canvas)
    plants.grass(canvas, 0, gatehouse.LEFT, BASE + 1, 34)
    plants.grass(canvas, CLOISTER, KEEP, BASE + 1, 20)
    for x in TORCHES:
        canvas.stamp(BRACKET, x, GROUND - TORCH_HEIGHT + len(BRACKET))
    return torchlit(canvas)


def foreground() -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    gatehouse.upper_floor(canvas)
    plants.grass(canvas, 0, gatehouse.LEFT, KERB + 1, 7)
    plants.grass(canvas, gatehouse.RIGHT, KEEP, KERB + 1, 18)
    return torchlit(canvas)


def paving(canvas: Canvas) -> None:
    """Flagstones seen from a little above, their kerb, and the footings in shadow below."""
    rng = Random(6)
    canvas.paint(canvas.box(0, KERB, WIDTH, HEIGHT), bond(20, 7) - 1)
    canvas.shade(canvas.box(0, HEIGHT - 3, WIDTH, HEIGHT), -1)
    for row, shade in enumerate(PAVING, start=BASE):
        canvas.inks[row] = STONE + shade
    x = 0
    while x < WIDTH:
        length = rng.randint(16, 30)
        joint = canvas.line((x, KERB), (x + 6, BASE + 1)) | canvas.line((x, KERB), (x, KERB + 3))
        wear = x + rng.randint(5, 12)
        row = rng.randint(BASE + 3, KERB + 2)
        canvas.shade(joint | canvas.box(wear, row, wear + rng.randint(2, 7), row + 1), -1)
        x += length
    for _ in range(22):
        plants.ivy(canvas, rng.randrange(WIDTH), KERB, rng.randint(2, 6), 8)
