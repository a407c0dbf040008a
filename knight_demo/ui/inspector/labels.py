"""The words on arrows: an event or a delay, and a guard with its last verdict."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import copysign

from pygame import Color, Rect, Vector2

from .marks import Way
from .notes import Verdicts
from .pen import Pen
from .theme import CARD, DIM, FAINT, LINE, MINT, ROSE, TEXT

Line = tuple[str, Color]
Shift = tuple[float, float]  # in halves of a label's own size

SIZE, LINE_HEIGHT = 11, 13
ALONG = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)  # where on its arrow a label may go, best first
ASIDE: list[Shift] = [(0, 0), (0, -1), (0, 1), (1, 0), (-1, 0), (0, -2), (0, 2)]


def lines(way: Way, verdicts: Verdicts, lit: bool) -> list[Line]:
    event, guard, ink = way.edge.event or "", way.guard, TEXT if lit else DIM
    if not guard:
        return [(event, ink)]
    cause = "when" if event == f"when {guard}" else event
    if (passed := verdicts.get(way)) is None:
        return [(cause, ink), (f"{guard}?", DIM)]
    colour = (MINT if passed else ROSE).lerp(CARD, 0 if lit else 0.3)
    return [(cause, ink), (f"{guard}: {'yes' if passed else 'no'}", colour)]


class Labeller:
    """Puts each label near its arrow, and off whatever is written already."""

    def __init__(self, pen: Pen, room: Rect, taken: list[Rect]) -> None:
        self.pen, self.room, self.taken = pen, room, taken

    def write(
        self, words: list[Line], curve: Sequence[Vector2], lit: bool, paired: bool
    ) -> Rect | None:
        """One that is not lit is left out if there is no clear place for it.

        If another arrow runs the opposite way, it goes on the outer side of its own.
        """
        pen = self.pen
        width = min(max(pen.measure(text, SIZE) for text, _ in words), 170) + 10
        plate = Rect(0, 0, width, LINE_HEIGHT * len(words) + 4)
        tip = Rect(0, 0, 12, 12).move_to(center=curve[-1])
        shifts = ASIDE if lit else ASIDE[:3]
        if paired:
            x, y = (curve[-1] - curve[0]).rotate(-90)
            outwards = (copysign(1, x), 0) if abs(x) > abs(y) else (0, copysign(1, y))
            shifts = [outwards, *shifts]
        taken, places = [*self.taken, tip], partial(self._places, plate, curve, shifts)
        clear = (place for place in places() if place.collidelist(taken) < 0)
        place = next(clear, None) or (min(places(), key=self._covered) if lit else None)
        if place is None:
            return None
        self.taken.append(place.inflate(2, 2))
        blocked = words[-1][1] == ROSE
        pen.box(place, CARD, ROSE if blocked else LINE if lit else FAINT, radius=4)
        for row, (text, colour) in enumerate(words):
            at = place.centerx, place.y + 9 + LINE_HEIGHT * row
            pen.text(text, at, SIZE, colour, "center", room=width - 8)
        return place

    def _places(
        self, plate: Rect, curve: Sequence[Vector2], shifts: Sequence[Shift]
    ) -> Iterator[Rect]:
        for x, y in shifts:
            for share in ALONG:
                index, part = divmod(share * (len(curve) - 1), 1)
                centre = curve[int(index)].lerp(curve[int(index) + 1], part)
                centre += (x * (plate.w / 2 + 1), y * (plate.h / 2 + 1))
                place = plate.move_to(center=centre)
                if self.room.inflate(plate.w / 2, plate.h / 2).contains(place) or not (x or y):
                    yield place.clamp(self.room)

    def _covered(self, place: Rect) -> int:
        return sum(part.w * part.h for part in map(place.clip, self.taken))
