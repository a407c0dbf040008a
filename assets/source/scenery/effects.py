"""Dust, sparks, the warning mark and the hearts."""

from cmath import rect
from math import radians

import numpy as np

from ..pixels import Mask
from .canvas import Canvas, grown
from .frame import X, Y, blank
from .palette import BLOOD, DUST, FIRE, ICE, IRON, Inks, sprite

HEART = sprite(
    """
    .000.000.
    034303330
    045333320
    034333320
    .0333320.
    ..03320..
    ...020...
    ....0....
    """,
    BLOOD,
)
EMPTY_HEART = sprite(
    """
    .000.000.
    033303330
    031131130
    031111130
    .0311130.
    ..03130..
    ...030...
    ....0....
    """,
    IRON,
)
MARKS = (  # squashed, stretched, then at rest
    ".455554. 34555543 .344443. ........ ...44...",
    ".5. 555 555 555 555 555 555 .5. .5. ... ... 555 555",
    "4554 4554 4543 4543 .43. .43. .... .54. .43.",
    "3443 3443 3432 3432 .32. .32. .... .43. .32.",
)
PUFFS = ((0.25, 0.45), (1, 1), (0.58, 0.66))  # how far each lobe flies, and its size
SPIKES = ((8, 1), (52, 0.7), (98, 0.9), (140, 0.65), (188, 1), (230, 0.7), (278, 0.8), (322, 0.7))
BURST = ((0, 12, 3), (3, 18, 2.3), (11, 20, 1.3), (17, 22, 1))  # from, to, half width
GLINT = ((9, 0), (16, 8), (10, 11), (4, 13))  # the star's reach, the ring's radius


def standing(thing: Inks) -> Canvas:
    canvas = blank()
    canvas.stamp(thing, X, Y)
    return canvas


def dust(frames: int, spread: int, size: float) -> list[Canvas]:
    """Two billows that roll apart along the ground, slow down, lift and thin to nothing."""
    clip = []
    for frame in range(frames):
        canvas = blank()
        age = (frame + 1) / frames
        flown = age * (2 - age)
        for reach, scale in PUFFS:
            radius = size * scale * (0.4 + 1.9 * age - 1.5 * age * age)
            y = Y - radius * 0.7 - 4 * age * age * scale
            for side in (-1, 1):
                x = X + side * reach * spread * flown
                lobe = canvas.ellipse(x, y, radius, radius * 0.9) & (canvas.y < Y)
                core = lobe & canvas.ellipse(x + 1, y - radius * 0.35, radius * 0.7, radius * 0.6)
                shade = min(round(4.4 * (1 - age) * (0.5 + scale / 2)), 3)
                canvas.paint(lobe, DUST + shade)
                canvas.paint(core, DUST + shade + 1)
        clip.append(canvas)
    return clip


def spike(canvas: Canvas, degrees: float, near: float, far: float, half_width: float) -> Mask:
    """A ray from the anchor that is widest near its root and ends in a point."""
    local = (canvas.x - X + 1j * (Y - canvas.y)) / rect(1, radians(degrees))
    share = (local.real - near) / (far - near)
    taper = np.minimum(share * 5 + 0.3, 1.2 * (1 - share))
    inside: Mask = np.round(half_width * taper + 0.35 - abs(local.imag), 6) > 0
    return inside & (np.round(abs(share - 0.5), 6) <= 0.5)


def spark() -> list[Canvas]:
    """Hot and ragged. Its red edge keeps it in sight on a figure that flashes white."""
    clip = []
    for frame, (near, far, width) in enumerate(BURST):
        canvas = blank()
        for degrees, scale in SPIKES:
            canvas.paint(spike(canvas, degrees, near * scale, far * scale, width), FIRE + 3)
        burst = canvas.solid
        if frame < 3:
            canvas.paint(grown(burst) & ~burst, FIRE + 1)
            canvas.paint(burst & ~grown(~burst), FIRE + 5 - frame // 2)
        clip.append(canvas)
    return clip


def clang() -> list[Canvas]:
    """Cold and regular: a four-pointed glint, and a ring that spreads from it."""
    clip = []
    for frame, (reach, radius) in enumerate(GLINT):
        canvas = blank()
        disc = canvas.ellipse(X, Y, radius, radius)
        ring = disc & grown(~disc)
        if frame == len(GLINT) - 1:
            ring &= (abs(canvas.x - X) > 4) & (abs(canvas.y - Y) > 4)
        star = (abs(canvas.x - X) / 0.75) ** 0.5 + abs(canvas.y - Y) ** 0.5 <= reach**0.5 + 0.3
        canvas.paint(grown(star), ICE + 2)
        canvas.paint(ring, ICE + 4 - frame // 2)
        canvas.paint(star, ICE + 5 - frame // 2)
        clip.append(canvas)
    return clip


def warn() -> list[Canvas]:
    clip = []
    for frame, mark in enumerate(MARKS):
        canvas = blank()
        canvas.stamp(sprite(mark, FIRE), X, Y - 1)
        canvas.paint(grown(canvas.solid) & ~canvas.solid, BLOOD + 1)
        if frame in (1, 2):
            for side in (-1, 1):
                x = X + side * (3 + frame * 2)
                canvas.paint(
                    canvas.line((x, Y - 9 - frame), (x + side * 2, Y - 11 - frame)), FIRE + 4
                )
        clip.append(canvas)
    return clip
