"""Light with no outline: the trails that stand in for skipped frames, and a glint."""

from typing import NamedTuple

import numpy as np

from .canvas import Layer, merged, painted
from .geometry import PIXELS, Pair, settled
from .shapes import stroke, trimmed


class Smear(NamedTuple):
    """The crescent a weapon leaves as it sweeps round an ellipse, from one angle to another."""

    centre: Pair
    radii: Pair
    start: float
    end: float
    thickness: float  # at the weapon, as a share of the radius

    def layer(self, tones: str) -> Layer:
        offsets = PIXELS - complex(*self.centre)
        circle = offsets.real / self.radii[0] + 1j * offsets.imag / self.radii[1]
        arc = self.end - self.start
        swept = settled((np.angle(circle, deg=True) - self.start) * np.sign(arc) % 360 / abs(arc))
        thinnest = 1.6 * abs(circle) / abs(offsets).clip(1)  # any less and the tail breaks up
        depth = settled((1 - abs(circle)) / (self.thickness * swept**1.5 + thinnest).clip(0.01))
        body = (swept <= 1) & (depth >= 0) & (depth < 1)
        limits = zip(tones, (2, 0.85, 0.55), strict=True)
        return trimmed(merged(*(painted(body & (depth < limit), tone) for tone, limit in limits)))


class Streaks(NamedTuple):
    """The level lines that a thrust leaves behind its point."""

    point: Pair

    def layer(self, tones: str) -> Layer:
        lines = ((-36 + 5j, -16 + 5j), (-34 + 3j, -19 + 3j), (-28 - 3j, -2 - 3j))
        point = complex(*self.point)
        return merged(*(stroke((point + a, point + b), (0.4, 0.9), tones) for a, b in lines))


class Glint(NamedTuple):
    """A four-pointed star."""

    centre: Pair
    size: float

    def layer(self, tones: str) -> Layer:
        offsets = PIXELS - complex(*self.centre)
        spread = settled((abs(offsets.real) ** 0.6 + abs(offsets.imag) ** 0.6) / self.size**0.6)
        return merged(painted(spread <= 1, tones[0]), painted(spread <= 0.82, tones[-1]))
