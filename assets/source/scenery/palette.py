"""Colour ramps. An ink is a ramp plus a shade: STONE + 0 is the darkest stone."""

import numpy as np
from numpy.typing import NDArray

from ..pixels import colours, pixel_map

Inks = NDArray[np.int16]

STRIDE = 16  # inks set aside for each ramp
CLEAR = 0
SKY, HAZE, STONE, WOOD, IRON, LEAF, CLOTH, GOLD, SLATE, FIRE, BLOOD, DUST, GLOW, ICE, JELLY = range(
    STRIDE, 16 * STRIDE, STRIDE
)

RAMPS = {
    SKY: "1f1a3c 2a2049 392858 4d2f66 69396f 86437a a6527a c66474 e07e70 f09d72 fbc184 ffecb2",
    HAZE: "241c3e 2d2148 382652 452c5c 553364 683b6c 80466f 985076 b05c78 cc7078",
    STONE: "120f22 1b1730 25213e 302c4c 3d385a 4d466a 645a7e 8c6f92",
    WOOD: "171020 251828 352231 472e39 5b3c42 74504c",
    IRON: "120d1c 242238 3a3b56 565c7a 7f89a6 b4c0d2",
    LEAF: "121828 182636 1f3540 2a484a 3b5f54 587a5c",
    CLOTH: "26122a 3e1832 581d3a 742540 903346",
    GOLD: "3a2830 573c38 7a5640 a0744a c89a58",
    SLATE: "15152e 1d2040 262c52 323b66 45507e 6470a0",
    FIRE: "86243a c83c34 f0764c f8ae54 fde08c fffbe8",
    BLOOD: "160f1e 46122e 861c34 c83434 f0764c ffe6d2",
    DUST: "a496b038 ac9eb660 b8aabc90 cdbfcab8 e8dad8d8",
    GLOW: "ff6a2810 ff7c2c20 ff963436 ffb44850",
    ICE: "1c2650 244c88 3882bc 6cbce0 c0ecf8 fcfcff",
    JELLY: "2a1238 6c2c84 a040a0 d468b8 f4a4d4 fff4f8",
}

PALETTE = np.zeros((max(RAMPS) + STRIDE, 4), np.uint8)
for ramp, text in RAMPS.items():
    shades = colours(text)
    # The lightest shade fills the spare inks, so brightening never leaves a ramp.
    PALETTE[ramp : ramp + STRIDE] = shades[np.arange(STRIDE).clip(max=len(shades) - 1)]


def sprite(text: str, digits: int, letters: int = CLEAR) -> Inks:
    """Read a pixel map in which 0-7 are shades of one ramp and a-f are shades of another."""
    inks = [CLEAR, *range(digits, digits + 8), *range(letters, letters + 6)]
    return np.array(inks, np.int16)[pixel_map(text, ".01234567abcdef")]
