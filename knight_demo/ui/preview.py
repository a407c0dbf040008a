"""`knight-demo preview`: every clip playing, with its anchor and its frame events."""

from math import ceil
from pathlib import Path

import pygame
from pygame import Color, Rect, Surface

from ..animation import Clip, LoadError, load_character
from ..world.world import TICK
from .inspector import CARD, DIM, EMBER, FAINT, GOLD, INK, LINE, SKY, TEXT, Pen
from .plan import WINDOW, scale_to_fit
from .window import Window, frames

PAGE = 15  # clips
CAPTION = 58
MAX_ZOOM = 12
BACKDROPS = (CARD.lerp(LINE, 0.7), Color("#cfcbdd"), INK)  # so that art of any shade shows
GROUND = LINE.lerp(DIM, 0.3)
HINTS = (
    "F: mirror",
    "B: backdrop",
    "P: pause",
    "Comma, full stop: step",
    "R: reload",
    "Esc: quit",
    "The cross is the anchor",
)


def run(path: Path | None) -> None:
    preview = Preview(path)
    window = Window(f"Knight Demo: {path.name if path else 'the knight'}")
    for seconds in frames():
        if not preview.frame(window.surface, seconds):
            return
        pygame.display.flip()


class Preview:
    def __init__(self, path: Path | None) -> None:
        self.path, self.seconds, self.page, self.backdrop = path, 0.0, 0, 0
        self.mirrored = self.paused = False
        self._pen = Pen(Surface((0, 0)))
        self._load()

    @property
    def pages(self) -> int:
        return ceil(len(self.clips) / PAGE)

    def frame(self, window: Surface, seconds: float) -> bool:
        """Take the input, let time pass and draw. False once it is time to quit."""
        for event in pygame.event.get():
            key = event.scancode if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT or key == pygame.KSCAN_ESCAPE:
                return False
            self._press(key)
        self.seconds += 0 if self.paused else seconds
        self._draw(window)
        return True

    def _press(self, scancode: int | None) -> None:
        match scancode:
            case pygame.KSCAN_LEFT | pygame.KSCAN_RIGHT:
                self.page = (self.page + (1 if scancode == pygame.KSCAN_RIGHT else -1)) % self.pages
            case pygame.KSCAN_F:
                self.mirrored = not self.mirrored
            case pygame.KSCAN_B:
                self.backdrop = (self.backdrop + 1) % len(BACKDROPS)
            case pygame.KSCAN_COMMA | pygame.KSCAN_PERIOD:
                self.paused = True
                self.seconds += TICK if scancode == pygame.KSCAN_PERIOD else -TICK
            case pygame.KSCAN_P:
                self.paused = not self.paused
            case pygame.KSCAN_R:
                try:
                    self._load()
                except LoadError as error:
                    self.error = str(error)

    def _load(self) -> None:
        self.clips = list(load_character(self.path).clips.values())
        self.page, self.error = min(self.page, self.pages - 1), ""
        self._reach: dict[int, Rect] = {}

    def _draw(self, window: Surface) -> None:
        scale = scale_to_fit(window.get_size())
        if scale != self._pen.scale:
            self._pen = Pen(window, scale)
        pen, clips = self._pen, self.clips[self.page * PAGE :][:PAGE]
        pen.surface = window
        window.fill(INK)
        if self.page not in self._reach:  # one zoom for the page, so that sizes compare
            boxes = [box for clip in clips for _, box in (f.look() for f in clip.frames)]
            self._reach[self.page] = Rect(-2, -2, 4, 4).unionall(boxes)
        rows = ceil(len(clips) / 5)
        columns = ceil(len(clips) / rows)
        width, height = (WINDOW.w - 8) // columns, (WINDOW.h - 38) // rows
        for i, clip in enumerate(clips):
            cell = Rect(8 + i % columns * width, 8 + i // columns * height, width - 8, height - 8)
            self._paint_clip(clip, cell, self._reach[self.page])
        paging = [f"Left, Right: page {self.page + 1} of {self.pages}"] * (self.pages > 1)
        pen.text("  ·  ".join([*paging, *HINTS]), (10, WINDOW.h - 18), 13, DIM)
        if self.error:
            pen.notice(self.error, 16, EMBER)

    def _paint_clip(self, clip: Clip, cell: Rect, reach: Rect) -> None:
        pen, index = self._pen, clip.frame_at(self.seconds % clip.seconds)
        pen.box(cell, BACKDROPS[self.backdrop], radius=6)
        room = pen.pixels(Rect(cell.x + 6, cell.y + 6, cell.w - 12, cell.h - CAPTION - 12))
        zoom = min(room.w / reach.w, room.h / reach.h, MAX_ZOOM)
        zoom = zoom if zoom < 1 else int(zoom)
        middle = -reach.centerx if self.mirrored else reach.centerx
        x, y = round(room.centerx - middle * zoom), round(room.centery - reach.centery * zoom)
        image, box = clip.facing("left" if self.mirrored else "right").frames[index].look()
        pygame.draw.line(pen.surface, GROUND, (room.left, y), (room.right, y))
        pen.surface.blit(
            pygame.transform.scale_by(image, zoom), (x + box.x * zoom, y + box.y * zoom)
        )
        pygame.draw.line(pen.surface, SKY, (x - 6, y), (x + 6, y))
        pygame.draw.line(pen.surface, SKY, (x, y - 6), (x, y + 6))

        caption = Rect(cell.x, cell.bottom - CAPTION, cell.w, CAPTION)
        pen.box(caption, CARD)
        inside = caption.inflate(-16, 0)
        timing = f"frame {index}  ·  {clip.seconds:.2f} s"
        left = pen.text(timing, (inside.right, inside.y + 14), 11, DIM, "midright").left
        pen.text(clip.name, (inside.x, inside.y + 14), 14, TEXT, room=left - inside.x - 8)
        self._paint_timeline(clip, index, Rect(inside.x, inside.y + 28, inside.w, 6))
        colour = GOLD if index in clip.events else EMBER
        pen.text(clip.describe_events(), (inside.x, inside.y + 46), 11, colour, room=inside.w)

    def _paint_timeline(self, clip: Clip, index: int, bar: Rect) -> None:
        """A block for each frame, as long as it lasts."""
        count = len(clip.frames)
        if count * 4 > bar.w:  # too many to tell apart
            self._pen.box(bar, FAINT)
            shown = [*list(clip.events)[: bar.w], index]
        else:
            shown = list(range(count))
        for frame in shown:
            start = round(bar.w * (clip.ends[frame - 1] if frame else 0) / clip.seconds)
            length = max(round(bar.w * clip.ends[frame] / clip.seconds) - start - 1, 1)
            colour = GOLD if frame == index else EMBER if frame in clip.events else FAINT
            self._pen.box(Rect(bar.x + start, bar.y, length, bar.h), colour)
