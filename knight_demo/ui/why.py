"""Over the sky: the latest sentences while time runs, and the timeline when it stops."""

from collections.abc import Iterator

from pygame import Rect

from .inspector import (
    CARD,
    DIM,
    FAINT,
    GOLD,
    INK,
    TONES,
    Note,
    Pen,
    Viewer,
    Word,
    count_until,
    paint_button,
    sentence,
    tone,
    worth_showing,
)
from .plan import DRAWER

CAPTION_SECONDS = 4
CAPTION_X, CAPTION_ROOM = 560, 740  # between the hearts and the goal
WHY_WIDTH = 470


def captions(viewer: Viewer) -> list[Note]:
    """The two latest sentences, the newer first; but no plain step pushes a surprise aside."""
    record = viewer.recorder
    since = record.now - CAPTION_SECONDS
    latest_first = worth_showing(record, record.now, viewer.chosen, 6, since)[::-1]
    surprise = next((note for note in latest_first if tone(note) != "plain"), None)
    return sorted(latest_first, key=lambda note: note is not surprise)[:2]


class Captions:
    """Worded only when a sentence comes or goes, since they are drawn on every frame."""

    def __init__(self) -> None:
        self._key: object = None
        self._plaques: list[tuple[Rect, Word, Word]] = []

    def paint(self, pen: Pen, viewer: Viewer) -> None:
        notes, now = viewer.recorder.notes, viewer.recorder.now
        recent = notes[count_until(notes, now - CAPTION_SECONDS) : count_until(notes, now)]
        if (key := (viewer.chosen, recent)) != self._key:
            self._key, self._plaques = key, list(_plaques(pen, viewer))
        for plate, name, words in self._plaques:
            pen.plaque(plate, None, name, words)


def _plaques(pen: Pen, viewer: Viewer) -> Iterator[tuple[Rect, Word, Word]]:
    for row, note in enumerate(captions(viewer)):
        text, size = sentence(note, viewer.recorder.tick), 13 if row else 16
        width = min(pen.measure(note.name, 13) + pen.measure(text, size) + 34, CAPTION_ROOM)
        plate = Rect(0, 10 + 32 * row, width, size + 13).move_to(centerx=CAPTION_X)
        yield plate, (note.name, 13, DIM), (text, size, TONES[tone(note)].lerp(INK, 0.25 * row))


def paint_drawer(pen: Pen, viewer: Viewer, tick: int) -> None:
    pen.box(DRAWER, CARD, FAINT, radius=8)
    inner, now = DRAWER.inflate(-16, -10), viewer.recorder.now
    why = Rect(inner.right - WHY_WIDTH, inner.y + 20, WHY_WIDTH, inner.h - 20)
    lanes = Rect(inner.topleft, (why.x - inner.x - 56, inner.h))
    viewer.draw_lanes(lanes, now)
    for row, button in enumerate(viewer.lane_buttons()):
        paint_button(pen, button, lanes.right + 4, inner.y + 17 + 25 * row, viewer.hovered)
    pen.box(Rect(why.x - 13, inner.y + 3, 1, inner.h - 6), FAINT)
    pen.text("WHY", (why.x, inner.y + 9), 12, GOLD)
    pen.text(f"tick {tick}", (why.right - 2, inner.y + 9), 12, DIM, "midright")
    viewer.draw_sentences(why, now, size=14)
