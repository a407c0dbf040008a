"""A grid of inks, and shapes as masks over it."""

import numpy as np

from ..pixels import Mask, Picture, shifted
from .palette import CLEAR, PALETTE, STRIDE, Inks

Point = tuple[float, float]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.inks: Inks = np.zeros((height, width), np.int16)
        # One row and one column: comparing them broadcasts to a mask at little cost.
        self.x = np.arange(width)[None, :]
        self.y = np.arange(height)[:, None]

    @property
    def solid(self) -> Mask:
        return self.inks > CLEAR

    def made_of(self, ramp: int) -> Mask:
        return (self.inks >= ramp) & (self.inks < ramp + STRIDE)

    def picture(self) -> Picture:
        return PALETTE[self.inks]

    def box(self, left: int, top: int, right: int, bottom: int) -> Mask:
        """A rectangle that stops short of `right` and `bottom`, as a slice does."""
        mask = np.zeros(self.inks.shape, np.bool_)
        mask[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)] = True
        return mask

    def ellipse(self, x: float, y: float, half_width: float, half_height: float) -> Mask:
        # The extra half pixel keeps a lone pixel from sticking out at each pole.
        across, down = (self.x - x) / (half_width + 0.5), (self.y - y) / (half_height + 0.5)
        inside: Mask = across * across < 1 - down * down
        return inside

    def arch(self, x: int, top: int, radius: int, bottom: int, point: int = 0) -> Mask:
        """A doorway. Its head is where two circles overlap, each `point` off centre."""
        reach = radius + point
        spring = top + round((reach * reach - point * point) ** 0.5)
        head = self.ellipse(x - point, spring, reach, reach)
        head &= self.ellipse(x + point, spring, reach, reach)
        return (head & (self.y < bottom)) | self.box(x - radius, spring, x + radius + 1, bottom)

    def polygon(self, *corners: Point) -> Mask:
        """The pixels that have an odd number of the polygon's sides to their left."""
        inside = np.zeros(self.inks.shape, np.bool_)
        for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True):
            rows = np.flatnonzero((self.y >= y0) != (self.y >= y1))
            if rows.size:
                inside[rows] ^= self.x >= x0 + (self.y[rows] - y0) * (x1 - x0) / (y1 - y0)
        return inside

    def line(self, start: Point, end: Point, width: int = 1) -> Mask:
        (x0, y0), (x1, y1) = start, end
        steps = max(round(abs(x1 - x0)), round(abs(y1 - y0)), 1)
        mask = np.zeros(self.inks.shape, np.bool_)
        for step in range(steps + 1):
            x = int(x0 + (x1 - x0) * step / steps + 0.5) - width // 2
            y = int(y0 + (y1 - y0) * step / steps + 0.5) - width // 2
            mask[max(y, 0) : max(y + width, 0), max(x, 0) : max(x + width, 0)] = True
        return mask

    def paint(self, mask: Mask, ink: int | Inks) -> None:
        np.copyto(self.inks, ink, where=mask)

    def shade(self, mask: Mask, steps: int) -> None:
        """Move what is already painted up or down its own ramp."""
        mask = mask & self.solid
        inks = self.inks[mask]
        self.inks[mask] = np.maximum(inks + steps, inks - inks % STRIDE)

    def block(self, mask: Mask, ink: int | Inks) -> None:
        """Paint a thing that stands proud: lit from the upper right, with a shadow behind it."""
        self.shade(shifted(mask, -1, 1) & ~mask, -2)
        self.paint(mask, ink)
        self.shade(rim(mask, 0, -1) | rim(mask, 1, 0), 1)

    def stamp(self, sprite: Inks, x: int, y: int) -> None:
        """Stand a sprite with the middle of its foot at (x, y)."""
        rows, columns = np.nonzero(sprite)
        down, across = rows + y - len(sprite), columns + x - sprite.shape[1] // 2
        height, width = self.inks.shape
        seen = (down >= 0) & (down < height) & (across >= 0) & (across < width)
        self.inks[down[seen], across[seen]] = sprite[rows[seen], columns[seen]]


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The edge of a shape that faces (dx, dy), as thick as that step is long."""
    return mask & ~shifted(mask, -dx, -dy)


def grown(mask: Mask) -> Mask:
    """A shape with one more pixel all round."""
    sideways = shifted(mask, 1, 0) | shifted(mask, -1, 0)
    return mask | sideways | shifted(mask, 0, 1) | shifted(mask, 0, -1)
