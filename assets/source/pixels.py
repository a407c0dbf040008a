"""Masks and text pixel maps: what figures and scenery both draw with."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Picture = NDArray[np.uint8]  # rows, columns, RGBA
Grid = TypeVar("Grid", bound=NDArray[Any])


def shifted(grid: Grid, dx: int, dy: int) -> Grid:
    """Move a grid right and down, filling what it leaves with zeros."""
    height, width = grid.shape
    moved = grid.copy()
    moved[...] = 0
    moved[max(dy, 0) : height + dy, max(dx, 0) : width + dx] = grid[
        max(-dy, 0) : height - dy, max(-dx, 0) : width - dx
    ]
    return moved


def neighbours(mask: Mask) -> NDArray[np.uint8]:
    """How many of each pixel's four neighbours are set."""
    ones = mask.astype(np.uint8)
    return shifted(ones, 1, 0) + shifted(ones, -1, 0) + shifted(ones, 0, 1) + shifted(ones, 0, -1)


def pixel_map(text: str, letters: str) -> NDArray[np.uint8]:
    """Turn rows of letters into their positions in `letters`, whose first means clear."""
    rows = text.split()
    width = max(map(len, rows))
    return np.array(
        [[letters.index(c) for c in r.ljust(width, letters[0])] for r in rows], np.uint8
    )


def colours(text: str) -> NDArray[np.uint8]:
    """Turn "1f1a3c 2e2350" into a table of RGBA colours, opaque unless they give an alpha."""
    return np.array([[*bytes.fromhex(word.ljust(8, "f"))] for word in text.split()], np.uint8)
