"""`AnimatedSprite` beside the sprite that tutorials teach, and the cost of loading a sheet."""

import json
import os
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from knight_demo.animation import AnimatedSprite, load_character

from .timing import race, table

SCREEN, CELL, ANCHOR = (1280, 720), (120, 80), (56, 76)
LOOPS = ("standing_idle", "standing_run", "crouching_idle", "crouching_run")
DT = 1 / 60
CHANGING = 0.02  # of the sprites, each frame
FRAMES = 6  # in one timed round


class TutorialSprite(pygame.sprite.Sprite):
    """A frame timer, whole frames, and a flip on each update while it faces left."""

    def __init__(self, art, position):
        super().__init__()
        self.art, self.state, self.facing_left = art, LOOPS[0], False
        self.index, self.timer = 0, 0.0
        self.image = art[self.state][0][0]
        self.rect = self.image.get_rect(topleft=pygame.Vector2(position) - ANCHOR)

    def set_target(self, state):
        if state != self.state:
            self.state, self.index, self.timer = state, 0, 0.0

    def update(self, dt):
        frames, seconds = self.art[self.state]
        self.timer += dt
        if self.timer >= seconds:
            self.timer -= seconds
            self.index = (self.index + 1) % len(frames)
        self.image = pygame.transform.flip(frames[self.index], self.facing_left, False)


def whole_frames(clip):
    """The same art, back in its untrimmed frames."""
    frames = [pygame.Surface(CELL, pygame.SRCALPHA).convert_alpha() for _ in clip.frames]
    for whole, frame in zip(frames, clip.frames, strict=True):
        image, box = frame.look()
        whole.blit(image, box.move(ANCHOR))
    return frames


def crowd(make, count, screen):
    """A job that plays some frames. The seed gives each side the same places and changes."""
    random = Random(1)
    spots = [(random.randint(64, 1216), random.randint(76, 716)) for _ in range(count)]
    sprites = [make(spot) for spot in spots]
    for sprite in sprites:
        sprite.facing_left = random.random() < 0.5
        sprite.set_target(random.choice(LOOPS))
        sprite.update(random.random() / 10)
    group = pygame.sprite.Group(sprites)

    def play():
        for _ in range(FRAMES):
            for sprite in random.sample(sprites, int(count * CHANGING)):
                sprite.set_target(random.choice(LOOPS))
            group.update(DT)
            group.draw(screen)

    return play


def crowds():
    screen, knight = pygame.display.set_mode(SCREEN), load_character()
    clips = {name: knight.states[name].clip for name in LOOPS}
    art = {name: (whole_frames(clip), clip.ends[0]) for name, clip in clips.items()}
    jobs = {
        "tutorial, 1,000": crowd(partial(TutorialSprite, art), 1000, screen),
        "ours, 1,000": crowd(partial(AnimatedSprite, knight), 1000, screen),
        "ours, 10,000": crowd(partial(AnimatedSprite, knight), 10_000, screen),
    }
    best = race(jobs, rounds=20)
    rows = [[name, s / FRAMES * 1000, s / best["ours, 1,000"]] for name, s in best.items()]
    table("Knights through Group.update and Group.draw", ["sprites", "ms a frame", "ratio"], rows)


def write_sheet(folder, count, pictures):
    """An untrimmed export, with a tag for every ten frames."""
    (w, h), columns = CELL, 50
    sheet = pygame.Surface((w * columns, h * count // columns), pygame.SRCALPHA)
    corners = [(i % columns * w, i // columns * h) for i in range(count)]
    sheet.blits([(pictures[i % len(pictures)], corner) for i, corner in enumerate(corners)])
    pygame.image.save(sheet, folder / f"{count}.png")
    frames = [{"frame": {"x": x, "y": y, "w": w, "h": h}, "duration": 100} for x, y in corners]
    tags = [{"name": f"tag{i}", "from": i, "to": i + 9} for i in range(0, count, 10)]
    path = folder / f"{count}.json"
    path.write_text(json.dumps({"frames": frames, "meta": {"frameTags": tags}}))
    return path


def loading():
    pictures = [whole for clip in load_character().clips.values() for whole in whole_frames(clip)]
    with TemporaryDirectory() as folder:
        paths = {count: write_sheet(Path(folder), count, pictures) for count in (300, 3000)}
        best = race({count: partial(load_character, path) for count, path in paths.items()}, 5)
    rows = [[f"{count:,}", s * 1000, s / count * 1e6] for count, s in best.items()]
    table("Loading a sheet: level per frame means linear", ["frames", "ms", "µs a frame"], rows)


def main():
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    crowds()
    loading()


if __name__ == "__main__":
    main()
