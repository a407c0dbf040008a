"""The three furthest layers: the dusk, its clouds and the mountains."""

from random import Random

import numpy as np

from knight_demo.world.level import VIEW

from ..pixels import Picture, shifted
from .canvas import Canvas, rim
from .noise import wander
from .palette import HAZE, SKY, sprite

WIDTH, HEIGHT = VIEW
SUN = (284, 46)
SUN_RADIUS = 13
BAND_HEIGHT = 8.3
STARS = 46
BRIGHT_STAR = sprite(".4. 474 .4.", SKY)

CLOUDS_WIDTH = 640
CLOUDS = (  # middle, underside, half length, height, shade of the sky behind
    (112, 27, 62, 9, 2),
    (262, 17, 44, 6, 1),
    (352, 33, 66, 10, 4),
    (246, 43, 36, 4, 6),
    (316, 52, 34, 3, 7),
    (64, 46, 48, 5, 5),
    (478, 20, 52, 8, 2),
    (556, 39, 70, 9, 4),
    (452, 49, 44, 4, 6),
)

RIDGES_WIDTH = 640
PEAKS = ((62, 43), (104, 50), (232, 54), (338, 50), (378, 41), (424, 49), (520, 46), (566, 52))
PEAK_FOOT = 74


def sky() -> Picture:
    canvas = Canvas(WIDTH, HEIGHT)
    x, y = canvas.x, canvas.y
    across, down = (x - SUN[0]) / 105, (y - SUN[1] - 6) / 27
    glow = 3.3 / (1 + across * across + down * down)
    # Bands meet in a few combed rows, which stay calmer at 3x than a chequered dither.
    comb = np.where(y % 2, 0.11, -0.11) + wander(WIDTH, 1, (40, 0.07))
    bands = (y / BAND_HEIGHT + glow + comb - 0.4).clip(0, 10).astype(np.int16)
    canvas.inks[...] = SKY + bands
    canvas.paint(canvas.ellipse(*SUN, SUN_RADIUS + 3, SUN_RADIUS + 3), SKY + 9)
    canvas.paint(canvas.ellipse(*SUN, SUN_RADIUS + 1, SUN_RADIUS + 1), SKY + 10)
    canvas.paint(canvas.ellipse(*SUN, SUN_RADIUS, SUN_RADIUS), SKY + 11)

    rng = Random(2)
    for _ in range(STARS):
        column, row = rng.randrange(WIDTH), rng.randrange(22)
        if bands[row, column] < 3:
            canvas.inks[row, column] = SKY + rng.choice((4, 4, 5, 6))
    for column, row in ((92, 10), (226, 7), (139, 15)):
        canvas.stamp(BRIGHT_STAR, column, row)
    return canvas.picture()


def clouds() -> Picture:
    """Banks of heaped lobes, lit from below. None reaches the edge, so the layer tiles."""
    canvas = Canvas(CLOUDS_WIDTH, HEIGHT)
    rng = Random(5)
    for middle, underside, reach, height, shade in CLOUDS:
        bank = canvas.ellipse(middle, underside - 1, reach, 1)
        lobes = []
        for x in range(middle - reach + 12, middle + reach - 11, 7):
            swell = height * (1 - abs(x - middle) / reach) * rng.uniform(0.6, 1.15)
            lobe = canvas.ellipse(x, underside - 1, 5 + swell * 1.1, swell)
            lobes.append(lobe & (canvas.y < underside))
            bank |= lobes[-1]
        for drop in (1, 3):
            x = middle + rng.randint(-reach // 2, reach // 2)
            bank |= canvas.ellipse(x, underside + drop, reach / (1 + drop * 0.6), 0.6)
        canvas.paint(bank, SKY + shade + 1)
        belly = canvas.y > underside - 3.2 + wander(CLOUDS_WIDTH, middle, (14, 2.2))
        canvas.paint(bank & belly, SKY + shade + 2)
        canvas.paint(rim(bank, 0, 1), SKY + shade + 3)
        canvas.paint(rim(bank, 2, -1) & ~belly, SKY + shade + 2)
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
    for top, shade in ((66, 7), (73, 6), (82, 5)):
        canvas.paint(y > top + wander(RIDGES_WIDTH, top, (53, 5), (13, 1.4)), HAZE + shade)
    return canvas.picture()
