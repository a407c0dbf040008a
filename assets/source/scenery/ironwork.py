"""The portcullis and the beacon."""

import numpy as np

from ..pixels import shifted
from .canvas import Canvas, rim
from .fire import blaze
from .frame import X, Y, blank
from .palette import FIRE, GOLD, IRON, WOOD, sprite

GATE_HEIGHT, GATE_HALF = 98, 9
BAR_PITCH, RAIL_PITCH = 4, 10
BASKET_RIM = Y - 33
BEACON = sprite(
    """
    .0.................0.
    040...0...0...0...050
    030..030.040.040..040
    .030.030.030.040.040.
    .0233333344444455540.
    .0111222222233333320.
    ..020.20.030.03.030..
    ..020.20.030.03.030..
    ...02.020030030.30...
    ...020.20030030030...
    ....0222333344440....
    .....01122223330.....
    ......000123000......
    ........01230........
    .......0bcdde0.......
    ........01230........
    ........01230........
    ........01230........
    ........01230........
    ........01230........
    ........01230........
    .......0bcdde0.......
    .......0abccd0.......
    ........01230........
    ........01230........
    .......0212340.......
    ......020123040......
    .....02001230030.....
    ....020.01230.030....
    ....020..020..030....
    ...020...020...030...
    .00020..00200..03000.
    0222200.02330.0033440
    000000..00000..000000
    """,
    IRON,
    GOLD,
)


def portcullis() -> Canvas:
    """Seen nearly edge on: its near side is at the left, and lower on the screen."""
    canvas = blank()
    top = Y - GATE_HEIGHT
    across = canvas.x - X + GATE_HALF
    bar, column = np.divmod(across, BAR_PITCH)
    up = Y + 2 - across // 3 - canvas.y  # height above the slanting sill
    within = canvas.box(X - GATE_HALF, top, X + GATE_HALF, Y + 3)
    bars = within & (column < 2) & (canvas.y < Y + 3 - bar * 3 // 2 - (1 - column) * 3)
    rails = within & (up % RAIL_PITCH >= RAIL_PITCH - 2) & (up > 0)
    canvas.paint(shifted(bars | rails, 0, 1) | shifted(bars, -1, 0), IRON)
    canvas.paint(bars | rails, IRON + 2)
    canvas.shade(bars & (column == 1) | rim(rails, 0, -1), 1)
    canvas.shade(bars & (up < 6), 1)  # the points are worn bright
    canvas.paint(rim(rails, 0, -1) & (column == 1), GOLD + 3)
    return canvas


def beacon() -> Canvas:
    canvas = blank()
    for lean in (-6, 5, -1):
        log = canvas.line((X - lean // 2, BASKET_RIM + 8), (X + lean, BASKET_RIM - 2), 3)
        canvas.block(log, WOOD + 4)
    canvas.stamp(BEACON, X, Y)
    return canvas


def lit_beacon(frame: int) -> Canvas:
    canvas = blank()
    coals = canvas.ellipse(X, BASKET_RIM + 3, 7, 6) & (canvas.y > BASKET_RIM)
    canvas.paint(coals, FIRE + 2)
    canvas.shade(coals & ((canvas.x // 2 + canvas.y // 2 + frame) % 3 == 0), 1)
    blaze(canvas, BASKET_RIM + 3, frame)
    canvas.stamp(BEACON, X, Y)
    return canvas
