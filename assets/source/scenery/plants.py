"""Ivy, grass and trees."""

from random import Random

from ..pixels import shifted
from .canvas import Canvas, Point, rim
from .palette import LEAF, WOOD, sprite

LEAVES = tuple(
    sprite(text, LEAF) for text in (".22. 1221 011. .0..", ".33. 2332 122. .0..", ".34 233 12.")
)
TUFTS = tuple(
    sprite(text, LEAF)
    for text in (
        "...4... 3..3... .3.3..4 .2.32.3 ..2222.",
        ".4... .3..4 .23.3 .222.",
        "....4.... .4..3.... ..3.3..4. ..3.3.3.. 3.2.2.3.3 .2222222.",
        "3..4 .23.",
    )
)
SPRAYS = tuple(
    sprite(text, LEAF)
    for text in (
        "..111.. .11111. 1111111 .10110. ..0..0.",
        "..222.. .22222. 2222222 .21221. ..1..1.",
        "..333.. .23333. 2223333 .21221. ..1..1.",
        "..345.. .33444. 2333344 .22332. ..1..2.",
    )
)


def ivy(canvas: Canvas, x: int, top: int, reach: int, length: int) -> None:
    """A curtain of strands, longest in the middle."""
    rng = Random(x)
    for strand in range(x - reach, x + reach + 1, 3):
        drop = length * (1 - abs(strand - x) / (reach + 3)) * rng.uniform(0.4, 1)
        for y in range(int(drop), -1, -2):
            leaf = rng.choice(LEAVES[1:] if y < drop / 3 else LEAVES[:2])
            canvas.stamp(leaf, strand + rng.randint(-1, 1), top + y + rng.randint(2, 3))


def grass(canvas: Canvas, left: int, right: int, y: int, count: int) -> None:
    rng = Random(left + y)
    for _ in range(count):
        canvas.stamp(rng.choice(TUFTS), rng.randrange(left, right), y)


def foliage(canvas: Canvas, x: int, y: int, half_width: int, half_height: int) -> None:
    """A mass of leaves, laid from the bottom up and brightest towards the sky."""
    rng = Random(x * y)
    canvas.paint(canvas.ellipse(x, y, half_width - 1, half_height - 1), LEAF)
    for row in range(half_height, -half_height - 1, -2):
        down = row / half_height
        for column in range(-half_width, half_width + 1, 4):
            across = column / half_width
            if across * across + down * down < 1.01:
                light = int(1.3 - 1.5 * down + 0.6 * across + rng.uniform(-0.4, 0.4))
                spray = SPRAYS[min(max(light, 0), len(SPRAYS) - 1)]
                canvas.stamp(spray, x + column + rng.randint(-2, 2), y + row + rng.randint(2, 3))


def bare_tree(canvas: Canvas, x: int, y: int, height: int, seed: int) -> None:
    rng = Random(seed)
    tree = canvas.polygon((x - 8, y), (x, y - 14), (x + 8, y))

    def branch(start: Point, lean: float, length: float, width: int) -> None:
        nonlocal tree
        rise = length / (1 + lean * lean) ** 0.5
        end = (start[0] + lean * rise, start[1] - rise)
        elbow = ((start[0] + end[0]) / 2 + rng.uniform(-2, 2), (start[1] + end[1]) / 2)
        tree |= canvas.line(start, elbow, width) | canvas.line(elbow, end, max(width - 1, 1))
        if width:
            for side in (-1, 1):
                fork = lean + side * rng.uniform(0.35, 0.85)
                branch(end, fork, length * rng.uniform(0.52, 0.74), width * 2 // 3)

    branch((x, y - 4), 0.08, height * 0.42, 7)
    canvas.paint(tree, WOOD + 1)
    canvas.paint(rim(tree, 1, 0) & shifted(tree, 1, 0), WOOD + 3)
