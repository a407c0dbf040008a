"""Draw in fixed units at any scale, so that text and lines are sharp in a window of any size."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from math import inf

import pygame
from msgspec import Struct
from pygame import Color, Rect, Surface, Vector2

from .lettering import Lettering
from .theme import INK, TEXT

Point = tuple[float, float] | Vector2
Word = tuple[str, float, Color]  # with its size

MAX_KEPT, MAX_STAMPS = 24, 128  # pictures
CLEAR = (255, 0, 255)  # in no theme
WORD_GAP = 10


class Spot(Struct, frozen=True):
    """What a click somewhere asks for, such as ("go", "idle", "hero")."""

    verb: str
    name: str = ""
    subject: str = ""

    def state_of(self, subject: str) -> str:
        """The state that it would go to, if it is one of that subject's."""
        return self.name if self.verb == "go" and self.subject == subject else ""


class Kept(Struct, frozen=True):
    key: object
    picture: Surface | None
    spots: list[tuple[Rect, Spot]]


class Pen:
    def __init__(self, surface: Surface, scale: float = 1.0) -> None:
        self.surface, self.scale = surface, scale
        self.spots: list[tuple[Rect, Spot]] = []  # in the window's pixels, the topmost last
        self.untouched = Rect()  # where nothing else paints between frames, if anywhere
        lettering = Lettering(scale)
        self.measure, self.wrap, self._label = lettering.measure, lettering.wrap, lettering.render
        self._kept: dict[tuple[int, ...], Kept] = {}
        self._stamps = lru_cache(MAX_STAMPS)(self._make_stamp)

    def begin(self, surface: Surface) -> None:
        """Start a frame."""
        self.surface, self.spots = surface, []

    def pixels(self, rect: Rect) -> Rect:
        if (scale := self.scale) == 1:
            return rect.copy()
        left, top = round(rect.left * scale), round(rect.top * scale)
        return Rect(left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top)

    def units(self, area: Rect) -> Rect:
        return area if self.scale == 1 else Rect([round(n / self.scale) for n in area])

    def keep(
        self, rect: Rect, key: object, paint: Callable[[], object], drawn_over: bool = False
    ) -> None:
        """Paint `rect`, unless `key` is as it was. Then the last picture stays, or is put back."""
        clip = self.surface.get_clip()
        area = self.pixels(rect).clip(clip)
        if (kept := self._kept.get(tuple(area))) and kept.key == key:
            if kept.picture:
                self.surface.blit(kept.picture, area)
            self.spots += kept.spots
            return
        self._forget(area)
        first = len(self.spots)
        self.surface.set_clip(area)
        paint()
        self.surface.set_clip(clip)
        if area:
            stays = self.untouched.contains(rect) and not drawn_over
            picture = None if stays else self.surface.subsurface(area).copy()
            self._kept[tuple(area)] = Kept(key, picture, self.spots[first:])

    def _forget(self, area: Rect) -> None:
        """These pixels are to be painted over, so what was left standing within them is gone."""
        if len(self._kept) > MAX_KEPT:
            self._kept.clear()
        self._kept = {
            slot: kept
            for slot, kept in self._kept.items()
            if kept.picture or not area.contains(slot)
        }

    def stamp(self, rect: Rect, paint: Callable[..., object], *look: Hashable) -> None:
        """Call `paint(pen, place, *look)` once for each look, and copy the picture from then on.

        What it leaves bare is clear, so its text needs a backing.
        """
        self.surface.blit(self._stamps(rect.size, paint, *look), self.pixels(rect))

    def _make_stamp(
        self, size: tuple[int, int], paint: Callable[..., object], *look: Hashable
    ) -> Surface:
        place = Rect((0, 0), size)
        surface, self.surface = self.surface, Surface(self.pixels(place).size)
        self.surface.fill(CLEAR)
        paint(self, place, *look)
        picture, self.surface = self.surface, surface
        picture.set_colorkey(CLEAR, pygame.RLEACCEL)
        return picture

    def spot(self, rect: Rect, spot: Spot) -> None:
        """Make this place clickable."""
        area = self.pixels(rect).clip(self.surface.get_clip())
        self.spots.append((area.move(self.surface.get_abs_offset()), spot))

    def spot_at(self, pixel: Point) -> Spot | None:
        return next((spot for area, spot in self.spots[::-1] if area.collidepoint(pixel)), None)

    # Shapes

    def box(
        self,
        rect: Rect,
        fill: Color | None,
        edge: Color | None = None,
        radius: int = 0,
        width: int = 1,
    ) -> None:
        area, corner = self.pixels(rect), round(radius * self.scale)
        area.size = max(area.w, 1), max(area.h, 1)  # a hairline must not round away
        if fill and rect.w > 0:
            pygame.draw.rect(self.surface, fill, area, 0, corner)
        if edge:
            pygame.draw.rect(self.surface, edge, area, max(round(width * self.scale), 1), corner)

    def bar(self, rect: Rect, fraction: float, colour: Color, track: Color) -> None:
        self.box(rect, track)
        self.box(Rect(rect.topleft, (round(rect.w * min(fraction, 1)), rect.h)), colour)

    def line(self, points: Sequence[Point], colour: Color, width: int = 1) -> None:
        scaled = [Vector2(point) * self.scale for point in points]
        spread = (width * self.scale - 1) / 2
        shifts = ((spread, 0), (-spread, 0), (0, spread), (0, -spread)) if spread > 0.3 else ()
        for shift in (*shifts, (0, 0)):
            pygame.draw.aalines(self.surface, colour, False, [point + shift for point in scaled])

    def arrow(self, points: Sequence[Vector2], colour: Color, width: int = 1) -> None:
        tip, length = points[-1], 6 + 1.5 * width
        shaft = [point for point in points if point.distance_to(tip) > length] or [points[0]]
        if shaft[-1] == tip:
            return
        back = (shaft[-1] - tip).normalize() * length
        self.line([*shaft, tip + back], colour, width)
        self.polygon([tip, tip + back.rotate(26), tip + back.rotate(-26)], colour)

    def dashed_arrow(self, points: Sequence[Vector2], colour: Color) -> None:
        dots = [points[0]]
        for point in points:
            while dots[-1].distance_to(point) >= 4:
                dots.append(dots[-1].move_towards(point, 4))
        for dash in zip(dots[::2], dots[1::2], strict=False):
            self.line(dash, colour)
        self.arrow([*dots[-4:], points[-1]], colour)

    def polygon(self, points: Sequence[Point], colour: Color) -> None:
        scaled = [Vector2(point) * self.scale for point in points]
        pygame.draw.polygon(self.surface, colour, scaled)
        pygame.draw.aalines(self.surface, colour, True, scaled)

    # Text

    def text(
        self,
        text: str,
        at: Point,
        size: float = 13,
        colour: Color = TEXT,
        align: str = "midleft",
        room: float = inf,
        outline: bool = False,
    ) -> Rect:
        """Write one line, cut short with an ellipsis if it is wider than `room`."""
        label = self._label(text, size, tuple(colour), room, outline)
        area = label.get_rect(**{align: (round(at[0] * self.scale), round(at[1] * self.scale))})
        self.surface.blit(label, area)
        return self.units(area)

    def tag(self, text: str, centre: Point, colour: Color, size: float) -> None:
        """A word on a small coloured plate."""
        plate = self.plate(text, centre, size)
        self.box(plate, colour, INK, radius=4)
        self.text(text, plate.center, size, INK, "center")

    def plaque(self, plate: Rect, edge: Color | None, *words: Word) -> None:
        """Words in a row on a dark plate."""
        hashable = [(text, size, int(ink)) for text, size, ink in words]
        self.stamp(plate, _paint_plaque, int(edge) if edge else None, *hashable)

    def notice(self, text: str, top: int, edge: Color) -> None:
        """A box across the middle of the window, with as many lines as the text needs."""
        whole = self.surface.get_width() / self.scale
        room = whole - 180
        lines = self.wrap(text, 15, room)
        width = min(max(self.measure(line, 15) for line in lines), room)
        box = Rect(0, top, width + 32, 22 * len(lines) + 14).move_to(centerx=whole / 2)
        self.box(box, INK, edge, radius=7)
        for row, line in enumerate(lines):
            self.text(line, (box.x + 16, box.y + 18 + 22 * row), 15, room=room)

    def plate(self, text: str, centre: Point, size: float) -> Rect:
        """The box that this text needs."""
        return Rect(0, 0, self.measure(text, size) + size, size + 5).move_to(center=centre)


def _paint_plaque(pen: Pen, plate: Rect, edge: int | None, *words: tuple[str, float, int]) -> None:
    pen.box(plate, INK, Color(edge) if edge else None, radius=6)
    width = sum(pen.measure(text, size) + WORD_GAP for text, size, _ in words) - WORD_GAP
    x = max((plate.w - width) // 2, 6)
    for text, size, ink in words:
        x = pen.text(text, (x, plate.centery), size, Color(ink), room=plate.w - x).right + WORD_GAP
