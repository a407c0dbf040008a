"""A slime, which keeps its bulk as it squashes and stretches."""

from ..pixels import Picture
from ..scenery.canvas import Canvas, grown, rim
from ..scenery.palette import JELLY, sprite
from .shadow import shadowed

SIZE = 24
X, Y = ANCHOR = 12, 21
BULK = 84  # half its width times its height
OPEN_EYES = sprite("50..50 00..00 00..00", JELLY)
SHUT_EYES = sprite("0....0 .0..0. 0....0", JELLY)
DROPS = ((-9, 11, 1.4), (8.5, 13, 1.4), (-4, 17, 1), (3, 15, 1.7), (-10, 5, 0.8), (10, 6, 0.8))


def rows() -> list[list[Picture]]:
    idle = [slime(height) for height in (11, 12, 12, 11, 10, 10)]
    hop = [slime(*pose) for pose in ((8, 0), (15, 1), (13, 6), (11, 8), (14, 3), (9, 0))]
    pop = [slime(8, hurt=True), slime(16, hurt=True), *(splash(age / 4) for age in range(1, 5))]
    return [idle, hop, pop]


def slime(height: int, lift: int = 0, hurt: bool = False) -> Picture:
    canvas = Canvas(SIZE, SIZE)
    half, foot = min(BULK / height, 10), Y - 1 - lift
    waist = foot - height * (0.45 if lift else 0.3)
    body = canvas.ellipse(X - 0.5, waist, half, waist - foot + height - 0.5) & (canvas.y <= waist)
    body |= canvas.ellipse(X - 0.5, waist, half, foot - waist + (not lift)) & (canvas.y > waist)
    body &= canvas.y <= foot
    canvas.paint(body, JELLY + 2)
    canvas.paint(
        body & canvas.ellipse(X + 1, foot - height * 0.62, half - 1, height * 0.42), JELLY + 3
    )
    canvas.paint(rim(body, -1, 1) & (canvas.y > waist), JELLY + 1)
    shine = X + half * 0.3, foot - height + 3
    canvas.paint(body & canvas.ellipse(*shine, 2, 0.8), JELLY + 4)
    canvas.paint(body & canvas.ellipse(*shine, 0.8, 0.3), JELLY + 5)
    canvas.stamp(SHUT_EYES if hurt else OPEN_EYES, X, foot - round(height * 0.3) + 1)
    return outlined(canvas, half - lift / 3)


def splash(age: float) -> Picture:
    """Drops fly out and fall, and the puddle that they leave dries up."""
    canvas = Canvas(SIZE, SIZE)
    half = 9 - 6 * age * age
    canvas.paint(canvas.ellipse(X - 0.5, Y - 2, half, 2 - 1.3 * age), JELLY + 2)
    for reach, rise, radius in DROPS if age < 1 else ():
        x, y = X - 0.5 + reach * (0.5 + 0.6 * age), Y - 2 - rise * 4.4 * age * (0.92 - age)
        size = radius * (1.25 - 0.7 * age)
        canvas.paint(canvas.ellipse(x, y, size, size), JELLY + 3)
    canvas.shade(rim(canvas.solid, 0, -1), 1)
    return outlined(canvas, half)


def outlined(canvas: Canvas, shadow: float) -> Picture:
    canvas.paint(grown(canvas.solid) & ~canvas.solid, JELLY)
    return shadowed(canvas.picture(), ANCHOR, shadow + 1)
