"""Shapes that bend or stretch, and so cannot be pixel maps."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..pixels import Mask, neighbours, shifted
from .canvas import Layer, blank, merged, painted
from .geometry import PIXELS, Pair, Point, heading, settled, wave
from .palette import colour

LIGHT = heading(53)  # from the upper front


def smoothed(mask: Mask) -> Mask:
    """Shave off one-pixel spurs and fill one-pixel notches."""
    count = neighbours(mask)
    return (mask & (count >= 2)) | (count >= 3)


def trimmed(layer: Layer) -> Layer:
    """Shave the spurs off a layer, twice, as the first pass can leave a stub."""
    return layer * smoothed(smoothed(layer > 0))


def stroke(path: Sequence[Point], radii: Sequence[float], bands: str) -> Layer:
    """A tapered tube in lengthwise bands of colour, named from the shaded side to the lit."""
    points = np.array(path)
    widths = np.interp(np.linspace(0, 1, len(path)), np.linspace(0, 1, len(radii)), radii)
    centre = points.mean()
    near = abs(PIXELS - centre) < abs(points - centre).max() + max(radii) + 1

    # One row for each segment, one column for each pixel.
    segments = np.diff(points)[:, None]
    local = (PIXELS[near] - points[:-1, None]) / segments
    along = local.real.clip(0, 1)
    radius = widths[:-1, None] + np.diff(widths)[:, None] * along
    offset = (local - along) * abs(segments) / radius
    nearest = settled(abs(offset)).argmin(axis=0)
    offset = np.take_along_axis(offset, nearest[None], axis=0)[0]

    lit_side = 1 if ((path[-1] - path[0]) / LIGHT).imag < 0 else -1
    band = np.floor(settled((offset.imag * lit_side + 1) / 2 * len(bands))).astype(int)
    tones = np.array([colour(letter) for letter in bands])[band.clip(0, len(bands) - 1)]
    layer = blank()
    layer[near] = np.where(settled(abs(offset)) <= 1, tones, 0)
    return layer


def polygon(corners: Sequence[Point]) -> Mask:
    """The pixels from which a level ray crosses the boundary an odd number of times."""
    inside = np.zeros(PIXELS.shape, bool)
    heights = PIXELS.imag[:, :1]
    for start, end in pairwise([*corners, corners[0]]):
        over_start, over_end = settled(heights - start.imag), settled(heights - end.imag)
        spanned = (over_start > 0) != (over_end > 0)
        crossing = start.real + (end - start).real * over_start / ((end - start).imag or 1)
        inside ^= spanned & (PIXELS.real < settled(crossing))
    return smoothed(inside)


def rounded(mask: Mask, tones: str) -> Layer:
    """Shade a flat shape as a solid: a mass of shadow low and behind, a lit rim on top."""
    dark, middle, light = tuple(tones)
    return merged(
        painted(mask, dark),
        painted(mask & shifted(mask, 1, -1), middle),
        painted(mask & ~shifted(mask, -1, 2) & shifted(mask, 0, -2), light),
    )


def streamer(
    root: Point, length: float, angles: Pair, flutter: float, phase: float, links: int = 8
) -> list[Point]:
    """A path that curves from one angle to another while a ripple travels down it."""
    path = [root]
    for link in range(links):
        share = link / (links - 1)
        angle = angles[0] + (angles[1] - angles[0]) * share
        ripple = flutter * share**0.5 * wave(share - phase)
        point = path[-1] + heading(angle + ripple) * length / links
        path.append(complex(point.real, max(point.imag, 1.5 + link / 100)))  # lies on the ground
    return path
