"""Open the window, and pace whatever loop fills it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter, sleep

import pygame

from ..animation import LoadError
from ..files import ASSETS
from ..world.world import TICK
from .plan import WINDOW


class Window:
    def __init__(self, title: str) -> None:
        try:
            with hushed():
                pygame.display.init()
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no display was found")
            pygame.display.set_caption(title)
            pygame.display.set_icon(pygame.image.load(ASSETS / "icon.png"))
            self._size = WINDOW.size
            pygame.display.set_mode(self._size, pygame.RESIZABLE)
        except pygame.error as error:
            raise LoadError(
                f"cannot open a window: {error}; `knight-demo trace` needs none"
            ) from None
        pygame.key.stop_text_input()  # or an input method could swallow the letter keys

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def toggle_fullscreen(self) -> None:
        if pygame.display.is_fullscreen():
            pygame.display.set_mode(self._size, pygame.RESIZABLE)
        else:
            self._size = self.surface.get_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)


def frames() -> Iterator[float]:
    """Wake 60 times a second, and yield the seconds since the last time.

    `Clock.tick` counts whole milliseconds, so it runs at 62 and would show some ticks twice.
    """
    last = perf_counter()
    while True:
        sleep(max(last + TICK - perf_counter(), 0))
        elapsed = max((perf_counter() - last) // TICK, 1) * TICK
        last += elapsed
        yield elapsed


@contextmanager
def hushed() -> Iterator[None]:
    """Audio and video drivers complain straight to stderr about devices that are not there."""
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        stderr = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)
