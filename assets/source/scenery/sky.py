"""The three furthest layers: the dusk, its clouds and the mountains."""

from random import Random

import numpy as np

from knight_demo.world.level import VIEW

from ..pixels import Picture, shifted
from .canvas import Canvas, rim
from .noise import wander
from .palette import HAZE, SKY, sprite

WIDTH, HEIGHT = VIEW
SUN = (272, 44)
SUN_RADIUS = 13
BAND_HEIGHT = 8.9
STARS = 46
BRIGHT_STAR = sprite(".4. 474 .4.", SKY)

CLOUDS_WIDTH = 640
# Only thin clouds fly as low as the sun: a thick one would slice it flat in passing.
CLOUDS = (  # middle, underside, half length, height, shade
    (88, 26, 50, 11, 4),
    (240, 19, 38, 8, 3),
    (346, 26, 56, 11, 4),
    (238, 39, 24, 4, 6),
    (302, 50, 30, 3, 7),
    (66, 43, 30, 4, 5),
    (466, 19, 44, 8, 3),
    (574, 26, 50, 9, 4),
    (566, 40, 44, 3, 6),
    (452, 46, 34, 4, 6),
)

RIDGES_WIDTH = 640
PEAKS = ((60, 47), (98, 52), (246, 56), (306, 54), (348, 46), (392, 51), (470, 53), (560, 49))
PEAK_FOOT = 74


def sky(size: tuple[int, int] = VIEW, sun: tuple[int, int] = SUN) -> Picture:
    canvas = Canvas(*size)
    stretch = sun[1] / SUN[1]  # a lower sun spreads the same colours over more rows
    x, y = canvas.x, canvas.y
    across, down = (x - sun[0]) / 135, (y - sun[1] - 4) / (30 * stretch**0.5)
    glow = 3.3 / (1 + across * across + down * down)
    # Bands meet in a thin chequer, which hides the step without making the sky grainy.
    chequer = np.where((x + y) % 2, 0.09, -0.09) / stretch**0.5
    bands = (y / BAND_HEIGHT / stretch + glow + chequer + 0.5).clip(0, 10).astype(np.int16)
    canvas.inks[...] = SKY + bands
    canvas.shade(canvas.ellipse(*sun, SUN_RADIUS + 5, SUN_RADIUS + 5) & (bands < 10), 1)
    canvas.paint(canvas.ellipse(*sun, SUN_RADIUS + 1, SUN_RADIUS + 1), SKY + 10)
    canvas.paint(canvas.ellipse(*sun, SUN_RADIUS, SUN_RADIUS), SKY + 11)

    caption = canvas.box(WIDTH - 130, 3, WIDTH, 14)  # a star here would pass for a full stop
    rng = Random(2)
    for _ in range(round(STARS * stretch)):
        column, row = rng.randrange(size[0]), rng.randrange(round(22 * stretch))
        if bands[row, column] < 4 and not caption[row, column]:
            canvas.inks[row, column] = SKY + rng.choice((4, 5, 5, 6))
    for column, row in ((92, 10), (212, 7), (120, 5)):
        canvas.stamp(BRIGHT_STAR, column, round(row * stretch))
    return canvas.picture()


def clouds() -> Picture:
    """Banks of heaped lobes, lit from below. None reaches the edge, so the layer tiles."""
    canvas = Canvas(CLOUDS_WIDTH, HEIGHT)
    rng = Random(5)
    for middle, underside, reach, height, shade in CLOUDS:
        bank = canvas.ellipse(middle, underside - 1, reach, 0.7)
        for drop in (1, 3):
            x = middle + rng.randint(-reach // 2, reach // 2)
            bank |= canvas.ellipse(x, underside + drop - 0.3, reach / (1 + drop * 0.6), 0.6)
        for x in range(middle - reach + 9, middle + reach - 8, 6):
            swell = height * (1 - abs(x - middle) / reach) * rng.uniform(0.55, 1.1)
            lobe = canvas.ellipse(x, underside - swell * 0.55, 4 + swell * 0.5, swell * 0.5)
            bank |= lobe | canvas.ellipse(x, underside - 1.5, 8, 1)
        belly = canvas.y > underside - height * 0.3 + wander(CLOUDS_WIDTH, middle, (8, 1.9))
        canvas.paint(bank, SKY + shade + 1)
        canvas.paint(bank & belly | rim(bank, 1, -1), SKY + shade + 2)
        canvas.paint(rim(bank, 0, 1), SKY + shade + 3)
    return canvas.picture()


def ridges() -> Picture:
    canvas = Canvas(RIDGES_WIDTH, HEIGHT)
    x, y = canvas.x, canvas.y
    canvas.paint(y > 60 + wander(RIDGES_WIDTH, 3, (40, 3), (9, 1)), HAZE + 8)
    for summit, top in PEAKS:
        crags = wander(RIDGES_WIDTH, summit, (11, 1.8), (4, 0.8))
        peak = (y > top + abs(x - summit) * 0.52 + crags) & (y < PEAK_FOOT)
        spine = summit + (y - top) * 0.3 + wander(HEIGHT, top, (3, 3))[:, None]
        canvas.paint(peak, HAZE + 7)
        canvas.paint(peak & (x > spine), HAZE + 8)
        canvas.paint(peak & ~shifted(peak, -1, 1) & (x > spine), HAZE + 9)
    for top, shade in ((67, 7), (82, 6)):
        canvas.paint(y > top + wander(RIDGES_WIDTH, top, (53, 5), (13, 1.4)), HAZE + shade)
    return canvas.picture()
