"""What stands about at the foot of the wall, kept dull so that it is not taken for a foe."""

from random import Random

from .canvas import Canvas, grown, rim
from .fittings import SHIELD, planks, roof
from .masonry import BASE, bond, ledge
from .palette import CLOTH, GOLD, IRON, SLATE, STONE, WOOD, sprite

FOOT = BASE + 1

BARREL = sprite(
    """
    ..000000000..
    .01334445540.
    .01212323430.
    0abbbcccddcb0
    0112123234430
    0121223324340
    0121223324340
    0121223324340
    0121223324340
    0121223324340
    0112123234330
    0abbbcccddcb0
    .01121232330.
    .01121222320.
    ..000000000..
    """,
    WOOD,
    IRON,
)
SACK = sprite(
    """
    ....1.2....
    ....122....
    ....aaa....
    ...01122...
    ..0111222..
    .011111222.
    .011111122.
    00101111121
    00011111111
    .000001110.
    """,
    GOLD,
    WOOD,
)
BUCKET = sprite(".ccc. c...c 23445 12334 bbccd 12334 .123.", WOOD, IRON)
SPEARHEAD = sprite(".3. .4. 234 234 .3. .2.", IRON)
SKULL = sprite(".5666.. 566666. 5606066 4566666 .4.5.5.", STONE)
BONE = sprite("6.....6 .56666. 5.....5", STONE)
STATUE = sprite(
    """
    .....455.....
    ....44556....
    ...3421156...
    ...3412256...
    ...3412356...
    ...3441455...
    ..334444556..
    .33443345556.
    .33444564556.
    .23344564556.
    .23444554455.
    .23455224555.
    .22344234452.
    .22334244352.
    ..2234344352.
    ..2334344452.
    ..2334344452.
    ..2324344352.
    ..2324344355.
    ..2324344355.
    ..2324344345.
    .22324343345.
    .223243434455
    2233243434455
    """,
    STONE,
)


def statue(canvas: Canvas, x: int) -> None:
    canvas.stamp(STATUE, x, BASE - 7)
    canvas.block(canvas.box(x - 7, BASE - 7, x + 8, BASE), STONE + 3)


def crate(canvas: Canvas, left: int, bottom: int, size: int) -> None:
    right, top = left + size, bottom - size
    whole = canvas.box(left, top, right, bottom)
    inner = canvas.box(left + 2, top + 2, right - 2, bottom - 2)
    canvas.paint(grown(whole), WOOD)
    planks(canvas, inner)
    brace = canvas.line((left + 2, bottom - 2), (right - 2, top + 2), 2)
    canvas.block(whole & (brace | ~inner), WOOD + 3)


def weapon_rack(canvas: Canvas, x: int) -> None:
    for post in (x - 14, x + 13):
        canvas.block(canvas.box(post, FOOT - 22, post + 2, FOOT), WOOD + 3)
    for rail in (FOOT - 19, FOOT - 6):
        canvas.block(canvas.box(x - 16, rail, x + 17, rail + 2), WOOD + 2)
    for offset, length in ((-9, 29), (-4, 32), (1, 28)):
        canvas.block(canvas.box(x + offset, FOOT - length, x + offset + 1, FOOT), WOOD + 3)
        canvas.stamp(SPEARHEAD, x + offset, FOOT - length)
    canvas.stamp(SHIELD, x + 8, FOOT - 10)


def well(canvas: Canvas, x: int) -> None:
    lip, eaves = FOOT - 13, FOOT - 31
    for post in (x - 12, x + 11):
        canvas.block(canvas.box(post, eaves, post + 2, lip), WOOD + 3)
    canvas.block(canvas.box(x - 14, eaves + 4, x + 17, eaves + 6), WOOD + 2)
    canvas.block(canvas.box(x - 3, eaves + 3, x + 4, eaves + 7), GOLD + 1)
    canvas.paint(canvas.box(x, eaves + 7, x + 1, eaves + 10), GOLD + 2)
    canvas.stamp(BUCKET, x, lip - 1)
    roof(canvas, x - 18, x + 19, eaves - 9, eaves, SLATE)
    drum = canvas.box(x - 13, lip, x + 14, FOOT)
    canvas.paint(grown(drum), STONE)
    canvas.paint(drum, bond(7, 4) + 1)
    canvas.shade(drum & (canvas.x < x - 5), -1)
    ledge(canvas, x - 15, x + 16, lip)


def wheel(canvas: Canvas, x: int, y: int, radius: int) -> None:
    tyre = canvas.ellipse(x, y, radius, radius)
    spokes = (canvas.x == x) | (canvas.y == y) | (abs(canvas.x - x) == abs(canvas.y - y))
    canvas.shade(grown(tyre), -2)
    canvas.paint(tyre & spokes, WOOD + 4)
    canvas.block(tyre & ~canvas.ellipse(x, y, radius - 2, radius - 2), WOOD + 3)
    canvas.block(canvas.ellipse(x, y, 1, 1), IRON + 2)


def straw(canvas: Canvas, x: int, bottom: int, reach: int, height: int) -> None:
    rng = Random(x)
    heap = canvas.ellipse(x, bottom, reach, height) & (canvas.y < bottom)
    canvas.paint(heap, GOLD)
    canvas.paint(rim(heap, 3, -height // 2), GOLD + 1)
    for _ in range(reach * height // 7):
        across = rng.uniform(-0.9, 0.9)
        start = (x + across * reach, bottom - 2 - rng.random() * height * (1 - across * across))
        stalk = canvas.line(start, (start[0] + across * 3 + rng.choice((-1, 1)), start[1] + 1))
        canvas.paint(stalk, GOLD + rng.choice((1, 1, 2)))


def hay_cart(canvas: Canvas, x: int) -> None:
    canvas.block(canvas.line((x - 16, FOOT - 10), (x - 34, FOOT - 1), 2), WOOD + 3)
    straw(canvas, x, FOOT - 17, 16, 10)
    bed = canvas.box(x - 18, FOOT - 18, x + 19, FOOT - 9)
    canvas.block(bed, WOOD + 2)
    canvas.shade(bed & (canvas.y % 3 == 0), -1)
    for stake in range(x - 17, x + 18, 11):
        canvas.block(canvas.box(stake, FOOT - 21, stake + 2, FOOT - 8), WOOD + 3)
    wheel(canvas, x + 4, FOOT - 9, 8)


def archery_butt(canvas: Canvas, x: int) -> None:
    y = FOOT - 17
    for side in (-1, 1):
        canvas.block(canvas.line((x, y), (x + 7 * side, FOOT - 1), 2), WOOD + 2)
    canvas.block(canvas.ellipse(x, y, 8, 8), GOLD + 1)
    for radius, ink in ((6, CLOTH + 1), (4, GOLD + 1), (2, CLOTH + 2)):
        canvas.paint(canvas.ellipse(x, y, radius, radius), ink)
    canvas.paint(canvas.line((x - 1, y), (x - 9, y - 3)), WOOD + 5)
    canvas.paint(canvas.line((x - 9, y - 3), (x - 11, y - 4)), IRON + 3)
