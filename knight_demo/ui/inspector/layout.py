"""Where a chart's boxes go, and how an arrow gets from one to another."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import dist
from typing import Any, NamedTuple

from pygame import Rect, Vector2

from ...fsm import Chart, Node

Positions = Mapping[str, tuple[float, float]]  # a leaf's centre, from (0, 0) to (1, 1)
Measure = Callable[[str, float], int]

MAX_LEAF_WIDTH, MAX_PLACED_WIDTH = 220, 126
TITLE_HEIGHT = 20
ABOVE, BELOW = 10, 11  # room at the rim for a box's tag and its bar
RING, RING_ROOM = range(3, 8), (440, 130)  # a flat chart of this many states, given this room
FEW = 6  # more siblings than this get one width, and so line up in columns
STEPS = 24  # straight pieces in an arrow
BENDS = (8, 30, -30, 46, -46, 62, -62, 80, -80)  # how far an arrow may bow, in order of liking


class Spacing(NamedTuple):
    font: float
    leaf_height: int
    gap: tuple[int, int]
    padding: int


SPACINGS = (
    Spacing(14, 32, (116, 52), 22),
    Spacing(13, 30, (76, 40), 16),
    Spacing(13, 30, (44, 34), 16),
    Spacing(13, 26, (28, 20), 10),
    Spacing(12, 22, (20, 14), 7),
    Spacing(11, 20, (14, 9), 5),
)


class Layout:
    def __init__(
        self, area: Rect, font: float, boxes: dict[str, Rect], labels: dict[str, Rect]
    ) -> None:
        self.area = area  # at least the room given; more if the chart does not fit
        self.font = font
        self.boxes = boxes  # parents before their children
        self.labels = labels  # what arrows keep off: a leaf's whole box, a parent's title
        self.curve = cache(self._curve)
        self.tangled = cache(self._tangled)
        self.straight = cache(self._straight)

    def _tangled(self, source: str, target: str) -> bool:
        """Whether even the best curve between these passes behind some text."""
        ends = self.boxes[source], self.boxes[target]
        return self._hits(self.curve(source, target), self._obstacles(*ends)) > 0

    def _straight(self, source: str, target: str) -> tuple[tuple[int, int], ...]:
        """From centre to centre, if both are leaves and nothing stands between."""
        line = self.boxes[source].center, self.boxes[target].center
        near = (
            self.boxes[source].union(self.boxes[target]).collideobjectsall([*self.labels.values()])
        )
        crossed = sum(bool(box.inflate(8, 8).clipline(line)) for box in near)
        leaves = all(self.labels[path] == self.boxes[path] for path in (source, target))
        return line if leaves and crossed == 2 else ()

    def _curve(self, start: str, end: str) -> list[Vector2]:
        source, target = self.boxes[start], self.boxes[end]
        if start != end and source.contains(target) and (spoke := self._spoke(source, target)):
            return spoke
        if source.colliderect(target):  # itself, a parent or a child: a hook on the inner one
            corner = Vector2(source.clip(target).topright)
            hook = [corner + step for step in ((-14, 0), (-14, -20), (24, 6), (1, 10))]
            return _bezier(*hook)
        obstacles, choices = self._obstacles(source, target), []
        for bend in BENDS:
            curve = _bowed(source, target, bend)
            step = sum(a.distance_to(b) for a, b in pairwise(curve)) / len(curve)
            choices.append((step * self._hits(curve, obstacles), curve))
            if not choices[-1][0]:
                break
        return min(choices, key=lambda choice: choice[0])[1]

    def _spoke(self, parent: Rect, child: Rect) -> list[Vector2]:
        """The shortest clear line from a parent's rim to its child that has room for a label."""
        (x, y), near = child.center, child.inflate(5, 5)
        lines = [((parent.left, y), near.midleft), ((parent.right, y), near.midright)]
        lines += [((x, parent.top), near.midtop), ((x, parent.bottom), near.midbottom)]
        others = [box for box in self.labels.values() if not child.contains(box)]
        for start, end in sorted(lines, key=lambda line: dist(*line)):
            if dist(start, end) > 44 and not any(box.clipline(start, end) for box in others):
                return [Vector2(start), Vector2(end)]
        return []

    def _obstacles(self, source: Rect, target: Rect) -> list[Rect]:
        near = source.union(target).inflate(2 * max(BENDS), 2 * max(BENDS))
        others = near.collideobjectsall([*self.labels.values()])
        return [b.inflate(6, 6) for b in others if not (source.contains(b) or target.contains(b))]

    def _hits(self, curve: list[Vector2], obstacles: list[Rect]) -> int:
        behind = sum(Rect(point, (1, 1)).collidelist(obstacles) >= 0 for point in curve)
        return behind + 3 * sum(not self.area.collidepoint(point) for point in curve)


