"""Flames, as loops."""

from math import sin, tau

from .canvas import Canvas
from .frame import X, Y, blank
from .palette import FIRE, GLOW, sprite

TORCH_FLAMES = (
    "....... ...1... ...1... ..12... ..221.. .1232.. .23321. 1234321 1345431 1345431 .24542.",
    "...1... ....... ....1.. ...21.. ..1221. ..2331. .123421 .234431 1345431 1345531 .24542.",
    "....... ....2.. ....... ....1.. .1.121. .11232. .223321 1234321 1344431 1355431 .24542.",
    ".....1. ....... ...1... ...21.. ..122.. ..2321. .12332. 1234421 1345431 1345431 .24542.",
    "..1.... ..11... ..21... .122... .1321.. .2332.1 1243221 1344321 1354431 1355431 .24542.",
    "..2.... ....... ....... ..1.... ..21.1. .12212. .233221 1234321 1344431 1345431 .24542.",
)
FRAMES = len(TORCH_FLAMES)
GLOW_RADII = (18, 19.4, 17, 18.6, 19.4, 16.4)  # one for each of the flames
TONGUES = ((-5, 17, 0.1), (5, 19, 0.45), (0, 28, 0.75))  # offset, height, phase
EMBERS = ((-7, 0), (3, 2), (8, 4), (-2, 3))  # offset, the frame on which it sets off


def torch(frame: int) -> Canvas:
    canvas = glow(frame)
    canvas.stamp(sprite(TORCH_FLAMES[frame], FIRE), X, Y + 1)
    return canvas


def glow(frame: int) -> Canvas:
    """Rings of thin light, which swell and shrink with the flame."""
    canvas = blank()
    for shade, scale in enumerate((1, 0.78, 0.56, 0.36)):
        radius = GLOW_RADII[frame] * scale
        canvas.paint(canvas.ellipse(X, Y - 4, radius, radius), GLOW + shade)
    return canvas


def blaze(canvas: Canvas, foot: int, frame: int) -> None:
    """Tongues that a wave climbs once per loop, each hotter colour nested in the last."""
    for shade, scale in enumerate((1.0, 0.86, 0.68, 0.5, 0.3), start=1):
        for offset, height, phase in TONGUES:
            turn = frame / FRAMES + phase
            rows = round(height * scale * (1 + 0.14 * sin(tau * turn)))
            for row in range(rows):
                up = row / rows
                middle = X + offset * scale + 2.3 * row / height * sin(tau * (row / 19 - turn))
                half = (1.3 + 4.9 * scale) * (1 - up) * (0.62 + 1.3 * up) + 0.21
                tongue = (abs(canvas.x - middle) < half) & (canvas.y == foot - row)
                canvas.paint(tongue, FIRE + shade)
    for offset, start in EMBERS:
        age = (frame - start) % FRAMES
        x, y = X + offset + age // 2, foot - 22 - age * 3
        canvas.paint(canvas.box(x, y, x + 1, y + 1 + (age < 3)), FIRE + 4 - age // 2)
