"""The middle of a roll, where the knight is one round shape wrapped in his cape."""

from typing import NamedTuple

import numpy as np

from ...pixels import Picture
from ..canvas import Canvas, Layer, darker, merged, painted
from ..geometry import PIXELS, Pair, Point, heading, settled
from ..shapes import LIGHT, stroke, trimmed
from . import parts


class Ball(NamedTuple):
    centre: Pair
    radii: Pair
    spin: int  # degrees rolled forward: in quarter turns, which keep the helm crisp

    def at(self, radius: float, degrees: float) -> Point:
        """A point that turns with the ball, whose rim is at a radius of 1."""
        unit = radius * heading(degrees - self.spin)
        return complex(*self.centre) + complex(unit.real * self.radii[0], unit.imag * self.radii[1])

    def picture(self) -> Picture:
        canvas = Canvas()
        wake = [complex(*self.centre) + 17 * heading(degrees) for degrees in range(100, 200, 12)]
        canvas.add_light(stroke(wake, (0.5, 1.2, 0.9, 0.5), "34"))
        canvas.add(stroke((self.at(0.1, 90), self.at(0.1, 270)), (10, 10), "nb"))
        shin = [self.at(0.78, degrees) for degrees in (0, -25, -50, -75)]
        canvas.add(stroke(shin, (2.4, 2), "234"))
        canvas.add(parts.HELMS["ahead"].at(self.at(0.3, 40), -self.spin))
        canvas.add(self.cape())
        canvas.add(parts.TURNED_SHIELD.at(self.at(0.22, -90), -self.spin))
        return canvas.picture()

    def cape(self) -> Layer:
        """The folds and the loose hem turn with the ball, and the light stays where it is."""
        offsets = PIXELS - complex(*self.centre)
        unit = offsets.real / self.radii[0] + 1j * offsets.imag / self.radii[1]
        opening = settled(np.abs(unit - 0.62 * heading(5 - self.spin))) < 0.86
        hem = stroke([self.at(0.72 + 0.012 * n * n, 235 + 13 * n) for n in range(7)], (3, 0.8), "r")
        wrap = (settled(abs(unit)) <= 1) & ~opening | (hem > 0)
        cloth = merged(
            painted(wrap, "r"),
            painted(wrap & (settled(np.abs(unit - 0.25 * LIGHT)) < 1.02), "R"),
            painted(wrap & (settled(np.abs(unit + 0.25 * LIGHT)) > 1.12), "o"),
        )
        folds = [
            stroke([self.at(0.4 + 0.08 * n, start + 17 * n) for n in range(8)], (0.4, 1, 0.7), "q")
            for start in (95, 160)
        ]
        return trimmed(merged(cloth, darker(cloth) * (merged(*folds) > 0)))
