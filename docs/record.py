"""Remake the README's recording by playing the real game: `python -m docs.record`."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from knight_demo.app import App
from knight_demo.ui.inspector import MINT
from knight_demo.world.world import TICK

EVERY = 3  # ticks to a picture

# The ticks at which a key goes down and up. The camera keeps still, so the file stays small.
YARD = [
    (20, 76, pygame.KSCAN_RIGHT),
    (44, 104, pygame.KSCAN_C),
    (84, 85, pygame.KSCAN_X),
    (140, 141, pygame.KSCAN_SPACE),
    (146, 147, pygame.KSCAN_X),
    (150, 232, pygame.KSCAN_LEFT),
]
DUEL = [(96, 230, pygame.KSCAN_C), (118, 119, pygame.KSCAN_X)]


def film(app: App, keys: list[tuple[int, int, int]], ticks: int) -> Iterator[Image.Image]:
    for tick in range(ticks):
        for down, up, scancode in keys:
            if tick in (down, up):
                kind = pygame.KEYDOWN if tick == down else pygame.KEYUP
                pygame.event.post(pygame.Event(kind, scancode=scancode))
        app.frame(TICK)
        if tick % EVERY == 0:
            surface = app.window.surface
            yield Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pictures = list(film(App(), YARD, 270))

    app = App()
    world = app.session.world
    sentry = world.foes[-1]
    world.knight.position.x, sentry.sprite.position.x = 2050, 2150
    app.screen.viewer.chosen = "sentry 2"
    pictures += film(app, DUEL, 230)

    # Pixel art has few colours, so keep the commonest exactly; the rest are the edges of letters.
    counts: Counter[Any] = Counter({MINT[:3]: 2**30})  # the waiting tag is small but matters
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
