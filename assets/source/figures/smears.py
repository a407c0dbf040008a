"""The trails that stand in for the frames a fast weapon skips."""

from typing import NamedTuple

import numpy as np

from .canvas import Layer, merged, painted
from .geometry import PIXELS, Pair, settled
from .shapes import stroke, trimmed


class Smear(NamedTuple):
    """The crescent a weapon leaves as it sweeps clockwise round an ellipse."""

    centre: Pair
    radii: Pair
    start: float
    end: float
    thickness: float  # at the weapon, as a share of the radius

    def layer(self, tones: str) -> Layer:
        offsets = PIXELS - complex(*self.centre)
        circle = offsets.real / self.radii[0] + 1j * offsets.imag / self.radii[1]
        swept = settled((self.start - np.angle(circle, deg=True)) % 360 / (self.start - self.end))
        depth = settled((1 - abs(circle)) / (self.thickness * swept**1.5 + 0.03))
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