def lay_out(
    chart: Chart[Any], size: tuple[int, int], measure: Measure, positions: Positions | None = None
) -> Layout:
    """At the positions given, or else in declaration order: in a ring, or in the roomiest rows."""
    area = Rect((0, 0), size)
    tops = [node for node in chart.nodes.values() if not node.parent]
    flat = not any(node.children for node in tops)
    leaves = [node for node in chart.nodes.values() if not node.children]
    placed = positions and all(node.path in positions for node in leaves)
    if not placed and flat and len(tops) in RING and area.contains((0, 0), RING_ROOM):
        placed = positions = _ring(tops)
    if placed and positions:
        spacing = SPACINGS[3]
        boxes = _placed(chart, positions, area, spacing, measure)
    else:
        each = area.w * area.h / len(leaves)
        roomy = [s for s in SPACINGS[:-1] if s.leaf_height * s.gap[0] < each]
        for spacing in (*roomy, SPACINGS[-1]):
            block, boxes = _rows(tops, area.w, spacing, measure)
            if block.w <= area.w and block.h <= area.h - ABOVE - BELOW:
                break
        area.union_ip(block.move(0, ABOVE + BELOW))
        shift = (area.w - block.w) // 2, (area.h - block.h + ABOVE - BELOW) // 2
        boxes = {path: box.move(shift) for path, box in boxes.items()}
    labels = dict(boxes)
    for path, box in boxes.items():
        if (node := chart.nodes[path]).children:
            labels[path] = Rect(box.topleft, (_leaf(node, spacing, measure).w, TITLE_HEIGHT))
    return Layout(area, spacing.font, boxes, labels)


def _placed(
    chart: Chart[Any], positions: Positions, area: Rect, spacing: Spacing, measure: Measure
) -> dict[str, Rect]:
    """Leaves go where they are told, and each parent goes round its children."""
    leaves = [node for node in chart.nodes.values() if not node.children]
    width = min(max(_leaf(node, spacing, measure).w for node in leaves), MAX_PLACED_WIDTH)
    free = Vector2(area.w - width, area.h - spacing.leaf_height - ABOVE - BELOW)
    boxes: dict[str, Rect] = {}
    for path, node in reversed(list(chart.nodes.items())):
        if node.children:
            first, *others = (boxes[child.path] for child in node.children)
            inner = first.unionall(others).inflate(2 * spacing.padding, 2 * spacing.padding)
            boxes[path] = inner.union(inner.move(0, spacing.padding - TITLE_HEIGHT - 2))
        else:
            corner = free.elementwise() * Vector2(positions[path]) + (0, ABOVE)
            boxes[path] = Rect(corner, (width, spacing.leaf_height))
    return dict(reversed(boxes.items()))


def _ring(nodes: Sequence[Node]) -> Positions:
    """Clockwise from the left. No box then stands between two others."""
    spokes = (Vector2(-1, 0).rotate(360 * i / len(nodes)) for i in range(len(nodes)))
    return {
        n.path: (0.5 + 0.4 * x, 0.5 + 0.48 * y) for n, (x, y) in zip(nodes, spokes, strict=True)
    }


