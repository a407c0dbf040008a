"""The figures' colours. Each has a letter, so that parts can be drawn as text."""

import numpy as np

from ..pixels import colours

# Dark to light. Shadows lean to purple and highlights to yellow, to sit in the dusk scene.
RAMPS = {
    "#": "160f1e",  # ink
    "12345": "302c4a 565c80 8e9cb8 ccdae4 fcfcf2",  # steel
    "qrRo": "4a1230 8a1c36 cc3636 f47a4c",  # crimson
    "klgG": "402428 74442e c48434 fad46e",  # leather and gold
    "nbBc": "1c2650 244c88 3882bc 6cbce0",  # blue
    "efFh": "1e403c 38743e 6cac44 b8dc6c",  # goblin skin
    "stuv": "38283a 6c5058 a48878 dcc8a8",  # fur and bone
    "wxyz": "2c1c44 542c78 8848a8 c080d0",  # violet
    "*": "fff47c",  # eyes and sparks
}
LETTERS = "." + "".join(RAMPS)
INK = LETTERS.index("#")
GLOW = LETTERS.index("*")
RGBA = np.vstack([np.zeros((1, 4), np.uint8), colours(" ".join(RAMPS.values()))])

_STEP_DOWN = {light: dark for ramp in RAMPS for dark, light in zip(ramp, ramp[1:], strict=False)}
DARKER = np.array([LETTERS.index(_STEP_DOWN.get(c, c)) for c in LETTERS], np.uint8)


def colour(letter: str) -> np.uint8:
    return np.uint8(LETTERS.index(letter))
