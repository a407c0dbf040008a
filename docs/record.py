"""Remake the README's recording by playing the real game: `python -m docs.record`."""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from knight_demo.app import App
from knight_demo.ui.inspector import INK, MINT, ROSE, SKY, TEXT
from knight_demo.world import TICK

EVERY = 4  # ticks to a picture

# The frames at which a key goes down and up. The camera keeps still, so the file stays small.
ROUTE = [
    (20, 84, pygame.KSCAN_RIGHT),
    (50, 51, pygame.KSCAN_S),
    (56, 200, pygame.KSCAN_C),
    (100, 101, pygame.KSCAN_S),
    (140, 141, pygame.KSCAN_SPACE),
    (240, 241, pygame.KSCAN_SPACE),
    (246, 247, pygame.KSCAN_X),
    (300, 301, pygame.KSCAN_P),
]
DUEL = [(130, 220, pygame.KSCAN_C), (162, 163, pygame.KSCAN_X)]


def photograph(app: App, pointer: tuple[int, int] | None = None) -> Image.Image:
    surface = app.window.surface.copy()
    if pointer:
        arrow = [pygame.Vector2(pointer) + corner for corner in ((0, 0), (0, 22), (15, 15))]
        pygame.draw.polygon(surface, TEXT, arrow)
        pygame.draw.polygon(surface, INK, arrow, 2)
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def film(app: App, keys: list[tuple[int, int, int]], frames: int) -> Iterator[Image.Image]:
    for frame in range(frames):
        for down, up, scancode in keys:
            if frame in (down, up):
                kind = pygame.KEYDOWN if frame == down else pygame.KEYUP
                pygame.event.post(pygame.Event(kind, scancode=scancode))
        app.frame(TICK)
        if frame % EVERY == 0:
            yield photograph(app)


def scrub(app: App) -> Iterator[Image.Image]:
    """Drag back along the timeline, and wait there."""
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(720, 150), button=1))
    for x in (*range(720, 630, -4), *[630] * 15):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x, 150)))
        app.frame(TICK)
        yield photograph(app, (x, 150))


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App()
    app.session.world.knight.position.x = 70
    pictures = [*film(app, ROUTE, 310), *scrub(app)]

    app = App()
    world = app.session.world
    world.knight.position.x, world.posts["sentry 2"].sprite.position.x = 2050, 2150
    world.foes = [world.posts["sentry 2"]]
    app.screen.viewer.chosen = "sentry 2"
    pictures += islice(film(app, DUEL, 210), 20, None)  # from when the sentry is on his way

    # Pixel art has few colours, so keep the commonest exactly; the rest are the edges of letters.
    counts: Counter[Any] = Counter({ink[:3]: 2**30 for ink in (MINT, ROSE, SKY)})  # rare but vital
    for picture in pictures[::4]:
        counts.update({colour: count for count, colour in picture.getcolors(2**20) or ()})
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour, _ in counts.most_common(255) for part in colour])
    first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
    path = Path(__file__).with_name("knight.gif")
    first.save(path, save_all=True, append_images=rest, duration=round(EVERY * TICK * 1000), loop=0)
    print(f"{path.name}: {len(pictures)} pictures, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
