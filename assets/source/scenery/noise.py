"""Irregular lines that are the same on every machine."""

from random import Random

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]


def wander(width: int, seed: int, *octaves: tuple[int, float]) -> Field:
    """A row of heights that tiles. Each octave is (pixels between bends, furthest swing)."""
    rng = Random(seed)
    heights = np.zeros(width)
    for spacing, swing in octaves:
        count = max(width // spacing, 1)
        bends = [rng.uniform(-swing, swing) for _ in range(count)]
        heights += np.interp(np.arange(width) * count / width, range(count), bends, period=count)
    return heights
