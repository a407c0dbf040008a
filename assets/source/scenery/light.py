"""Torchlight. It swaps each ink for a warmer one in a few steps, and adds no glow."""

import numpy as np

from knight_demo.world.level import GROUND, TORCH_HEIGHT, TORCHES

from ..pixels import Picture, colours
from .canvas import Canvas
from .masonry import BASE, PIER_TOP
from .noise import Field
from .palette import FIRE, PALETTE, STONE, STRIDE

STEPS = 5
REACH = 50
FLAME_ROW = GROUND - TORCH_HEIGHT - 3
POOL_REACH = 40
SPILL, SPILL_REACH = 0.58, 19
LIT_STONE = colours("2a1826 46263a 6a3c42 8c524a b06e52 d2925e ecb470 f8d490")


def palettes() -> Picture:
    """The palette at each step from dusk to full torchlight."""
    dusk = PALETTE.astype(np.int32)
    lit = (dusk * (19, 14, 9, 10) // 10 + (24, 8, 0, 0)).clip(max=255)
    lit[STONE : STONE + STRIDE] = LIT_STONE[np.arange(STRIDE).clip(max=len(LIT_STONE) - 1)]
    for unlit in (slice(STRIDE), slice(FIRE, FIRE + STRIDE)):
        lit[unlit] = dusk[unlit]
    # The first steps are the smallest, so that a pool of light has a soft edge.
    shares = [step * (step + STEPS) for step in range(STEPS + 1)]
    return np.array([dusk + (lit - dusk) * share // shares[-1] for share in shares], np.uint8)


def spill(canvas: Canvas) -> Field:
    """The weaker light round candles and windows, which is found from where they are drawn."""
    light = np.zeros(canvas.inks.shape)
    rows, columns = np.nonzero(canvas.inks == FIRE + 4)
    for y, x in zip(rows, columns, strict=True):
        near = slice(max(x - SPILL_REACH, 0), x + SPILL_REACH)
        distance = np.sqrt((canvas.x[:, near] - x) ** 2 + (canvas.y - y) ** 2)
        light[:, near] = np.maximum(light[:, near], SPILL * (1 - distance / SPILL_REACH))
    return light


def torchlit(canvas: Canvas) -> Picture:
    off = abs(canvas.x - np.array(TORCHES)[:, None]).min(axis=0)
    down = (canvas.y - FLAME_ROW) * 0.85
    on_wall = (1 - np.sqrt(off * off + down * down) / REACH).clip(0)
    on_floor = (1 - off / POOL_REACH - abs(canvas.y - GROUND + 1) / 12).clip(0) * 0.5
    light = np.where(canvas.y < BASE, on_wall * (0.2 + 0.95 * on_wall), on_floor)
    light *= ((canvas.y - PIER_TOP + 12) / 18).clip(0, 1)  # or the copings would outshine the flame
    light = np.maximum(light, spill(canvas))
    # Pale stones catch the light sooner than joints do, so its edge follows the masonry.
    relief = 0.45 + canvas.inks % STRIDE * 0.19
    step = (light * relief * STEPS + 0.53).clip(0, STEPS).astype(np.intp)
    picture: Picture = palettes()[step, canvas.inks]
    return picture
