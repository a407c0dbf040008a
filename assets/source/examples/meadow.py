"""A clearing seen from above, calm in the middle and closed in by trees."""

from random import Random

import numpy as np

from ..pixels import Picture, colours, shifted
from ..scenery import plants
from ..scenery.canvas import Canvas, grown, rim
from ..scenery.noise import wander
from ..scenery.palette import FIRE, LEAF, PALETTE, STONE, WOOD, sprite

WIDTH, HEIGHT = 320, 180
GRASS, EARTH = LEAF + 8, WOOD + 5
DAYLIGHT = {
    LEAF: "14262c 1c3c3c 285844 3c7848 68a04c 9cc45c 487850 5c9054 68a058 74ac5c 90c068",
    WOOD: "281c24 48302c 684434 88603c 98905c b0a06c bcac78",
    STONE: "242c40 48506c 6c7890 94a0ac c4ccc8",
}
PATCHES = ((96, 62, 40), (128, 72, 30), (226, 128, 44), (74, 134, 24), (250, 58, 22))  # of sun
BLADES = tuple(
    sprite(text, LEAF + 6) for text in ("1.1 .1.", "..1.. 1.1.1 .1.1.", "4.4 .3.", ".4 3.")
)
FLOWERS = tuple(sprite(text, FIRE, LEAF + 6) for text in (".5. 535 .5. .b.", "44 43 b."))
ROCK = sprite(
    """
    ....00000....
    ..003344400..
    .02333444430.
    .02233333330.
    012222333220.
    0112222222220
    0111122221110
    .00111111100.
    ...0000000...
    """,
    STONE,
)


def meadow() -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    rng = Random(4)
    lawn(canvas, rng)
    wood = Canvas(WIDTH, HEIGHT)
    for x, y in ((34, 40), (282, 38), (295, 44), (28, 156), (250, 168), (291, 158)):
        wood.stamp(ROCK, x, y)
    trees(wood, rng)
    canvas.paint(shifted(wood.solid, -2, 3) | grown(wood.solid), GRASS - 2)
    canvas.paint(wood.solid, wood.inks)

    palette = PALETTE.copy()
    for ramp, text in DAYLIGHT.items():
        shades = colours(text)
        palette[ramp : ramp + len(shades)] = shades
    return palette[canvas.inks]


def lawn(canvas: Canvas, rng: Random) -> None:
    # Shifting each column by its own amount gives every patch an edge of blades.
    y = canvas.y + wander(WIDTH, 1, (2, 1.8), (11, 2))
    x = canvas.x + wander(HEIGHT, 2, (5, 3))[:, None]
    out = ((x - 160) / 146) ** 4 + ((y - 96) / 70) ** 4
    canvas.inks[...] = GRASS - (out > 1)
    for middle, row, half in PATCHES:
        canvas.paint(((x - middle) / half) ** 2 + ((y - row) / half * 2.6) ** 2 < 1, GRASS + 1)
    track = abs(y - 122 + x * 0.15 - 9 * np.sin(x / 38)) < 6 + wander(WIDTH, 3, (24, 2))
    for _ in range(150):
        canvas.stamp(rng.choice(BLADES), rng.randrange(WIDTH), rng.randrange(HEIGHT))
    canvas.paint(grown(track), GRASS - 1)
    canvas.paint(track, EARTH)
    canvas.shade(rim(track, 0, -1), -1)
    for _ in range(260):
        left, top = rng.randrange(WIDTH), rng.randrange(HEIGHT)
        canvas.shade(track & canvas.box(left, top, left + rng.randint(2, 5), top + 1), 1)
    for middle, row in ((56, 46), (204, 40), (276, 136), (120, 152), (44, 92)):
        for _ in range(5):
            canvas.stamp(
                rng.choice(FLOWERS), middle + rng.randint(-14, 14), row + rng.randint(-6, 6)
            )


def trees(canvas: Canvas, rng: Random) -> None:
    """From the far side to the near, so that each overlaps those behind it."""
    canvas.paint(canvas.y < 14, LEAF)
    for x in range(8, WIDTH, 30):
        foot = 27 + rng.randint(-2, 2)
        trunk = canvas.box(x - 3, 8, x + 3, foot) | canvas.box(x - 5, foot - 2, x + 5, foot)
        canvas.paint(grown(trunk), WOOD)
        canvas.paint(trunk, WOOD + 1)
        canvas.paint(rim(trunk, 3, 0), WOOD + 2)
        crown(canvas, x + 15, 15, 10, 7)
    for x in range(8, WIDTH, 30):
        crown(canvas, x, 4 + rng.randint(-2, 2), 18, 12)
    for y in range(24, HEIGHT, 17):
        for x in (3, WIDTH - 3):
            crown(canvas, x + rng.randint(-2, 2), y, 14, 11)
    for x in range(14, WIDTH, 22):
        crown(canvas, x, HEIGHT - 1 + rng.randint(-2, 2), 15, 11)


def crown(canvas: Canvas, x: int, y: int, half_width: int, half_height: int) -> None:
    canvas.paint(canvas.ellipse(x, y + 1, half_width, half_height), LEAF)
    plants.foliage(canvas, x, y, half_width, half_height)
