"""The colours."""

from pygame import Color

INK = Color("#100d1c")
CARD = Color("#1b1730")
RAISED = Color("#2a2547")
FAINT = Color("#37315a")
LINE = Color("#5a5286")
DIM = Color("#a29bc6")
TEXT = Color("#efeaf7")
GOLD = Color("#f8d06c")  # now
EMBER = Color("#f0764c")  # just past
SKY = Color("#6cc6f8")  # planned
MINT = Color("#8fe0a8")  # waiting
BLOOD = Color("#d8403e")
ROSE = Color("#ff8f9a")  # refused

TONES = {"refused": ROSE, "waits": MINT, "route": SKY, "plain": TEXT}
# For the states of a lane, in turn. Dark enough to write on.
SPANS = [
    Color(shade)
    for shade in (
        *("#46407a", "#2f6a86", "#8a5a3a", "#3c7458", "#86466a"),
        *("#76702f", "#3d56a0", "#94443f", "#2c7473", "#6b49a0"),
    )
]
