"""Where a chart's boxes go."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from pygame import Rect, Vector2

from ...fsm import Chart, Node
from .curves import Layout

Positions = Mapping[str, tuple[float, float]]  # a leaf's centre, from (0, 0) to (1, 1)
Measure = Callable[[str, float], int]

MAX_LEAF_WIDTH, MAX_PLACED_WIDTH = 220, 126
TITLE_HEIGHT = 20
ABOVE, BELOW = 10, 11  # room at the rim for a box's tag and its bar
RING, RING_ROOM = range(3, 8), (440, 130)  # a flat chart of this many states, given this room
FEW = 6  # more siblings than this get one width, and so line up in columns


class Spacing(Struct, frozen=True):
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
