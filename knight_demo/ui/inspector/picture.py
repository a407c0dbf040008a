"""One drawing of a chart, as boxes and arrows, with what is worth pointing out in colour."""

from collections.abc import Iterator
from itertools import pairwise

from pygame import Color, Rect, Vector2

from .curves import Layout
from .labels import Labeller, lines
from .layout import title
from .marks import Arrow, Marks, Way, shape, ways
from .pen import Pen, Spot
from .pokes import offer
from .recorder import Track
from .theme import CARD, DIM, EMBER, FAINT, GOLD, INK, LINE, MINT, RAISED, ROSE, SKY, TEXT

RADIUS = {"state": 7, "loop": 14, "one-shot": 0, "interrupt": 0}
# More arrows than these explain nothing. Past the first, other states' edges are bare lines.
MAX_FAINT_ARROWS, MAX_FAINT_LINES, MAX_EXITS = 24, 60, 12
DASHED = 0  # in place of an arrow's width
ROOM_FOR_A_LABEL = 10_000  # square units; with less, only the ways out are labelled


class Picture:
    def __init__(
        self,
        pen: Pen,
        rect: Rect,
        layout: Layout,
        shift: Vector2,
        track: Track,
        marks: Marks,
        hovered: str,
    ) -> None:
        self.pen, self.rect, self.layout, self.shift = pen, rect, layout, shift
        self.track, self.marks, self.hovered = track, marks, hovered
        self.nodes, self.ways = track.machine.chart.nodes, ways(track.machine.chart)
        self.active = [node.path for node in self.nodes[marks.state].line]
        self.offered = offer(track, hovered).route if hovered in self.nodes else ()
        seen = rect.move(-shift)
        self.boxes = {p: b.move(shift) for p, b in layout.boxes.items() if b.colliderect(seen)}
        self.exits = self._ways_from(self.active[::-1])[:MAX_EXITS]
        self.others = self._ways_from([path for path in self.boxes if path not in self.active])

    def paint(self, bare: bool) -> None:
        pen = self.pen
        pen.box(self.rect, CARD)
        labels = {path: self.layout.labels[path].move(self.shift) for path in self.boxes}
        labels = {path: label for path, label in labels.items() if self.rect.contains(label)}
        for path, box in self.boxes.items():
            if (node := self.nodes[path]).children:
                edge = GOLD.lerp(LINE, 0.5) if path in self.active else FAINT
                pen.box(box, CARD.lerp(INK, 0.7 if len(node.line) % 2 else 0), edge, 9)
        self._paint_arrows()
        for path, label in labels.items():
            pen.spot(label, Spot("go", path, self.track.name))
            if self.nodes[path].children:
                colour = GOLD if path in self.active else DIM
                at, size = label.move(8, 1).midleft, self.layout.font - 1
                pen.text(title(self.nodes[path]), at, size, colour, room=label.w - 8)
            else:
                self._paint_leaf(path, label)
        if self.track.sprite is not None:
            self._paint_tags(labels)
        elif not bare:
            self._paint_labels([label.move(0, 2).inflate(4, 8) for label in labels.values()])

    def _ways_from(self, paths: list[str]) -> list[Way]:
        return [way for path in paths for way in self.ways[path] if way.edge.target in self.boxes]

    def _curve(self, source: str, target: str) -> list[Vector2]:
        return [point + self.shift for point in self.layout.curve(source, target)]

    def _paint_arrows(self) -> None:
        others = sorted({_arrow(way) for way in self.others})
        faint: list[Arrow] = []
        if len(others) <= MAX_FAINT_ARROWS:
            faint = [arrow for arrow in others if not self.layout.tangled(*arrow)]
        elif len(others) <= MAX_FAINT_LINES:
            self._paint_bare_lines(others)
        styles = [*((arrow, LINE.lerp(CARD, 0.2), 1) for arrow in faint), *self._marked_arrows()]
        topmost = {arrow: index for index, (arrow, _, _) in enumerate(styles)}
        for index, (arrow, colour, width) in enumerate(styles):
            if topmost[arrow] == index and all(path in self.boxes for path in arrow):
                if width == DASHED:
                    self.pen.dashed_arrow(self._curve(*arrow), colour)
                else:
                    self.pen.arrow(self._curve(*arrow), colour, width)

    def _paint_bare_lines(self, arrows: list[Arrow]) -> None:
        for pair in sorted({(min(arrow), max(arrow)) for arrow in arrows}):
            if line := self.layout.straight(*pair):
                self.pen.line([self.shift + point for point in line], FAINT.lerp(CARD, 0.25))

    def _marked_arrows(self) -> Iterator[tuple[Arrow, Color, int]]:
        """Each with its colour and width. Where one comes twice, the later wins."""
        marks = self.marks
        for way in self.exits:
            is_cancel = self.track.sprite is not None and way.edge.event  # its only named edges
            yield _arrow(way), MINT if is_cancel else DIM, 1
        last_route = list(pairwise(marks.last_route))
        for arrow in last_route:
            yield arrow, SKY.lerp(CARD, 0.45), 2
        for arrow, fresh in reversed(marks.trail.items()):
            if fresh or arrow not in last_route:
                yield self._declared(arrow), EMBER.lerp(CARD, 0.55 * (1 - fresh)), 2
        unblocked = {_arrow(way) for way in self.exits if marks.verdicts.get(way, True)}
        for way in self.exits:
            if _arrow(way) not in unblocked:
                yield _arrow(way), ROSE, DASHED
        for arrow in marks.planned:
            yield arrow, SKY, 3
        for arrow in pairwise(self.offered):
            yield arrow, TEXT, 2

    def _declared(self, change: Arrow) -> Arrow:
        """The chart's own arrow for a change from leaf to leaf, which may be their parents'."""
        source, target = (self.nodes[path].line for path in change)
        entered = [node.path for node in target if node not in source[:-1]]
        arrows = (_arrow(way) for node in reversed(source) for way in self.ways[node.path])
        return next((arrow for arrow in arrows if arrow[1] in entered), change)

    def _paint_leaf(self, path: str, box: Rect) -> None:
        marks, node = self.marks, self.nodes[path]
        glow = max((fresh for (left, _), fresh in marks.trail.items() if left == path), default=0)
        fill, edge, ink, width = RAISED.lerp(EMBER, 0.55 * glow), LINE.lerp(EMBER, glow), DIM, 1
        if path == marks.state:
            fill, edge, ink = GOLD, TEXT, INK
        elif path == self.hovered or path in self.offered:
            edge, ink, width = TEXT, TEXT, 2
        elif path in marks.route:
            edge, ink, width = SKY, TEXT, 2
        elif path in marks.last_route:
            edge, ink = SKY.lerp(CARD, 0.45), TEXT
        elif glow:
            ink = TEXT
        paint_shape(self.pen, shape(node), box, fill, edge, width)
        size = self.layout.font
        if self.pen.measure(node.name, size) > box.w - 8:
            size -= 1
        self.pen.text(node.name, box.center, size, ink, "center", box.w - 6)

    def _paint_tags(self, labels: dict[str, Rect]) -> None:
        """Words for what the colours say of a sprite's plan."""
        marks = self.marks
        roles = dict.fromkeys(marks.last_route[1:-1], "last in-between") if not marks.route else {}
        roles |= dict.fromkeys(marks.route, "")
        roles |= {marks.target or "": "target", marks.waiting or "": "waiting"}
        for path, role in roles.items():
            if path in labels:
                step = str(marks.route.index(path) + 1) if path in marks.route else ""
                words = " · ".join(filter(None, (step, role)))
                place = self.pen.plate(words, labels[path].move(0, -3).topleft, 9)
                place.right = labels[path].right - 6
                self.pen.tag(words, place.center, MINT if path == marks.waiting else SKY, 9)

    def _paint_labels(self, taken: list[Rect]) -> None:
        labeller = Labeller(self.pen, self.rect, taken)
        few = len(self.others) * ROOM_FOR_A_LABEL <= self.rect.w * self.rect.h
        arrows = {_arrow(way) for way in self.exits + self.others}
        for way in self.exits + (self.others if few else []):
            (source, event, _), arrow, lit = way.edge, _arrow(way), way in self.exits
            if event and source in self.boxes and (lit or not self.layout.tangled(*arrow)):
                words, paired = lines(way, self.marks.verdicts, lit), arrow[::-1] in arrows
                place = labeller.write(words, self._curve(*arrow), lit, paired)
                if place and event in self.nodes[source].on and event != "*":
                    self.pen.spot(place, Spot("send", event, self.track.name))


def paint_shape(pen: Pen, shape: str, box: Rect, fill: Color, edge: Color, width: int = 1) -> None:
    """Loops are round, one-shots square, and interrupts square with a second rim."""
    pen.box(box, fill, edge, RADIUS[shape], width)
    if shape == "interrupt":
        pen.box(box.inflate(-6, -6), None, edge)


def _arrow(way: Way) -> Arrow:
    return way.edge.source, way.edge.target or ""
