"""Draw a watched machine as boxes and arrows."""

from pygame import Color, Rect, Vector2

from .layout import Layout, Positions, lay_out, title
from .marks import Arrow, Marks, Subject, Watcher, watch
from .pen import Pen
from .theme import CARD, DIM, EMBER, FAINT, GOLD, INK, LINE, MINT, RAISED, SKY, TEXT

MAX_LAYOUTS = 16  # kept
RADIUS = {"state": 7, "loop": 14, "one-shot": 0, "interrupt": 0}
# More arrows than these explain nothing. Past the first, other states' edges are bare lines.
MAX_FAINT_ARROWS, MAX_FAINT_LINES, MAX_EXITS = 24, 100, 12


class Graph:
    def __init__(self, subject: Subject, positions: Positions | None = None) -> None:
        self.subject, self.watcher, self._positions = subject, watch(subject), positions
        self._layouts: dict[object, Layout] = {}

    def follow(self, subject: Subject, positions: Positions | None = None) -> None:
        """Turn to another machine, unless it is the same one."""
        if subject is not self.subject:
            self.watcher.close()
            self.subject, self.watcher, self._positions = subject, watch(subject), positions

    def draw(self, pen: Pen, rect: Rect) -> None:
        chart = self.watcher.machine.chart
        if (key := (chart, rect.size)) not in self._layouts:
            if len(self._layouts) == MAX_LAYOUTS:
                self._layouts.clear()
            self._layouts[key] = lay_out(chart, rect.size, pen.measure, self._positions)
        layout, marks = self._layouts[key], self.watcher.marks()
        # A chart too large for its room scrolls to keep the current state in sight.
        seen = rect.move_to(center=layout.boxes[marks.active[-1]].center).clamp(layout.area)
        shift = Vector2(rect.topleft) - seen.topleft
        picture = Picture(pen, rect, layout, shift, self.watcher, marks)
        pen.keep(rect, (layout, marks), picture.paint)
        picture.paint_bars()


