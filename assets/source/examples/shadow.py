"""The shadow that sets a figure on the ground in a view from above."""

import numpy as np

from ..pixels import Picture, colours
from ..scenery.canvas import Canvas

SHADOW = colours("14283050")[0]


def shadowed(picture: Picture, anchor: tuple[int, int], half_width: float) -> Picture:
    x, y = anchor
    patch = Canvas(len(picture), len(picture)).ellipse(x - 0.5, y - 1, half_width, 2)
    return np.where(patch[..., None] & (picture[..., 3:] == 0), SHADOW, picture)
