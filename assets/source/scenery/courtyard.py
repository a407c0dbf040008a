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
from .masonry import BASE, bond
from .palette import IRON, STONE, WOOD, sprite
from .ruin import ruin
from .yard import yard

HEIGHT = VIEW[1]
KENNELS, CLOISTER, KEEP = 990, 1380, 1780  # where each begins
KERB = GROUND + 3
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
    ruin(canvas, gatehouse.RIGHT, KENNELS)
    kennels(canvas, KENNELS, CLOISTER)
    cloister(canvas, CLOISTER, KEEP)
    keep(canvas, KEEP)
    gatehouse.passage(canvas)
    plants.grass(canvas, 0, gatehouse.LEFT, BASE + 1, 34)
    plants.grass(canvas, KENNELS, WIDTH, BASE + 1, 60)
    for x in TORCHES:
        canvas.stamp(BRACKET, x, GROUND - TORCH_HEIGHT + len(BRACKET))
    return torchlit(canvas)


def foreground() -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    gatehouse.upper_floor(canvas)
    plants.grass(canvas, 0, gatehouse.LEFT, KERB + 1, 7)
    plants.grass(canvas, gatehouse.RIGHT, KEEP, KERB + 1, 26)
    return torchlit(canvas)


def paving(canvas: Canvas) -> None:
    """Flagstones seen from a little above, their kerb, and the footings in shadow below."""
    rng = Random(6)
    canvas.paint(canvas.box(0, KERB, WIDTH, HEIGHT), bond(20, 7) - 1)
    canvas.shade(canvas.box(0, HEIGHT - 3, WIDTH, HEIGHT), -1)
    for top, bottom, shade in ((BASE, BASE + 1, 2), (BASE + 1, BASE + 3, 4), (BASE + 3, KERB, 5)):
        canvas.paint(canvas.box(0, top, WIDTH, bottom), STONE + shade)
    for top, bottom, shade in (
        (KERB, KERB + 1, 6),
        (KERB + 1, KERB + 4, 3),
        (KERB + 4, KERB + 6, 0),
    ):
        canvas.paint(canvas.box(0, top, WIDTH, bottom), STONE + shade)
    x = 0
    while x < WIDTH:
        length = rng.randint(16, 30)
        joint = canvas.line((x, KERB), (x + 6, BASE + 1)) | canvas.line((x, KERB), (x, KERB + 3))
        wear = x + rng.randint(5, 12)
        row = rng.randint(BASE + 3, KERB + 2)
        canvas.shade(joint | canvas.box(wear, row, wear + rng.randint(2, 7), row + 1), -1)
        x += length
    for _ in range(40):
        plants.ivy(canvas, rng.randrange(WIDTH), KERB + 1, rng.randint(2, 8), 7)
