"""Stack layers of palette indices into one outlined frame."""

import numpy as np
from numpy.typing import NDArray

from ..pixels import Mask, Picture, neighbours, shifted
from .geometry import ANCHOR_COLUMN, HEIGHT, PIXELS, WIDTH
from .palette import ACCENTS, DARKER, INK, RGBA, colour

Layer = NDArray[np.uint8]  # a frame of palette indices, where 0 is clear

ABOVE_GROUND = PIXELS.imag > 0  # the ground row is kept for the outline
AROUND = [(dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1) if dx or dy]


def blank() -> Layer:
    return np.zeros((HEIGHT, WIDTH), np.uint8)


def painted(mask: Mask, letter: str) -> Layer:
    return np.where(mask, colour(letter), np.uint8(0))


def merged(*layers: Layer) -> Layer:
    """Later layers cover earlier ones, with no line between them."""
    result = blank()
    for layer in layers:
        np.copyto(result, layer, where=layer > 0)
    return result


def darker(layer: Layer) -> Layer:
    return DARKER[layer]


def without_specks(layer: Layer) -> Layer:
    """Give each pixel that touches none of its own colour the commonest colour around it."""
    around = np.array([shifted(layer, dx, dy) for dx, dy in AROUND])
    specks = (around != layer).all(axis=0) & ~np.isin(layer, (0, *ACCENTS))
    choices = around[:, specks]
    votes = (choices[:, None] == choices).sum(axis=0) * (choices > INK)
    winners = np.take_along_axis(choices, votes.argmax(axis=0)[None], axis=0)[0]
    result = layer.copy()
    result[specks] = np.where(votes.any(axis=0), winners, INK)
    return result


class Canvas:
    """One frame, built from back to front."""

    def __init__(self) -> None:
        self.layer = blank()

    def add(self, *layers: Layer, soft: bool = False) -> None:
        """Add layers under one outline. A soft one only shades what is already drawn."""
        part = merged(*layers)
        body = (part > 0) & ABOVE_GROUND
        edge = (neighbours(body) > 0) & ~body
        under = self.layer[edge]
        self.layer[edge] = np.where(under > 0, darker(darker(under)), INK) if soft else INK
        self.layer[body] = part[body]

    def add_light(self, layer: Layer) -> None:
        """Add a smear or a spark, which has no outline."""
        np.copyto(self.layer, layer, where=(layer > 0) & ABOVE_GROUND)

    def picture(self, mirrored: bool = False) -> Picture:
        layer = without_specks(self.layer)
        return RGBA[flipped(layer) if mirrored else layer]


def flipped(layer: Layer) -> Layer:
    """Mirror about the anchor's left edge, as the game does."""
    return shifted(layer[:, ::-1], 2 * ANCHOR_COLUMN - WIDTH, 0)
