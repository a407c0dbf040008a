"""Rigid parts, drawn as text and stamped on whole pixels."""

import numpy as np

from ..pixels import pixel_map
from .canvas import Layer, blank
from .geometry import PIXELS, Point, heading, settled, snapped
from .palette import LETTERS

ZOOM = 4


def doubled(grid: Layer) -> Layer:
    """Scale2x: twice the size, with staircases turned into slopes."""
    padded = np.pad(grid, 1)
    vertical = padded[:-2, 1:-1], padded[2:, 1:-1]
    level = padded[1:-1, :-2], padded[1:-1, 2:]
    on_edge = (vertical[0] != vertical[1]) & (level[0] != level[1])
    result = grid.repeat(2, axis=0).repeat(2, axis=1)
    for row, column in np.ndindex(2, 2):
        corner = on_edge & (vertical[row] == level[column])
        result[row::2, column::2][corner] = level[column][corner]
    return result


class Part:
    """A pixel map, and the column and row in it that sit on a joint."""

    def __init__(self, pivot: tuple[int, int], text: str) -> None:
        self.pivot = pivot
        self.grid = pixel_map(text, LETTERS)
        # Turning a smoothed enlargement keeps lines whole; turning the map itself tears them.
        self.enlarged = doubled(doubled(self.grid))

    def at(self, joint: Point, degrees: float = 0, upturned: bool = False) -> Layer:
        offsets = PIXELS - snapped(joint)
        size = sum(self.grid.shape)
        near = (abs(offsets.real) < size) & (abs(offsets.imag) < size)
        local = offsets[near] * heading(-degrees)
        if upturned:
            local = local.conj()
        source, zoom = (self.enlarged, ZOOM) if degrees % 90 else (self.grid, 1)
        columns = np.floor(settled((self.pivot[0] + 0.5 + local.real) * zoom)).astype(int)
        rows = np.floor(settled((self.pivot[1] + 0.5 - local.imag) * zoom)).astype(int)
        height, width = source.shape
        layer = blank()
        # Whatever misses the map lands on a clear border.
        layer[near] = np.pad(source, 1)[rows.clip(-1, height) + 1, columns.clip(-1, width) + 1]
        return layer
