"""How an arrow gets from one box to another, keeping off the rest."""

from functools import cache
from itertools import pairwise
from math import dist

from pygame import Rect, Vector2

STEPS = 24  # straight pieces in an arrow
BENDS = (8, 30, -30, 46, -46, 62, -62, 80, -80)  # how far an arrow may bow, in order of liking


class Layout:
    """Boxes in their places. Each curve between them is worked out when first asked for."""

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

    def shift(self, room: Rect, state: str) -> Vector2:
        """From here into `room`. A chart too large for it scrolls to keep that state in sight."""
        seen = room.move_to(center=self.boxes[state].center).clamp(self.area)
        return Vector2(room.topleft) - seen.topleft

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
