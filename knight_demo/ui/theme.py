"""The window's plan, in the units of a 1280x720 window, and its colours."""

from pygame import Color, Rect

WINDOW = Rect(0, 0, 1280, 720)
STAGE = Rect(1, 0, 1278, 420)  # the level's view at three times its size
PANEL = Rect(0, 420, 1280, 300)
CONTROLLER = Rect(8, 428, 302, 262)
BUS = Rect(326, 428, 192, 262)
INSPECTOR = Rect(534, 428, 738, 262)
FOOTER = Rect(8, 694, 1264, 22)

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
