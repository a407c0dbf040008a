"""The live view of one machine: its graph, what it can do now, and its history."""

from pygame import Rect, Surface

from .graph import Graph, paint_shape
from .layout import Positions
from .marks import SpriteWatcher, Subject, Watcher
from .pen import Pen
from .theme import CARD, DIM, FAINT, LINE, RAISED, TEXT

NOTES_HEIGHT = 42
LEGEND = ("loop", "one-shot", "interrupt")


class Inspector:
    """Give it any `Machine` or `AnimatedSprite`; call `update` and `draw` every frame."""

    def __init__(self, subject: Subject, positions: Positions | None = None) -> None:
        self.graph = Graph(subject, positions)
        self._pen: Pen | None = None

    @property
    def watcher(self) -> Watcher:
        return self.graph.watcher

    def update(self, dt: float) -> None:
        """Fade the trail."""
        self.watcher.update(dt)

    def draw(self, surface: Surface, rect: Rect | tuple[int, int, int, int]) -> None:
        if not self._pen or self._pen.surface is not surface:
            self._pen = Pen(surface)
        self._pen.box(Rect(rect), CARD)
        self.paint(self._pen, Rect(rect).inflate(-16, -8))

    def close(self) -> None:
        """Stop listening to the machine."""
        self.watcher.close()

    def paint(self, pen: Pen, rect: Rect) -> None:
        notes = Rect(rect.x, rect.bottom - NOTES_HEIGHT, rect.w, NOTES_HEIGHT)
        self.graph.draw(pen, Rect(rect.topleft, (rect.w, rect.h - notes.h)))
        facts, history = self.watcher.facts(), self.watcher.history()
        pen.keep(notes, (facts, history), lambda: self._paint_notes(pen, notes, facts, history))

    def _paint_notes(
        self, pen: Pen, rect: Rect, facts: list[tuple[str, str]], history: list[str]
    ) -> None:
        pen.box(rect, CARD)
        pen.box(Rect(rect.x, rect.y + 3, rect.w, 1), FAINT)
        x, y, right = rect.x, rect.y + 15, rect.right
        has_legend = isinstance(self.watcher, SpriteWatcher) and rect.w > 600
        for shape in LEGEND[::-1] if has_legend else ():
            right = pen.text(shape, (right, y), 10, DIM, "midright").left - 26
            paint_shape(pen, shape, Rect(right, y - 6, 22, 12), RAISED, LINE)
            right -= 10
        for heading, fact in facts:
            if right - x > 140:
                x = max(pen.text(heading, (x, y), 10, DIM).right + 8, rect.x + 66)
                x = pen.text(fact, (x, y), 12, TEXT, room=right - x).right + 22
        pen.text("HISTORY", (rect.x, y + 18), 10, DIM)
        while len(history) > 1 and pen.measure(" › ".join(history), 12) > rect.w - 66:
            history = history[1:]
        pen.text(" › ".join(history), (rect.x + 66, y + 18), 12, TEXT, room=rect.w - 66)
