"""The figures' colours. Each has a letter, so that parts can be drawn as text."""

from itertools import pairwise

import numpy as np

from ..pixels import colours

# Dark to light. Shadows lean to purple and highlights to yellow, to sit in the dusk scene.
RAMPS = {
    "#": "160f1e",  # ink
    "12345": "3a385c 5c6488 92a0bc ccdae4 fcfcf2",  # steel
    "qrRo": "4a1230 8a1c36 cc3636 f47a4c",  # crimson
    "klgG": "402428 74442e c48434 fad46e",  # leather and gold
    "nbBc": "1c2650 244c88 3882bc 6cbce0",  # blue
    "efFh": "1e403c 38743e 6cac44 b8dc6c",  # goblin skin
    "stuv": "442c3c 845c5c c49c7c f4dcb0",  # fur and bone
    "wxy": "143444 1c6468 34a090",  # teal
    "67890": "48282c 84502c c08838 ecc060 fff0b0",  # brass
    "*": "fff47c",  # eyes and sparks
}
LETTERS = "." + "".join(RAMPS)
INK = LETTERS.index("#")
ACCENTS = [LETTERS.index(c) for c in "#*5"]  # a pupil, an eye or a fang may be a single pixel
RGBA = np.vstack([np.zeros((1, 4), np.uint8), colours(" ".join(RAMPS.values()))])

_STEP_DOWN = {light: dark for ramp in RAMPS for dark, light in pairwise(ramp)}
DARKER = np.array([LETTERS.index(_STEP_DOWN.get(c, c)) for c in LETTERS], np.uint8)


def colour(letter: str) -> np.uint8:
    return np.uint8(LETTERS.index(letter))
