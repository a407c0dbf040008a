"""Find the size of the frames in a strip or a grid, from where it is drawn on."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, reduce
from itertools import pairwise
from operator import or_
from statistics import fmean

import pygame

Size = tuple[int, int]
Colour = tuple[int, int, int]

SMALLEST = 8  # pixels a side
CLEAN, GRAZED, TIGHT = 0.12, 0.35, 0.7  # how much of a drawing the edges of cells may cross
SOLID = bytes(alpha >= 64 for alpha in range(256))  # fainter pixels are glow and shadow


class Axis:
    """An image as a sequence of lines: its columns, or its rows."""

    def __init__(self, line: Callable[[int], bytes], drawn: bytes) -> None:
        self.line = line  # 1 for each pixel that has ink
        self.drawn = drawn  # 1 for each line that has any
        self.length = len(drawn)

    def drawings(self, size: int) -> int:
        """How many stand apart in the first cell, not counting specks."""
        widths = [len(run) for run in self.drawn[:size].split(b"\0") if run]
        widest = max(widths, default=0)
        return sum(2 * width > widest for width in widths)

    @cached_property
    def own_size(self) -> int:
        """The smallest cell that cuts no drawing, and has its drawing where the last one had."""
        sizes = self._divisors(SMALLEST, self.length)
        clean = (size for size in sizes if self.fits(size, CLEAN))
        tight = (size for size in sizes if self.fits(size, TIGHT) and self._repeats(size))
        return self._cleanest(next(clean, None) or next(tight, self.length))

    def size(self, usual: int) -> int:
        """`usual` is what the pack's other images have."""
        if self.length == usual or self.fits(usual, CLEAN):
            return usual
        if self.fits(usual, GRAZED):
            return self._cleanest(usual)
        return usual if self.own_size == self.length and self._holds(usual) else self.own_size

    def fits(self, size: int, crossing: float) -> bool:
        return self.length % size == 0 and self._lined_up(size) and self._crossed(size) < crossing

    def _divisors(self, start: int, stop: int) -> list[int]:
        return [n for n in range(start, min(stop, self.length // 2 + 1)) if self.length % n == 0]

    def _cleanest(self, size: int) -> int:
        """A size that grazes drawings gives way to a slightly larger one that touches none."""
        sizes = self._divisors(size, 2 * size)
        return next((n for n in sizes if not self._crossed(n) and self._lined_up(n)), size)

    def _holds(self, size: int) -> bool:
        return self.length % size == 0 and self._crossed(size) < 1

    def _lined_up(self, size: int) -> bool:
        if 1 not in self.drawn[:size]:
            return False
        drawn = self.drawn.rstrip(b"\0")
        cells = (drawn[start : start + size] for start in range(0, len(drawn), size))
        spans = [(cell.find(1), cell.rfind(1) + 1) for cell in cells]
        alike = [
            min(a[0], b[0]) >= 0
            and 4 * (min(a[1], b[1]) - max(a[0], b[0])) >= max(a[1] - a[0], b[1] - b[0])
            for a, b in pairwise(spans)
        ]
        return sum(alike) > 0.6 * len(alike)

    def _crossed(self, size: int) -> float:
        """The ink that runs over an edge between cells, as a share of a usual line's ink."""
        edges = range(size, self.drawn.rfind(1) + 1, size)
        joined = sum(self._joined(edge) for edge in edges if self.drawn[edge])
        return joined and joined / len(edges) / fmean(filter(None, self._ink))

    def _repeats(self, size: int) -> bool:
        """Figures that fill their cells touch, but then three or more have much the same shape."""
        ink = self._ink
        unlike = sum(abs(a - b) for a, b in zip(ink, ink[size:], strict=False))
        return self.length >= 3 * size and unlike < 0.2 * sum(ink[size:])

    def _joined(self, edge: int) -> int:
        before, after = (int.from_bytes(self.line(index)) for index in (edge - 1, edge))
        return (before & after).bit_count()

    @cached_property
    def _ink(self) -> list[int]:
        return [self.line(index).count(1) for index in range(self.length)]


def axes(image: pygame.Surface) -> tuple[Axis, Axis]:
    """Across, and down. Bytes and whole numbers do this several times faster than a `Mask`."""
    width = image.get_width()
    ink = pygame.image.tobytes(image, "RGBA")[3::4].translate(SOLID)
    rows = [ink[start : start + width] for start in range(0, len(ink), width)]
    across = reduce(or_, (int.from_bytes(row) for row in rows if 1 in row), 0).to_bytes(width)
    down = bytes(1 in row for row in rows)
    return Axis(lambda x: ink[x::width], across), Axis(rows.__getitem__, down)


def strip_size(across: Axis, down: Axis) -> Size:
    """For one image by itself."""
    return square_size(across, down) or (across.own_size, down.own_size)


def square_size(across: Axis, down: Axis) -> Size | None:
    """For a long image that is painted from end to end, so that no gap tells where to cut."""
    side = down.length
    if across.length > side and across.length % side == 0 and 0 not in across.drawn:
        return (side, side) if across.own_size == across.length >= 3 * side else None
    return None


def usual_size(axes: Sequence[Axis]) -> int:
    """The size that most of these have. Those that split count first, since one frame cannot."""
    votes = Counter(axis.own_size for axis in axes if axis.own_size < axis.length)
    whole = Counter(axis.length for axis in axes)
    return min(votes or whole, key=lambda size: (-votes[size] - whole[size], size))


def backdrop(image: pygame.Surface) -> Colour | None:
    """The colour behind art that has no transparency: that of most of its rim."""
    width, height = image.get_size()
    rim = [(x, y) for x in range(0, width, width // 50 + 1) for y in (0, height - 1)]
    rim += [(x, y) for y in range(0, height, height // 50 + 1) for x in (0, width - 1)]
    colours = Counter(tuple(image.get_at(point)) for point in rim)
    (red, green, blue, alpha), count = colours.most_common(1)[0]
    if alpha < 255 or 2 * count < len(rim):
        return None
    colour = red, green, blue
    behind = pygame.mask.from_threshold(image, colour, (1, 1, 1)).count()
    opaque = pygame.mask.from_surface(image).count() == width * height
    return colour if opaque and behind < width * height else None
