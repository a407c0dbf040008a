"""Measure and render single lines of text, at one scale."""

from contextlib import suppress
from functools import lru_cache
from math import ceil, inf
from pathlib import Path

import pygame
from pygame import Surface

from .theme import INK

FONT = Path(pygame.__file__).with_name(pygame.font.get_default_font())  # comes with pygame
MASTER_SIZE = 48  # pixels
MAX_LETTERS = 400


class Lettering:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.measure = lru_cache(1024)(self._measure)
        self.render = lru_cache(512)(self._render)
        self._loaded: pygame.font.Font | None = None

    def wrap(self, text: str, size: float, room: float) -> list[str]:
        lines = [""]
        for word in _printable(text, 3 * MAX_LETTERS).split():
            if lines[-1] and self.measure(f"{lines[-1]} {word}", size) > room:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".strip()
        return lines

    @property
    def _font(self) -> pygame.font.Font:
        with suppress(pygame.error):  # `pygame.quit` ends every font
            if self._loaded and self._loaded.get_height():
                return self._loaded
        pygame.font.init()
        self._loaded = pygame.font.Font(FONT, MASTER_SIZE)
        return self._loaded

    def _measure(self, text: str, size: float) -> int:
        return ceil(self._font.size(_printable(text))[0] * size / MASTER_SIZE)

    def _render(
        self, text: str, size: float, colour: tuple[int, ...], room: float, outline: bool
    ) -> Surface:
        """Small hinted text is unevenly spaced, so write it large and shrink it."""
        text = _printable(text)
        while room < inf and len(text) > 1 and (width := self.measure(text, size)) > room:
            text = text[: max(min(int(len(text) * room / width), len(text) - 2), 0)] + "…"
        large = self._font.render(text, True, colour)
        label = pygame.transform.smoothscale_by(large, size * self.scale / MASTER_SIZE)
        if not outline:
            return label
        rim, shadow = max(round(size * self.scale / 14), 1), label.copy()
        shadow.fill(INK, special_flags=pygame.BLEND_RGB_MULT)
        rimmed = Surface(label.get_rect().inflate(2 * rim, 2 * rim).size, pygame.SRCALPHA)
        rimmed.blits([(shadow, (x * rim, y * rim)) for x in range(3) for y in range(3)])
        rimmed.blit(label, (rim, rim))
        return rimmed


def _printable(text: str, limit: int = MAX_LETTERS) -> str:
    """Names come from users' files, and the font refuses control characters."""
    return "".join(c if c.isprintable() else "?" for c in text[:limit])
