"""Buttons, tabs and lists of sentences."""

from collections.abc import Sequence

from msgspec import Struct
from pygame import Rect, Vector2

from .notes import Note
from .pen import Pen, Spot
from .sentences import sentence, tone
from .theme import CARD, DIM, FAINT, GOLD, INK, LINE, RAISED, TEXT, TONES

HEIGHT, GAP = 21, 4  # of a button

# Each icon is polygons on a grid from -5 to 5, each with a shift and a side.
PLAY, BAR = ((-3, -4), (4, 0), (-3, 4)), ((-1, -4), (0, -4), (0, 4), (-1, 4))
ICONS: dict[str, list[tuple[Sequence[tuple[int, int]], int, int]]] = {
    "play": [(PLAY, 0, 1)],
    "pause": [(BAR, -2, 1), (BAR, 3, 1)],
    "forward": [(PLAY, 2, 1), (BAR, -4, 1)],
    "back": [(PLAY, -2, -1), (BAR, 4, -1)],
    "next change": [(PLAY, -6, 1), (PLAY, 1, 1), (BAR, 7, 1)],
    "last change": [(PLAY, 6, -1), (PLAY, -1, -1), (BAR, -7, -1)],
    "right": [(PLAY, 0, 1)],
    "left": [(PLAY, 0, -1)],
    "up": [(((-4, 2), (0, -3), (4, 2)), 0, 1)],
    "down": [(((-4, -2), (0, 3), (4, -2)), 0, 1)],
}


class Button(Struct, frozen=True):
    spot: Spot
    label: str = ""
    key: str = ""  # that does the same
    icon: str = ""
    on: bool = False
    faint: bool = False

    def width(self, pen: Pen) -> int:
        words = [pen.measure(text, 12) for text in (self.label, self.key) if text]
        parts = [min(width, 130) for width in words] + ([14] if self.icon else [])
        return sum(parts) + 6 * len(parts) + 8


def paint_button(pen: Pen, button: Button, x: int, y: int, hovered: Spot | None) -> Rect:
    place = Rect(x, y, button.width(pen), HEIGHT)
    edge = TEXT if button.spot == hovered else None
    ink = INK if button.on else DIM.lerp(LINE, 0.4) if button.faint else TEXT
    pen.box(place, GOLD if button.on else RAISED, edge, radius=5)
    pen.spot(place.inflate(GAP, GAP), button.spot)
    x += 7
    for points, shift, side in ICONS.get(button.icon, ()):
        centre = Vector2(x + 7 + shift, place.centery)
        pen.polygon([centre + (side * px, py) for px, py in points], ink)
    x += 20 if button.icon else 0
    if button.label:
        x = pen.text(button.label, (x, place.centery), 12, ink, room=130).right + 6
    pen.text(button.key, (x, place.centery), 12, FAINT if button.on else DIM.lerp(LINE, 0.3))
    return place


def paint_buttons(pen: Pen, buttons: Sequence[Button], x: int, y: int, hovered: Spot | None) -> int:
    """In a row. Gives where the next could go."""
    for button in buttons:
        x = paint_button(pen, button, x, y, hovered).right + GAP
    return x


class Pager:
    """Which of many names are in view. A newly chosen one is brought into it."""

    def __init__(self) -> None:
        self.page, self._seen = 0, ("", 0)

    def show(self, pages: list[list[str]], chosen: str) -> list[str]:
        if (chosen, len(pages[0])) != self._seen:  # or the pages have changed size
            self._seen = chosen, len(pages[0])
            self.page = next((i for i, page in enumerate(pages) if chosen in page), self.page)
        self.page %= len(pages)
        return pages[self.page]


def paint_tabs(
    pen: Pen, rect: Rect, names: list[str], chosen: str, pager: Pager, hovered: Spot | None
) -> None:
    """As many as fit, with arrows to the rest."""
    pen.box(rect, CARD)
    tabs = {name: Button(Spot("inspect", name), name, on=name == chosen) for name in names}
    widths = {name: tab.width(pen) + GAP for name, tab in tabs.items()}
    pages: list[list[str]] = [[]]
    room = rect.w if sum(widths.values()) <= rect.w else rect.w - 64
    for name in names:
        if pages[-1] and sum(widths[other] for other in (*pages[-1], name)) > room:
            pages.append([])
        pages[-1].append(name)
    paint_buttons(pen, [tabs[name] for name in pager.show(pages, chosen)], *rect.topleft, hovered)
    if len(pages) > 1:
        arrows = [Button(Spot("tabs", "-1"), icon="left"), Button(Spot("tabs", "1"), icon="right")]
        paint_buttons(pen, arrows, rect.right - 60, rect.y, hovered)


def paint_sentences(
    pen: Pen, rect: Rect, notes: list[Note], tick: float | None, size: int = 13
) -> None:
    """The latest at the foot, and brightest. A click on one goes to its moment."""
    pen.box(rect, CARD)
    if not notes:
        pen.text("Nothing to explain yet", rect.center, size, DIM, "center")
    indent = min(max((pen.measure(note.name, size - 1) for note in notes), default=0), 96) + 10
    step, bottom = size + 3, rect.bottom
    wrapped = [pen.wrap(sentence(note, tick), size, rect.w - indent) for note in notes]
    bottom = min(bottom, rect.y + sum(step * len(lines) + 3 for lines in wrapped))
    for note, lines in zip(notes[::-1], wrapped[::-1], strict=True):
        top = bottom - step * len(lines) - 3
        if top < rect.y and note is not notes[-1]:  # the latest is shown even if it is too long
            break
        top = max(top, rect.y)
        colour = TONES[tone(note)].lerp(CARD, 0 if note.time == notes[-1].time else 0.28)
        y = top + step // 2 + 1
        pen.text(note.name, (rect.x, y), size - 1, DIM, room=indent - 8)
        for row, line in enumerate(lines):
            pen.text(line, (rect.x + indent, y + step * row), size, colour, room=rect.w - indent)
        pen.spot(
            Rect(rect.x, top, rect.w, bottom - top), Spot("moment", repr(note.time), note.name)
        )
        bottom = top
