"""A sword, drawn afresh at each angle so that its edges stay clean."""

import numpy as np

from .canvas import Layer, merged, painted
from .geometry import Point, heading, seen_from
from .shapes import smoothed


def sword(grip: Point, degrees: float, length: float, guard: int = 4) -> Layer:
    along, across = seen_from(grip, degrees)
    if heading(degrees).real < -0.01:
        across = -across  # the upper edge always catches the light
    # A slanting blade needs a fourth row to look as broad as a level one.
    slanting = 25 < degrees % 90 < 65
    taper = np.minimum(1.6, (length + 1.2 - along) / 2.9)
    blade = smoothed((along > 3) & (abs(across + 0.5 * slanting) < taper))
    hilt = (abs(along - 3) < 1) & (abs(across) <= guard)
    return merged(
        painted((abs(along) < 3.2) & (across == 0), "g"),
        painted(blade, "3"),
        painted(blade & (across >= -slanting), "4"),
        painted(blade & (across > -slanting), "5"),
        painted(hilt, "g"),
        painted(hilt & (across >= -1), "G"),
    )
