"""The middle distance: a castle on its crag, a viaduct, an abbey and the pinewoods below."""

from random import Random

import numpy as np

from knight_demo.world.level import VIEW

from ..pixels import Picture
from .canvas import Canvas, rim
from .noise import wander
from .palette import CLEAR, FIRE, HAZE, SKY

WIDTH = 896  # wide enough that the castle is passed only once
FOOT = 88  # where buildings sink into the woods

Tower = tuple[int, int, int, int]  # middle, half width, eaves, roof height (0 for battlements)
BACK_TOWERS = ((139, 3, 31, 10), (171, 3, 25, 11), (186, 3, 29, 10), (218, 3, 45, 8))
TOWERS = (
    (157, 8, 24, 15),
    (147, 2, 23, 8),
    (176, 7, 34, 0),
    (128, 5, 39, 12),
    (198, 5, 37, 12),
    (108, 4, 51, 9),
    (232, 4, 52, 0),
)
ABBEY_TOWERS = ((706, 5, 35, 19), (752, 4, 47, 0), (676, 2, 50, 8), (486, 5, 43, 11))


def castle() -> Picture:
    canvas = Canvas(WIDTH, VIEW[1])
    for plan in BACK_TOWERS:
        tower(canvas, plan, HAZE + 4)
    hall(canvas, 132, 200, 42)
    hall(canvas, 678, 748, 53)
    for plan in TOWERS + ABBEY_TOWERS:
        tower(canvas, plan, HAZE + 3)
    rampart(canvas, 108, 232, 57)
    # Mist at its foot parts the castle from the near wall.
    for row in (61, 65):
        canvas.shade(canvas.y + (canvas.x + canvas.y) % 2 > row, 1)
    for x, reach in ((170, 84), (712, 70)):
        crag(canvas, x, reach)
    viaduct(canvas, 233, 482, 68)
    for top, shade in ((85, 3), (96, 2), (106, 1)):
        pinewood(canvas, top, HAZE + shade)
    return canvas.picture()


def tower(canvas: Canvas, plan: Tower, ink: int) -> None:
    x, half, eaves, roof = plan
    left, right = x - half, x + half + 1
    body = canvas.box(left, eaves, right, FOOT) | canvas.box(left - 1, eaves, right + 1, eaves + 4)
    if not roof:
        body |= canvas.box(left - 1, eaves - 2, right + 1, eaves) & ((canvas.x - left) % 3 != 1)
    canvas.paint(body, ink)
    canvas.shade(rim(body, half // 2 + 1, 0), 1)
    canvas.shade(rim(body, 1, 0), 2)
    canvas.shade(canvas.box(left, eaves + 4, right, eaves + 5), -1)
    if roof:
        # The roof flares at the eaves, as a slated cone does.
        rise = (canvas.y - eaves + roof) / roof
        cone = abs(canvas.x - x) < 0.5 + (half + 2.4) * rise * (0.55 + 0.45 * rise)
        cone &= canvas.box(left - 3, eaves - roof, right + 3, eaves)
        canvas.paint(cone | canvas.box(x, eaves - roof - 3, x + 1, eaves), ink - 2)
        canvas.shade(rim(cone, 2, 0) & (canvas.x > x), 2)
        canvas.shade(rim(cone, 1, 0) & (canvas.x > x), 3)
    if half > 4:
        mast = eaves - roof - 4
        if roof:
            canvas.paint(canvas.polygon((x, mast), (x - 7, mast + 2.4), (x, mast + 3)), SKY + 7)
        for floor, row in enumerate(range(eaves + 7, 56, 8)):
            window(canvas, x - 2 + floor % 2 * 3, row)
    elif half > 2:
        window(canvas, x - 1, eaves + 1)


def window(canvas: Canvas, x: int, y: int) -> None:
    canvas.paint(canvas.box(x, y, x + 1, y + 3), FIRE + 3)
    canvas.paint(canvas.box(x, y, x + 1, y + 1), SKY + 8)


def hall(canvas: Canvas, left: int, right: int, eaves: int) -> None:
    canvas.paint(canvas.box(left, eaves, right, FOOT), HAZE + 3)
    ridge = eaves - 6
    roof = canvas.polygon((left, eaves), (left + 4, ridge), (right - 4, ridge), (right, eaves))
    canvas.paint(roof, HAZE + 1)
    canvas.shade(rim(roof, 0, -1), 3)
    for x in range(left + 6, right - 3, 7):
        window(canvas, x, eaves + 3)


def rampart(canvas: Canvas, left: int, right: int, top: int) -> None:
    wall = canvas.box(left, top, right, FOOT) & ((canvas.y > top + 1) | (canvas.x % 4 < 2))
    canvas.paint(wall, HAZE + 3)
    canvas.shade(rim(wall, 0, -1), 2)


def crag(canvas: Canvas, x: int, reach: int) -> None:
    rough = wander(WIDTH, x, (9, 2.5), (3, 1))
    rock = canvas.y > np.maximum(abs(canvas.x - x) - reach + FOOT, FOOT - 17) + rough
    canvas.paint(rock, HAZE + 4)
    canvas.shade(rim(rock, 2, -1), 2)


def viaduct(canvas: Canvas, left: int, right: int, deck: int) -> None:
    bridge = canvas.box(left, deck, right, FOOT)
    canvas.paint(bridge, HAZE + 5)
    canvas.shade(rim(bridge, 0, -1), 1)
    for x in range(left + 8, right - 4, 13):
        canvas.paint(canvas.arch(x, deck + 3, 4, FOOT), CLEAR)


def pinewood(canvas: Canvas, top: int, ink: int) -> None:
    rng = Random(top)
    ground = top + wander(WIDTH, top, (64, 4))
    wood = canvas.y > ground
    for x in range(0, WIDTH, 5):
        # Distance is taken round the seam, so the layer tiles.
        off = abs((canvas.x - x - rng.randrange(3) + WIDTH // 2) % WIDTH - WIDTH // 2)
        tip = int(ground[x]) - rng.randint(3, 10)
        depth = canvas.y - tip
        wood |= off * 3 <= depth - depth % 3 * (depth % 2)
    canvas.paint(wood, ink)
