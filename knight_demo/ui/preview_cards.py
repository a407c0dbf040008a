"""One clip in the preview: its picture, anchor and boxes, over a bar of its frames and windows."""

from collections import defaultdict
from collections.abc import Sequence

import pygame
from msgspec import Struct
from pygame import Rect

from ..animation import Character, Clip
from .inspector import BLOOD, CARD, DIM, EMBER, FAINT, GOLD, LINE, MINT, SKY, TEXT, Pen

CAPTION = 58
MAX_ZOOM = 12
MAX_WINDOWS = 3  # drawn for one clip
GROUND = LINE.lerp(DIM, 0.3)


class Card(Struct, frozen=True):
    clip: Clip
    windows: dict[range, list[str]]  # the states that may cut in on these frames

    def paint(self, pen: Pen, cell: Rect, reach: Rect, direction: str, seconds: float) -> None:
        clip = self.clip.facing(direction)
        index = clip.frame_at(seconds % clip.seconds)
        room = Rect(cell.x + 6, cell.y + 6, cell.w - 12, cell.h - CAPTION - 12)
        _paint_frame(pen, pen.pixels(room), reach, clip, index)

        caption = Rect(cell.x, cell.bottom - CAPTION, cell.w, CAPTION)
        pen.box(caption, CARD)
        inside = caption.inflate(-16, 0)
        timing = f"frame {index}  ·  {clip.seconds:.2f} s"
        left = pen.text(timing, (inside.right, inside.y + 13), 11, DIM, "midright").left
        pen.text(clip.name, (inside.x, inside.y + 13), 14, TEXT, room=left - inside.x - 8)
        bar = Rect(inside.x, inside.y + 25, inside.w, 6)
        _paint_frames(pen, bar, clip, index)
        colour = GOLD if index in clip.events else EMBER
        pen.text(clip.describe_events(), (inside.x, inside.y + 49), 11, colour, room=inside.w)
        for row, (window, names) in enumerate([*self.windows.items()][:MAX_WINDOWS]):
            span = _span(bar, clip, window.start, min(window.stop, len(clip.frames)) - 1)
            pen.box(span.move_to(y=bar.bottom + 2 + 3 * row, h=2), MINT)
            words, shade = f"cancel: {', '.join(names)}", MINT if index in window else DIM
            pen.text(words, (room.x + 2, room.y + 7 + 14 * row), 11, shade, room=room.w - 4)


def cards_of(character: Character) -> list[Card]:
    """Those that states play come first. A tag that was only renamed is not shown twice."""
    windows: dict[Clip, dict[range, list[str]]] = {}
    for state in character.states.values():
        of_clip = windows.setdefault(state.clip, defaultdict(list))
        for name, window in state.cancel.items():
            of_clip[window].append(name)
    played = {_art(way) for clip in windows for way in clip.drawn}
    clips = character.clips.values()
    return [
        *(Card(clip, windows[clip]) for clip in clips if clip in windows),
        *(Card(clip, {}) for clip in clips if clip not in windows and _art(clip) not in played),
    ]


def reach_of(cards: Sequence[Card], direction: str) -> Rect:
    """Around every picture and box, from the anchor."""
    clips = [card.clip.facing(direction) for card in cards]
    pictures = [frame.look().box for clip in clips for frame in clip.frames]
    boxes = [box for clip in clips for by_frame in clip.boxes.values() for box in by_frame.values()]
    return Rect(-2, -2, 4, 4).unionall([box for box in pictures + boxes if box])


def _art(clip: Clip) -> tuple[object, ...]:
    return tuple(frame.cell for frame in clip.frames)


def _paint_frame(pen: Pen, room: Rect, reach: Rect, clip: Clip, index: int) -> None:
    """In the window's own pixels, so that the art's stay square."""
    zoom = min(room.w / reach.w, room.h / reach.h, MAX_ZOOM)
    zoom = max(zoom, 0) if zoom < 1 else int(zoom)
    x, y = round(room.centerx - reach.centerx * zoom), round(room.centery - reach.centery * zoom)
    image, place = clip.frames[index].look()
    pygame.draw.line(pen.surface, GROUND, (room.left, y), (room.right, y))
    pen.surface.blit(
        pygame.transform.scale_by(image, zoom), (x + place.x * zoom, y + place.y * zoom)
    )
    for name, by_frame in clip.boxes.items():
        if box := by_frame.get(index):
            area = Rect(x + box.x * zoom, y + box.y * zoom, box.w * zoom, box.h * zoom)
            colour = BLOOD if name == "hit" else MINT
            pygame.draw.rect(pen.surface, colour, area, 1)
            corner = area.right / pen.scale + 3, area.top / pen.scale + 5
            pen.text(name, corner, 10, colour, room=80, outline=True)
    pygame.draw.line(pen.surface, SKY, (x - 6, y), (x + 6, y))
    pygame.draw.line(pen.surface, SKY, (x, y - 6), (x, y + 6))


def _paint_frames(pen: Pen, bar: Rect, clip: Clip, index: int) -> None:
    """A block for each frame, as long as it lasts."""
    if len(clip.frames) * 4 > bar.w:  # too many to tell apart
        pen.box(bar, FAINT)
        shown = [*list(clip.events)[: bar.w], index]
    else:
        shown = list(range(len(clip.frames)))
    for frame in shown:
        colour = GOLD if frame == index else EMBER if frame in clip.events else FAINT
        pen.box(_span(bar, clip, frame, frame), colour)


def _span(bar: Rect, clip: Clip, first: int, last: int) -> Rect:
    start, end = (round(bar.w * t / clip.seconds) for t in (clip.start_of(first), clip.ends[last]))
    return Rect(bar.x + start, bar.y, max(end - start - 1, 1), bar.h)
