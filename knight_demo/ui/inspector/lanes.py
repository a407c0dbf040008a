"""The timeline: one lane for each machine, with its states as coloured spans."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from math import ceil, floor

from pygame import Rect

from .notes import Note, count_until
from .pen import Pen, Spot
from .recorder import KEPT_SECONDS, Recorder, Track
from .sentences import tone
from .theme import CARD, DIM, GOLD, INK, LINE, SPANS, TEXT, TONES
from .widgets import Pager

NAMES_WIDTH, RULER_HEIGHT, LANE_HEIGHT = 92, 16, 15
SHORTEST = 1.0  # seconds in view
RULINGS = (0.25, 0.5, 1, 2, 5, 10)  # seconds


class Lanes:
    def __init__(self) -> None:
        self.pager = Pager()
        self.pages = 1
        self._seconds: float = KEPT_SECONDS  # in view, at most
        self._left, self._right = 0.0, SHORTEST  # the times at its edges
        self._pixels = Rect(0, 0, 1, 1)  # where the spans are in the window

    @property
    def view(self) -> tuple[float, int]:
        """All that the user can change."""
        return self._seconds, self.pager.page

    def zoom(self, way: int) -> None:
        """In with 1, and out with -1."""
        if way > 0:
            self._seconds = max((self._right - self._left) / 2, SHORTEST)
        else:
            self._seconds = min(self._seconds * 2, KEPT_SECONDS)

    def time_at(self, x: float) -> float:
        """The time under this column of the window."""
        return self._left + (x - self._pixels.x) / self._pixels.w * (self._right - self._left)

    def draw(self, pen: Pen, rect: Rect, recorder: Recorder, time: float, chosen: str) -> None:
        area = Rect(rect.x + NAMES_WIDTH, rect.y, max(rect.w - NAMES_WIDTH - 5, 1), rect.h)
        self._pixels = pen.pixels(area).move(pen.surface.get_abs_offset())
        self._pixels.w = max(self._pixels.w, 1)
        self._bring_into_view(recorder, time)
        tracks = self._page_of_tracks(recorder, rect, chosen)
        latest = recorder.inputs[-1:], [track.notes[-1] for track in tracks]
        key = self._left, self._right, recorder.end, chosen, latest
        paint = partial(self._paint, pen, rect, area, recorder, tracks, chosen)
        pen.keep(rect, key, paint, drawn_over=True)  # by the cursor
        x = self._x(area, time)
        pen.box(Rect(x - 1, rect.y + 2, 2, rect.h - 2), GOLD)
        pen.polygon([(x - 4, rect.y + 1), (x + 3, rect.y + 1), (x - 0.5, rect.y + 7)], GOLD)

    def _page_of_tracks(self, recorder: Recorder, rect: Rect, chosen: str) -> list[Track]:
        names, rows = list(recorder.tracks), max((rect.h - RULER_HEIGHT) // LANE_HEIGHT, 1)
        pages = [names[i : i + rows] for i in range(0, len(names), rows)] or [[]]
        pages[-1] = names[-rows:]  # full, like the others
        self.pages = len(pages)
        return [recorder.tracks[name] for name in self.pager.show(pages, chosen)]

    def _bring_into_view(self, recorder: Recorder, time: float) -> None:
        """Keep still for as long as the cursor is in view, so that dragging is steady."""
        seconds = max(min(self._seconds, recorder.end - recorder.start), SHORTEST)
        left = self._left
        if abs(seconds - (self._right - self._left)) > 1e-6:
            left = time - seconds / 2
        left = min(max(left, time - seconds), time, recorder.end - seconds)
        self._left = max(left, recorder.start)
        self._right = self._left + seconds

    def _x(self, area: Rect, time: float) -> int:
        share = (time - self._left) / (self._right - self._left)
        return area.x + round(area.w * min(max(share, 0), 1))

    def _paint(
        self, pen: Pen, rect: Rect, area: Rect, recorder: Recorder, tracks: list[Track], chosen: str
    ) -> None:
        pen.box(rect, CARD)
        pen.spot(area.inflate(10, 0), Spot("scrub"))
        self._paint_ruler(pen, area, recorder)
        for row, track in enumerate(tracks):
            y = rect.y + RULER_HEIGHT + LANE_HEIGHT * row
            name = Rect(rect.x, y, NAMES_WIDTH - 6, LANE_HEIGHT)
            colour = GOLD if track.name == chosen else DIM
            pen.text(track.name, name.midright, 11, colour, "midright", room=name.w)
            pen.spot(name, Spot("inspect", track.name))
            self._paint_lane(pen, Rect(area.x, y + 1, area.w, LANE_HEIGHT - 2), track)

    def _paint_ruler(self, pen: Pen, area: Rect, recorder: Recorder) -> None:
        """The inputs, in a game that tells of them; otherwise the seconds."""
        free, y = area.x, area.y + 8
        marks = [mark for mark in recorder.inputs if self._left <= mark.time <= self._right]
        if recorder.inputs:
            pen.text("input", (area.x - 6, y), 11, DIM, "midright")
        else:
            for time, x in self._rulings(area):
                pen.box(Rect(x, y, 1, 7), LINE)
                if x + 40 < area.right:
                    pen.text(f"{time:g} s", (x + 4, y), 10, DIM)
        for index, (time, text) in enumerate(marks):
            x = self._x(area, time)
            pen.box(Rect(x, y - (4 if text else -2), 1, 11 if text else 5), TEXT if text else DIM)
            later = (self._x(area, mark.time) for mark in marks[index + 1 :] if mark.text)
            if text and x >= free and x + pen.measure(text, 10) + 4 < next(later, area.right + 5):
                free = pen.text(text, (x + 3, y), 10, TEXT).right

    def _rulings(self, area: Rect) -> Iterator[tuple[float, int]]:
        fitting = (s for s in RULINGS if s * area.w / (self._right - self._left) > 60)
        step = next(fitting, RULINGS[-1])
        for count in range(ceil(self._left / step), floor(self._right / step) + 1):
            yield count * step, self._x(area, count * step)

    def _paint_lane(self, pen: Pen, lane: Rect, track: Track) -> None:
        first = max(count_until(track.notes, self._left) - 1, 0)
        notes = track.notes[first : count_until(track.notes, self._right)]
        starts = [note for note in notes if note is notes[0] or _starts_a_span(note)]
        ends = [note.time for note in starts[1:]] + [track.recorder.end]
        paths = (path for chart in dict.fromkeys(n.chart for n in starts) for path in chart.nodes)
        colours = dict(zip(dict.fromkeys(paths), cycle(SPANS)))
        pen.box(lane, INK)
        for note, end in zip(starts, ends, strict=False):
            x = self._x(lane, note.time)
            if (width := self._x(lane, end) - x) > 0:
                span = Rect(x, lane.y, width - 1 if width > 2 else width, lane.h)
                pen.box(span, colours[note.state])
                name = note.chart.node(note.state).name
                if width > 30 and pen.measure(name, 10) + 6 < width:
                    pen.text(name, (x + 4, lane.centery), 10, TEXT)
        for note in notes:
            x = self._x(lane, note.time)
            if note.time < self._left:
                continue
            if note.is_frame_event:
                pen.box(Rect(x, lane.bottom - 2, 2, 2), TEXT)
            elif tone(note) != "plain":
                corners = [(x - 3, lane.y - 1), (x + 3, lane.y - 1), (x, lane.y + 4)]
                pen.polygon(corners, TONES[tone(note)])


def _starts_a_span(note: Note) -> bool:
    return note.is_change or isinstance(note.what, str)
