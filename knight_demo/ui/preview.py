"""`knight-demo preview`: every clip playing, reloaded whenever one of its files is saved."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

import pygame
from pygame import Color, Rect, Surface

from ..animation import MIRRORED, Character, LoadError, load_clips
from ..animation.guessing import character_file, oddities, open_art
from ..world import TICK
from .inspector import CARD, DIM, EMBER, INK, LINE, MINT, Pen
from .plan import WINDOW, scale_to_fit
from .preview_cards import Card, cards_of, reach_of
from .watching import Watcher, dropped
from .window import Window, frames

PAGE = 15  # clips
MAX_NOTES = 4  # lines
BACKDROPS = (CARD.lerp(LINE, 0.7), Color("#cfcbdd"), INK)  # so that art of any shade shows
HINTS = (
    *("F: mirror", "B: backdrop", "P: pause", "Comma, full stop: step", "Esc: quit"),
    *("The cross is the anchor", "Drop art here, or save a file to reload"),
)


def run(*paths: Path) -> None:
    preview = Preview(*paths)
    window = Window("Knight Demo: preview")
    for seconds in frames():
        if not preview.frame(window.surface, seconds):
            return
        pygame.display.flip()


class Preview:
    def __init__(self, *paths: Path) -> None:
        self.seconds, self.page, self.backdrop, self.paused = 0.0, 0, 0, False
        self.direction = ""
        self._pen, self._watcher = Pen(Surface((0, 0))), Watcher()
        self._load(paths)

    @property
    def pages(self) -> int:
        return ceil(len(self.cards) / PAGE)

    def frame(self, window: Surface, seconds: float) -> bool:
        """Take the input, let time pass and draw. False once it is time to quit."""
        events = pygame.event.get()
        for event in events:
            key = event.scancode if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT or key == pygame.KSCAN_ESCAPE:
                return False
            self._press(key)
        if (files := dropped(events)) or self._watcher.saved(seconds):
            self._try_to_load(files or self.paths)
        self.seconds += 0 if self.paused else seconds
        if pygame.display.get_active():  # not minimised
            self._draw(window)
        return True

    def _press(self, scancode: int | None) -> None:
        match scancode:
            case pygame.KSCAN_LEFT | pygame.KSCAN_RIGHT:
                self.page = (self.page + (1 if scancode == pygame.KSCAN_RIGHT else -1)) % self.pages
            case pygame.KSCAN_UP | pygame.KSCAN_DOWN:
                step = 1 if scancode == pygame.KSCAN_DOWN else -1
                turned = self.directions.index(self.direction) + step
                self.direction = self.directions[turned % len(self.directions)]
            case pygame.KSCAN_F:
                self.direction = MIRRORED[self.direction]
            case pygame.KSCAN_B:
                self.backdrop = (self.backdrop + 1) % len(BACKDROPS)
            case pygame.KSCAN_COMMA | pygame.KSCAN_PERIOD:
                self.paused = True
                self.seconds += TICK if scancode == pygame.KSCAN_PERIOD else -TICK
            case pygame.KSCAN_P:
                self.paused = not self.paused
            case pygame.KSCAN_R:
                self._try_to_load(self.paths)

    def _try_to_load(self, paths: Sequence[Path]) -> None:
        try:
            self._load(paths)
        except LoadError as error:
            self.error = str(error)
            self._watcher.widen()

    def _load(self, paths: Sequence[Path]) -> None:
        character, doubts, self.error = _open(paths)
        self.paths, self.cards = paths, cards_of(character)
        self.notes = [*(f"Check {doubt}" for doubt in doubts), *oddities(character)]
        self.directions = [name for name in MIRRORED if name in character.directions]
        if self.direction not in self.directions:
            self.direction = self.directions[0]
        self.page = min(self.page, self.pages - 1)
        self._reach: dict[tuple[int, str], Rect] = {}
        self._watcher.watch(character.files)

    def _draw(self, window: Surface) -> None:
        scale = scale_to_fit(window.get_size())
        if scale != self._pen.scale:
            self._pen = Pen(window, scale)
        pen = self._pen
        pen.begin(window)
        window.fill(INK)
        notes = self.notes[:MAX_NOTES]
        if more := len(self.notes) - len(notes):
            notes[-1] = f"And {more + 1} more, which `knight-demo check` lists"
        foot = WINDOW.h - 30 - 20 * len(notes)
        self._paint_cards(self.cards[self.page * PAGE :][:PAGE], foot)
        for row, note in enumerate(notes):
            pen.text(note, (10, foot + 10 + 20 * row), 13, MINT, room=WINDOW.w - 20)
        hints = [f"Up, Down: turn (facing {self.direction})", *HINTS]
        if self.pages > 1:
            hints.insert(0, f"Left, Right: page {self.page + 1} of {self.pages}")
        pen.text("  ·  ".join(hints), (10, WINDOW.h - 18), 12, DIM, room=WINDOW.w - 20)
        if self.error:
            pen.notice(self.error, 16, EMBER)

    def _paint_cards(self, cards: list[Card], foot: int) -> None:
        if (view := (self.page, self.direction)) not in self._reach:  # one zoom, so sizes compare
            self._reach[view] = reach_of(cards, self.direction)
        rows = ceil(len(cards) / 5)
        columns = ceil(len(cards) / rows)
        width, height = (WINDOW.w - 8) // columns, (foot - 8) // rows
        for i, card in enumerate(cards):
            cell = Rect(8 + i % columns * width, 8 + i // columns * height, width - 8, height - 8)
            self._pen.box(cell, BACKDROPS[self.backdrop], radius=6)
            card.paint(self._pen, cell, self._reach[view], self.direction, self.seconds)


def _open(paths: Sequence[Path]) -> tuple[Character, Sequence[str], str]:
    """With any doubts, and the complaint about its states if only its clips are sound."""
    try:
        return *open_art(*paths), ""
    except LoadError as error:
        if file := character_file(paths):
            return load_clips(file), [], str(error)
        raise
