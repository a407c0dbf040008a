"""Points are complex numbers, so adding moves them and multiplying turns them.

The real part is pixels ahead of the anchor and the imaginary part is pixels above the ground.
Angles are degrees, anticlockwise from straight ahead.
"""

import cmath
import math

import numpy as np
from numpy.typing import NDArray

WIDTH, HEIGHT = 120, 80
ANCHOR_COLUMN, GROUND_ROW = 56, 75
EVEN_SLOPES = 0, 1 / 8, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 1

Point = complex
Pair = tuple[float, float]  # a point as the pose tables spell it
Field = NDArray[np.float64]

_ROWS, _COLUMNS = np.mgrid[:HEIGHT, :WIDTH]
PIXELS: NDArray[np.complex128] = (_COLUMNS - ANCHOR_COLUMN) + 1j * (GROUND_ROW - _ROWS)


def settled(values: Field) -> Field:
    """Drop the last digits, which differ between machines and would flip a pixel on a tie."""
    return np.round(values, 6)


def whole(value: float) -> int:
    """Round halves up, so that a part moved by whole pixels keeps its shape."""
    return math.floor(round(value, 6) + 0.5)


def snapped(point: Point) -> Point:
    return complex(whole(point.real), whole(point.imag))


def heading(degrees: float) -> Point:
    return cmath.rect(1, math.radians(degrees))


def wave(turns: float) -> float:
    return round(math.sin(math.tau * turns), 6)


def angle(direction: Point) -> float:
    return round(math.degrees(cmath.phase(direction)), 6)


def between(start: Point, end: Point, share: float) -> Point:
    return start + (end - start) * share


def tidy(degrees: float) -> float:
    """The nearest angle at which a line of pixels climbs in even steps."""
    square = 90 * whole(degrees / 90)
    angles = [square + side * math.degrees(math.atan(s)) for s in EVEN_SLOPES for side in (1, -1)]
    return min(angles, key=lambda even: round(abs(even - degrees), 6))


def seen_from(origin: Point, degrees: float) -> tuple[Field, Field]:
    """Every pixel's distance along a ray, and how many whole rows or columns to its left."""
    ray = heading(degrees)
    local = (PIXELS - origin) / ray
    steps = local.imag / max(abs(ray.real), abs(ray.imag))
    return settled(local.real), np.floor(settled(steps) + 0.5)


def elbow(root: Point, end: Point, bone: float, bend: float) -> Point:
    """The joint between two equal bones, which stretch rather than fall short of the end.

    It sticks out to the left for a bend of 1 and to the right for -1. A smaller bend points it
    partly at the viewer.
    """
    span = end - root
    bulge = math.sqrt(max(round(bone**2 - abs(span / 2) ** 2, 9), 0))
    return root + span * complex(0.5, bend * bulge / abs(span))