class Picture:
    """One drawing of a graph."""

    def __init__(
        self, pen: Pen, rect: Rect, layout: Layout, shift: Vector2, watcher: Watcher, marks: Marks
    ) -> None:
        self.pen, self.rect, self.layout, self.shift = pen, rect, layout, shift
        self.watcher, self.marks = watcher, marks
        self.nodes = watcher.machine.chart.nodes

    def paint(self) -> None:
        self.pen.box(self.rect, CARD)
        seen = self.rect.move(-self.shift)
        boxes = {p: b.move(self.shift) for p, b in self.layout.boxes.items() if b.colliderect(seen)}
        labels = {p: self.layout.labels[p].move(self.shift) for p in boxes}
        labels = {p: label for p, label in labels.items() if self.rect.contains(label)}
        for path, box in boxes.items():
            if (node := self.nodes[path]).children:
                edge = GOLD.lerp(LINE, 0.3) if path in self.marks.active else FAINT
                fill = CARD.lerp(INK, 0.7 if len(node.line) % 2 else 0)
                self.pen.box(box, fill, edge, 9, width=1 + (path in self.marks.active))
        self._paint_arrows(set(boxes))
        for path, label in labels.items():
            if self.nodes[path].children:
                colour = GOLD if path in self.marks.active else DIM
                at, size = label.move(8, 1).midleft, self.layout.font - 1
                self.pen.text(title(self.nodes[path]), at, size, colour, room=label.w - 8)
            else:
                self._paint_leaf(path, label)
        self._paint_tags(labels)

    def paint_bars(self) -> None:
        rows: dict[str, int] = {}
        for path, fraction in self.watcher.bars():
            label = self.layout.labels[path].move(self.shift)
            row = rows[path] = rows.get(path, -1) + 1
            bar = Rect(label.x + 8, label.bottom + 2 + 4 * row, label.w - 16, 3)
            if row < 2 and self.rect.contains(bar):
                self.pen.bar(bar, fraction, GOLD, LINE)

    def _paint_arrows(self, shown: set[str]) -> None:
        marks = self.marks
        arrows: dict[Arrow, tuple[Color, int]] = {}
        others = sorted(
            (e.source, e.target) for p in shown for e in self.watcher.edges[p] if e.target in shown
        )
        if len(others) <= MAX_FAINT_ARROWS:
            arrows = {a: (LINE.lerp(CARD, 0.2), 1) for a in others if not self.layout.tangled(*a)}
        elif len(others) <= MAX_FAINT_LINES:
            for pair in sorted({(min(arrow), max(arrow)) for arrow in others}):
                if line := self.layout.straight(*pair):
                    self.pen.line([self.shift + point for point in line], FAINT.lerp(CARD, 0.25))
        strong = [((e.source, e.target), (DIM, 1)) for e in marks.exits[:MAX_EXITS] if e.target]
        strong += [
            (a, (EMBER.lerp(CARD, 0.6 * (1 - f)), 3 if f > 0.5 else 2))
            for a, f in marks.trail.items()
        ]
        strong += [(arrow, (SKY, 3)) for arrow in marks.planned]
        for arrow, style in strong:
            arrows.pop(arrow, None)  # so that it is drawn later, on top
            arrows[arrow] = style
        for arrow, (colour, width) in arrows.items():
            if shown.issuperset(arrow):
                self.pen.arrow([p + self.shift for p in self.layout.curve(*arrow)], colour, width)

    def _paint_leaf(self, path: str, box: Rect) -> None:
        marks = self.marks
        glow = max((fresh for (left, _), fresh in marks.trail.items() if left == path), default=0)
        if path in marks.active:
            fill, edge, ink = GOLD, TEXT, INK
        else:
            fill = RAISED.lerp(EMBER, 0.65 * glow)
            ink = TEXT if glow or path in marks.route else DIM
            edge = SKY if path in marks.route else LINE.lerp(EMBER, glow)
        width = 2 if path in marks.active or path in marks.route else 1
        paint_shape(self.pen, self.watcher.shape(path), box, fill, edge, width)
        self.pen.text(self.nodes[path].name, box.center, self.layout.font, ink, "center", box.w - 8)

    def _paint_tags(self, labels: dict[str, Rect]) -> None:
        """Words for all that the colours say, and the names of the events that lead out."""
        marks, taken = self.marks, [label.inflate(4, 14) for label in labels.values()]
        for path in dict.fromkeys((*marks.route, marks.target, marks.waiting)):
            if path in labels:
                step = str(marks.route.index(path) + 1) if path in marks.route else ""
                role = {marks.target: "target", marks.waiting: "waiting"}.get(path, "")
                words = " · ".join(filter(None, (step, role)))
                place = self.pen.plate(words, labels[path].move(0, -3).topleft, 9)
                place.right = labels[path].right - 6
                self.pen.tag(words, place.center, MINT if path == marks.waiting else SKY, 9)
        for source, event, target in marks.exits[:MAX_EXITS]:
            if event and target in labels and source in labels and source != target:
                curve = self.layout.curve(source, target)
                plate = self.pen.plate(event, curve[len(curve) // 2] + self.shift, 10)
                hides_arrow = plate.inflate(12, 12).collidepoint(curve[-1] + self.shift)
                if not hides_arrow and plate.collidelist(taken) < 0 and self.rect.contains(plate):
                    taken.append(plate)
                    self.pen.box(plate, CARD, LINE, radius=4)
                    self.pen.text(event, plate.center, 10, TEXT, "center")


def paint_shape(pen: Pen, shape: str, box: Rect, fill: Color, edge: Color, width: int = 1) -> None:
    """Loops are round, one-shots square, and interrupts square with a second rim."""
    pen.box(box, fill, edge, RADIUS[shape], width)
    if shape == "interrupt":
        pen.box(box.inflate(-6, -6), None, edge)
