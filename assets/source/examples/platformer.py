"""The platformer's stone and its backdrop, in the courtyard's colours."""

import numpy as np

from ..pixels import Picture
from ..scenery import castle, sky
from ..scenery.canvas import Canvas, rim
from ..scenery.palette import CLEAR, LEAF, STONE, sprite

TILE = 16
WIDTH, HEIGHT = 480, 270
SUN = (340, 168)
STONES = sprite(
    """
    7777777777777767
    6666776666666646
    6666666665566646
    5555555555555535
    2222222222222222
    3331344444313333
    4452455555524444
    4452444444524444
    3442344444423344
    2222222222222222
    2444444524444452
    2344444423444442
    2333334423333342
    1111111111111111
    2231222222312222
    0000000000000000
    """,
    STONE,
)
MOSS = sprite("4555554 3454443 .343.3. .23..2. ..2....", LEAF)


def ledge() -> Picture:
    """A left end, a middle that repeats, and a right end."""
    canvas = Canvas(3 * TILE, TILE)
    canvas.inks[...] = np.tile(STONES, 3)
    inset = np.minimum(canvas.x, canvas.x[:, ::-1])
    canvas.paint(inset < np.digitize(canvas.y, (4, 10, 14)) * 2 - (canvas.y > 3), CLEAR)
    canvas.shade(rim(canvas.solid, 1, 0) & (canvas.y > 0), 1)
    canvas.paint(rim(canvas.solid, -1, 0) & (canvas.y > 3) | rim(canvas.solid, 0, 1), STONE)
    for x in (7, 3 * TILE - 9):
        canvas.stamp(MOSS, x, len(MOSS))
    return canvas.picture()


def dusk() -> Picture:
    """The courtyard's far layers, under a taller sky."""
    picture = sky.sky((WIDTH, HEIGHT), SUN)
    clouds = sky.clouds()
    for layer, left, top in (
        (clouds[:32], 150, 66),
        (clouds, 0, 100),
        (sky.ridges(), 0, 130),
        (castle.castle(), 30, 130),
    ):
        seen = layer[:, left : left + WIDTH]
        np.copyto(picture[top : top + len(seen)], seen, where=seen[..., 3:] > 0)
    return picture
