"""Open the window, and pace whatever loop fills it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter, sleep

import pygame

from ..animation import LoadError
from ..files import ASSETS
from ..world import TICK
from .plan import WINDOW, scale_to_fit

MARGINS = 16, 112  # pixels of a desktop that borders, a title bar and a task bar may take
HINTS = {
    "SDL_RENDER_VSYNC": "1",  # `set_mode(vsync=1)` would be slow where there is no graphics card
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows enlarges the picture, and blurs it
}


class Window:
    def __init__(self, title: str) -> None:
        for hint, value in HINTS.items():
            os.environ.setdefault(hint, value)
        try:
            with hushed():
                pygame.display.init()
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no display was found")
            pygame.display.set_caption(title)
            pygame.display.set_icon(pygame.image.load(ASSETS / "icon.png"))
            self._size = WINDOW.size if unseen else size_for(pygame.display.get_desktop_sizes()[0])
            pygame.display.set_mode(self._size, pygame.RESIZABLE, display=0)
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

    @property
    def minimised(self) -> bool:
        return not pygame.display.get_active()

    def toggle_fullscreen(self) -> None:
        if pygame.display.is_fullscreen():
            pygame.display.set_mode(self._size, pygame.RESIZABLE)
        else:
            self._size = self.surface.get_size()
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)  # as large as the monitor it is on


def size_for(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest whole multiple of the window that fits, or on a small desktop, all that does."""
    room = scale_to_fit((desktop[0] - MARGINS[0], desktop[1] - MARGINS[1]))
    scale = int(room) or room
    return round(WINDOW.w * scale), round(WINDOW.h * scale)


def frames() -> Iterator[float]:
    """Wake 60 times a second, and yield the seconds since the last time.

    `Clock.tick` counts whole milliseconds, so it runs at 62 and would show some ticks twice.
    Time spent waiting for vsync counts, so a 60 Hz screen sets the pace and a faster one is capped.
    """
    last = perf_counter()
    while True:
        sleep(max(last + TICK - perf_counter(), 0))
        elapsed = max((perf_counter() - last) // TICK, 1) * TICK
        last += elapsed
        yield elapsed
        wait_for_screen()


def wait_for_screen() -> None:
    """Elsewhere a flip waits for vsync. On Windows SDL draws without the card, and cannot."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.dwmapi.DwmFlush()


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
