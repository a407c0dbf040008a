"""The portcullis and the beacon."""

from .canvas import Canvas, grown
from .fire import blaze
from .frame import X, Y, blank
from .palette import FIRE, GOLD, IRON, WOOD, sprite

GATE_HEIGHT = 70
BASKET_RIM = Y - 33
BEACON = sprite(
    """
    .0.......0.0.......0.
    040.....04050.....050
    030..0..03040..0..040
    .030030..030..040040.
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
    slope = (canvas.x - X) // 3
    row = canvas.y + slope
    bars = (abs(canvas.x - X) < 10) & ((canvas.x - X + 9) % 4 < 2)
    bars = bars & (canvas.y >= top) & (row < Y - (canvas.x - X + 9) % 4 * 2)
    rails = (abs(canvas.x - X + 0.5) < 9) & ((Y - row) % 9 > 6) & (canvas.y > top) & (row < Y)
    canvas.paint(grown(bars | rails) & ~((canvas.x - X + 9) % 4 == 3), IRON)
    canvas.paint(rails, IRON + 2)
    canvas.paint(bars, IRON + 2)
    canvas.shade(bars & ((canvas.x - X + 9) % 4 == 0), 1)
    canvas.shade(rails & ((Y - row) % 9 == 8), 1)
    canvas.shade(bars & (row > Y - 5), 1)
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
