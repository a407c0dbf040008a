"""Ivy, grass and trees."""

from random import Random

import numpy as np

from ..pixels import shifted
from .canvas import Canvas, Point, rim
from .palette import LEAF, WOOD, sprite

LEAVES = tuple(sprite(text, LEAF) for text in ("22. 121 .1.", ".33 232 .1.", "34. 233 .2."))
TUFTS = tuple(
    sprite(text, LEAF)
    for text in (
        "...4... 3..3... .3.3..4 .2.32.3 ..2222.",
        ".4... .3..4 .23.3 .222.",
        "....4.... .4..3.... ..3.3..4. ..3.3.3.. 3.2.2.3.3 .2222222.",
        "3..4 .23.",
    )
)
SPRAY = sprite("..11.. .1111. 111.11 1.1..1", LEAF)


def ivy(canvas: Canvas, x: int, top: int, reach: int, length: int) -> None:
    """A curtain of strands, longest in the middle."""
    rng = Random(x)
    for strand in range(x - reach, x + reach + 1, 4):
        drop = int(length * (1 - abs(strand - x) / (reach + 6)) * rng.uniform(0.45, 1.15))
        canvas.shade(canvas.box(strand - 2, top + 3, strand + 1, top + drop + 3), -1)
        canvas.paint(canvas.box(strand, top + 1, strand + 1, top + drop + 3), LEAF + 2)
        for y in range(drop, -1, -3):
            leaf = rng.choice(LEAVES[1:] if y < drop / 2 else LEAVES[:2])
            canvas.stamp(leaf, strand + (-1, 1)[y % 2], top + y + 2)
        canvas.stamp(LEAVES[2], strand + 2, top + rng.randint(2, 4))


def grass(canvas: Canvas, left: int, right: int, y: int, count: int) -> None:
    rng = Random(left + y)
    timber = canvas.made_of(WOOD)
    for _ in range(count):
        x = rng.randrange(left, right)
        if not timber[y - 5, x]:  # nothing grows in a doorway
            canvas.stamp(rng.choice(TUFTS), x, y)


def foliage(canvas: Canvas, x: int, y: int, half_width: int, half_height: int) -> None:
    """A mass of leaves: each lighter layer is smaller, and nearer the upper right."""
    rng = Random(x * y)
    canvas.paint(canvas.ellipse(x, y, half_width - 1, half_height - 1), LEAF + 1)
    for shade, scale in enumerate((1.05, 0.9, 0.58, 0.24)):
        middle, level = x + half_width * (1 - scale) * 0.4, y - half_height * (1 - scale) * 1.1
        wide, tall = half_width * scale, half_height * scale
        for _ in range(int(wide * tall * 0.62)):
            across, down = rng.uniform(-1, 1), rng.uniform(-1, 1)
            if across * across + down * down < 1:
                spot = int(middle + across * wide), int(level + down * tall) + 2
                canvas.stamp(SPRAY + (SPRAY > 0) * shade, *spot)


def bare_tree(canvas: Canvas, x: int, y: int, height: int, seed: int) -> None:
    rng = Random(seed)
    limbs = [canvas.polygon((x - 11, y), (x - 4, y - 6), (x, y - 30), (x + 5, y - 6), (x + 12, y))]

    def branch(start: Point, lean: float, length: float, width: int) -> None:
        rise = length / (1 + lean * lean) ** 0.5
        end = (start[0] + lean * rise, start[1] - rise)
        elbow = ((start[0] + end[0]) / 2 + rng.uniform(-3, 3), (start[1] + end[1]) / 2)
        limbs.append(canvas.line(start, elbow, max(width, 1)))
        limbs.append(canvas.line(elbow, end, max(width - 1, 1)))
        if width:
            for side in (-1, 1):
                fork = lean + side * rng.uniform(0.4, 1.1)
                branch(end, fork, length * rng.uniform(0.52, 0.76), width * 2 // 3)

    branch((x, y - 5), -0.1, height * 0.42, 9)
    tree = np.logical_or.reduce(limbs)
    canvas.paint(tree, WOOD + 1)
    canvas.shade(tree & ((canvas.x + canvas.y // 7) % 4 == 0) & (canvas.y % 11 > 2), -1)
    canvas.paint(rim(tree, 1, 0) & shifted(tree, 2, 0), WOOD + 3)