def title(node: Node) -> str:
    return f"{node.name} (remembers)" if node.remember and node.children else node.name


def _leaf(node: Node, spacing: Spacing, measure: Measure) -> Rect:
    width = measure(title(node), spacing.font) + spacing.leaf_height - 4
    return Rect(0, 0, min(max(width, 2 * spacing.leaf_height), MAX_LEAF_WIDTH), spacing.leaf_height)


def _block(node: Node, room: int, spacing: Spacing, measure: Measure) -> dict[str, Rect]:
    """A state's box at the origin, then those of all inside it."""
    leaf, pad = _leaf(node, spacing, measure), spacing.padding
    if not node.children:
        return {node.path: leaf}
    inner, boxes = _rows(node.children, room - 2 * pad, spacing, measure)
    top = TITLE_HEIGHT + pad // 2
    outer = Rect(0, 0, max(inner.w + 2 * pad, leaf.w), top + inner.h + pad)
    shift = (outer.w - inner.w) // 2, top
    return {node.path: outer} | {path: box.move(shift) for path, box in boxes.items()}


def _rows(
    nodes: Sequence[Node], room: int, spacing: Spacing, measure: Measure
) -> tuple[Rect, dict[str, Rect]]:
    """Fill rows to and fro, so that states declared together stay neighbours."""
    gap_x, gap_y = spacing.gap
    rows: list[list[tuple[Rect, dict[str, Rect]]]] = []
    widths: list[int] = []
    blocks = {node: _block(node, room, spacing, measure) for node in nodes}
    leaves = [block[node.path] for node, block in blocks.items() if not node.children]
    if len(leaves) > FEW:
        column = max(leaf.w for leaf in leaves)
        for leaf in leaves:
            leaf.w = column
    for node, block in blocks.items():
        if not rows or widths[-1] + gap_x + block[node.path].w > room:
            rows.append([])
            widths.append(-gap_x)
        rows[-1].append((block[node.path], block))
        widths[-1] += gap_x + block[node.path].w
    boxes: dict[str, Rect] = {}
    widest, y = max(widths), 0
    for number, (row, width) in enumerate(zip(rows, widths, strict=True)):
        height, x = max(outer.h for outer, _ in row), 0
        if number % 2:  # right to left
            row.reverse()
            x = widest - width
        for outer, block in row:
            boxes |= {path: box.move(x, y + (height - outer.h) // 2) for path, box in block.items()}
            x += outer.w + gap_x
        y += height + gap_y
    return Rect(0, 0, widest, y - gap_y), boxes


def _bowed(source: Rect, target: Rect, bend: float) -> list[Vector2]:
    """From rim to rim, bowing to its own left, so that a pair of opposite arrows part."""
    start, end = Vector2(source.center), Vector2(target.center)
    side = (end - start).normalize().rotate(-90) * bend * 4 / 3
    points = _bezier(start, start.lerp(end, 0.15) + side, start.lerp(end, 0.85) + side, end)
    source, target = source.inflate(3, 3), target.inflate(5, 5)
    first = max(i for i, point in enumerate(points) if source.collidepoint(point))
    last = min(i for i, point in enumerate(points) if target.collidepoint(point))
    if last <= first:
        return [start, end]
    leaves = source.clipline(points[first], points[first + 1]) or (points[first],)
    arrives = target.clipline(points[last - 1], points[last]) or (points[last],)
    return [Vector2(leaves[-1]), *points[first + 1 : last], Vector2(arrives[0])]


def _bezier(a: Vector2, b: Vector2, c: Vector2, d: Vector2) -> list[Vector2]:
    shares = ((i / STEPS, 1 - i / STEPS) for i in range(STEPS + 1))
    return [a * u**3 + b * (3 * u * u * t) + c * (3 * u * t * t) + d * t**3 for t, u in shares]
