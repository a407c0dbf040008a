"""A watched machine, drawn live. The picture is kept until it changes; only its bars move."""

from typing import Any
from weakref import WeakKeyDictionary

from pygame import Rect

from ...fsm import Chart
from .curves import Layout
from .layout import Positions, lay_out
from .marks import Bar, bars, marks
from .pen import Pen, Spot
from .picture import Picture
from .recorder import Track
from .theme import GOLD, LINE, MINT

MAX_LAYOUTS = 8  # kept for each chart


class Graph:
    """Draws any track. A `bare` one has no words on its arrows."""

    def __init__(self, bare: bool = False) -> None:
        self.bare = bare
        # A sprite's chart holds its art, which must go when the character is reloaded.
        self._layouts: WeakKeyDictionary[Chart[Any], dict[object, Layout]] = WeakKeyDictionary()

    def draw(
        self,
        pen: Pen,
        rect: Rect,
        track: Track,
        time: float,
        positions: Positions | None = None,
        hovered: Spot | None = None,
    ) -> None:
        layout, marked = self._layout(pen, rect, track, positions), marks(track, time)
        present = time >= track.recorder.now
        goal = hovered.state_of(track.name) if hovered and present else ""
        running = bars(track) if present else []

        def paint() -> None:
            shift = layout.shift(rect, marked.state)
            Picture(pen, rect, layout, shift, track, marked, goal).paint(self.bare)

        pen.keep(rect, (track.name, layout, marked, goal, [bar.state for bar in running]), paint)
        for index, bar in enumerate(running):
            row = sum(earlier.state == bar.state for earlier in running[:index])
            label = layout.labels[bar.state].move(layout.shift(rect, marked.state))
            place = Rect(label.x + 8, label.bottom + 2 + 4 * row, label.w - 16, 3)
            if row < 2 and rect.contains(place.union(place.move(0, 6)) if bar.windows else place):
                _paint_bar(pen, place, bar)

    def _layout(self, pen: Pen, rect: Rect, track: Track, positions: Positions | None) -> Layout:
        chart = track.machine.chart
        if (layouts := self._layouts.get(chart)) is None:
            layouts = self._layouts[chart] = {}
        key = rect.size, track.name if positions else None
        if key not in layouts:
            if len(layouts) == MAX_LAYOUTS:
                layouts.clear()
            layouts[key] = lay_out(chart, rect.size, pen.measure, positions)
        return layouts[key]


def _paint_bar(pen: Pen, place: Rect, bar: Bar) -> None:
    pen.bar(place, bar.fraction, GOLD, LINE)
    for row, (start, end) in enumerate(sorted(set(bar.windows), reverse=True)[:2]):
        window = Rect(place.x + start * place.w, place.bottom + 1 + 3 * row, 0, 2)
        window.w = round((end - start) * place.w)
        pen.box(window, MINT)
