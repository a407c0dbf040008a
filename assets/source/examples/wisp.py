"""A wisp: a small cold flame with a face."""

from math import cos, sin, tau

import numpy as np

from ..pixels import Picture
from ..scenery.canvas import Canvas, grown
from ..scenery.palette import ICE, sprite

SIZE, FRAMES = 24, 6
X, Y = 11.5, 15
FACE = sprite("00..00 00..00 00..00 ...... ..11..", ICE)
WINCE = sprite("0....0 .0..0. 0....0 ..00.. ..00..", ICE)


def rows() -> list[list[Picture]]:
    floating = [wisp(frame) for frame in range(FRAMES)]
    return [floating, [wisp(0, struck=True), *(burst(frame) for frame in range(FRAMES - 1))]]


def wisp(frame: int, struck: bool = False) -> Picture:
    """A ball under a tongue that a wave climbs once a loop, each paler colour within the last."""
    canvas = Canvas(SIZE, SIZE)
    turn = frame / FRAMES
    y = Y + round(sin(tau * turn))
    for shade, radius, height in ((3, 6, 12.5), (4, 5, 9.5), (5, 3.6, 5)):
        up = (y - canvas.y) / height
        middle = X + 2.2 * up * np.sin(tau * ((y - canvas.y) / 15 - turn))
        tongue = (np.round(abs(canvas.x - middle), 6) < (radius + 1) * (1.04 - up)) & (up > 0.2)
        flame = tongue | canvas.ellipse(X, y, radius + struck, radius - 0.5)
        canvas.paint(flame, ICE + shade + struck)
    canvas.paint(grown(canvas.solid) & ~canvas.solid, ICE + 1)
    canvas.stamp(WINCE if struck else FACE, 12, y + 3)
    for x, start in ((3, 0), (20, 3)):
        age = (frame - start) % FRAMES
        mote = canvas.box(x, 11 - 2 * age, x + 1, 12 - 2 * age + (age < 3))
        canvas.paint(mote, ICE + 4 - age // 2)
    return canvas.picture()


def burst(frame: int) -> Picture:
    """A flash, which hollows into a ring and breaks into motes."""
    canvas = Canvas(SIZE, SIZE)
    y = Y - 2.5
    if frame < 2:
        outer = 7 + 2 * frame
        ring = canvas.ellipse(X, y, outer, outer) & ~canvas.ellipse(X, y, 7 * frame - 0.4, 6.6)
        canvas.paint(grown(ring), ICE + 3)
        canvas.paint(ring, ICE + 5)
        return canvas.picture()
    for mote in range(8):
        reach, size = 6.6 + frame - mote % 2, (4.6 - frame) * (0.6 - mote % 2 * 0.2)
        x, row = X + reach * cos(tau * mote / 8), y + reach * sin(tau * mote / 8) - frame + 2
        canvas.paint(canvas.ellipse(round(x), round(row), size, size), ICE + 7 - frame)
    if frame == 2:
        canvas.paint(grown(canvas.solid) & ~canvas.solid, ICE + 2)
    return canvas.picture()
