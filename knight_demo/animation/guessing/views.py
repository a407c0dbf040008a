"""Tell which way each line of a grid faces, when it shows one move from several sides."""

from collections import Counter
from itertools import combinations
from statistics import fmean

import pygame
from pygame import Surface

from ..art import Cell
from .draft import Keys

Rows = list[list[Cell]]

THUMBNAIL = (32, 32)
RING = ("down", "down_right", "right", "up_right", "up", "up_left", "left", "down_left")
COUNTS = (3, 4, len(RING))


def views_in(grid: Rows, other: Rows | None) -> Keys:
    """The directions, if it has a row or a column for each. `other` is the pack's next move."""
    if len(grid) == 1 or len(grid[0]) == 1:
        return {}
    lines = {
        kind: [*map(_thumbnail, line[: len(RING) + 1])] for kind, line in _firsts(grid).items()
    }
    variety = {kind: fmean(_difference(a, b) for b in rest) for kind, (a, *rest) in lines.items()}
    for kind in sorted(lines, key=lambda kind: -variety[kind]):
        views = lines[kind]
        if len(views) not in COUNTS or any(map(Cell.is_blank, _firsts(grid)[kind])):
            continue
        # Two moves may have as many lines and yet be long strips, wrapped, that look one way.
        agreed = other and len(_firsts(other)[kind]) == len(views)
        turns = 2 * variety[kind] >= _difference(views[0], _flipped(views[0]))
        likely = kind == "rows" or variety[kind] > variety["rows"]
        if (agreed and turns and likely) or _mirrored_pair(views)[0] < 0.8:
            return {"directions": _directions_of(views), "directions_in": kind}
    return {}


def _firsts(grid: Rows) -> dict[str, list[Cell]]:
    return {"rows": [row[0] for row in grid], "columns": grid[0]}


def _directions_of(views: list[Surface]) -> list[str]:
    """For three, four or eight views of a figure. Its face shows which way it looks."""
    if len(views) == len(RING):
        return _round_the_ring(views)
    if len(views) == 3:
        sides = [max(range(3), key=lambda i: _difference(views[i], _flipped(views[i])))]
    else:
        sides = [*_mirrored_pair(views)[1:]]
    ends = [index for index in range(len(views)) if index not in sides]
    front, back = sorted(ends, key=lambda index: -_detail(views[index]))
    lean = {side: _face_side(views[side], views[front], views[back]) for side in sides}
    rightmost = max(sides, key=lean.__getitem__)
    names = {front: "down", back: "up"} | dict.fromkeys(sides, "left")
    if len(sides) == 2 or lean[rightmost] >= 0:
        names[rightmost] = "right"
    return [names[index] for index in range(len(views))]


def side_looks_left(side: Cell, front: Cell, back: Cell) -> bool:
    return _face_side(*map(_thumbnail, (side, front, back))) < 0


def _round_the_ring(pictures: list[Surface]) -> list[str]:
    """Eight views go round in order, from the front or the back."""
    front, back = sorted((0, 4), key=lambda index: -_detail(pictures[index]))
    lean = [_face_side(pictures[(front + n) % 8], pictures[front], pictures[back]) for n in (2, 6)]
    turn = 1 if lean[0] >= lean[1] else -1
    return [RING[(index - front) * turn % 8] for index in range(8)]


def _mirrored_pair(pictures: list[Surface]) -> tuple[float, int, int]:
    """The two that flipping does most to make alike, after the share of difference that is left."""
    return min(
        ((_difference(a, _flipped(b)) + 1) / (_difference(a, b) + 1), i, j)
        for (i, a), (j, b) in combinations(enumerate(pictures), 2)
    )


def _face_side(side: Surface, front: Surface, back: Surface) -> float:
    """How far right of the head's middle lie the colours that only the front of the head has."""
    face, hair = (Counter(shade for _, shade in _head(picture)) for picture in (front, back))
    head = _head(side)
    middle = fmean([x for x, _ in head] or [0])
    facial = {shade: max(face[shade] - hair[shade], 0) / face[shade] for shade in face}
    return sum((x - middle) * facial.get(shade, 0) ** 2 for x, shade in head)


def _detail(picture: Surface) -> int:
    """A face has more colours than the back of a head."""
    return len({shade for _, shade in _head(picture)})


def _head(picture: Surface) -> list[tuple[int, tuple[int, ...]]]:
    """Each pixel of the upper part: its x, and roughly its colour."""
    width, height = THUMBNAIL
    pixels = ((x, picture.get_at((x, y))) for x in range(width) for y in range(height * 5 // 8))
    return [(x, tuple(level // 32 for level in colour[:3])) for x, colour in pixels if colour.a]


def _thumbnail(cell: Cell) -> Surface:
    return pygame.transform.scale(cell.trimmed()[0], THUMBNAIL)


def _flipped(picture: Surface) -> Surface:
    return pygame.transform.flip(picture, True, False)


def _difference(a: Surface, b: Surface) -> float:
    first, second = (pygame.image.tobytes(picture, "RGBA_PREMULT") for picture in (a, b))
    return fmean(abs(p - q) for p, q in zip(first, second, strict=True))
