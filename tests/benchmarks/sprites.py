"""`AnimatedSprite` beside still sprites and the one that tutorials teach; memory; loading."""

import itertools
import json
import os
import sys
from functools import partial
from math import sin
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from knight_demo.animation import AnimatedSprite, load_character

from .memory import resident_mb
from .timing import race, table

SCREEN, CELL, ANCHOR = (1280, 720), (120, 80), (56, 76)
LOOPS = ("standing_idle", "standing_run", "crouching_idle", "crouching_run")
DT = 1 / 60
HEADINGS = ((0, 1), (-1, 0), (0, -1), (1, 0))
RANGER = Path(__file__).parents[2] / "docs" / "examples" / "ranger.toml"
FRAMES, ROUNDS = 6, 30  # a timed round is short, and the best one counts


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


def scattered(make, loops, count=1000):
    """Out of step, and facing both ways. The seed gives each crowd the same places."""
    random = Random(1)
    sprites = [make((random.randint(64, 1216), random.randint(76, 716))) for _ in range(count)]
    for sprite in sprites:
        sprite.facing_left = random.random() < 0.5
        sprite.set_target(random.choice(loops))
        sprite.update(random.random())
    return sprites


def still(sprite):
    """A plain sprite that shows for ever what this one shows now."""
    copy = pygame.sprite.Sprite()
    copy.image, copy.rect = sprite.image, sprite.rect.copy()
    return copy


def playing(sprites, each_frame=None):
    """A job that plays some frames."""
    group, screen = pygame.sprite.Group(sprites), pygame.display.get_surface()
    frames = itertools.count()

    def play():
        for _ in range(FRAMES):
            if each_frame:
                each_frame(sprites, next(frames))
            group.update(DT)
            group.draw(screen)

    return play


def change_state(sprites, frame):
    """Each of them about once a second."""
    for sprite in sprites[frame % 59 :: 59]:
        sprite.set_target(LOOPS[frame % len(LOOPS)])


def move_position(sprites, frame):
    step = (-1) ** frame
    for sprite in sprites:
        sprite.position.x += step


def move_rect(sprites, frame):
    step = (-1) ** frame
    for sprite in sprites:
        sprite.rect.x += step


def turn(sprites, frame):
    """Each of them twice a second."""
    for sprite in sprites[frame % 30 :: 30]:
        sprite.facing_direction = HEADINGS[frame // 30 % len(HEADINGS)]


def crowds():
    pygame.display.set_mode(SCREEN)
    knight, ranger = load_character(), load_character(RANGER)

    def knights(count=1000, scale=1):
        return scattered(partial(AnimatedSprite, knight, scale=scale), LOOPS, count)

    rangers = scattered(partial(AnimatedSprite, ranger), ("idle", "walk"))
    clips = {name: knight.states[name].clip for name in LOOPS}
    art = {name: (whole_frames(clip), clip.ends[0]) for name, clip in clips.items()}
    cases = {  # the sprites, what is done to them, and what is done to the still ones
        "playing": (knights(), None, None),
        "changing state": (knights(), change_state, None),
        "moved by position": (knights(), move_position, move_rect),
        "moved by rect": (knights(), move_rect, move_rect),
        "turning four ways": (rangers, turn, None),
        "at scale 2": (knights(scale=2), None, None),
        "at scale 0.6": (knights(scale=0.6), None, None),
    }
    jobs = {}
    for name, (sprites, ours, theirs) in cases.items():
        jobs[name, "ours"] = playing(sprites, ours)
        jobs[name, "still"] = playing([still(sprite) for sprite in sprites], theirs)
    jobs["10,000 of ours"] = playing(knights(10_000))
    jobs["1,000 of the tutorial's"] = playing(scattered(partial(TutorialSprite, art), LOOPS))
    ms = {name: seconds / FRAMES * 1000 for name, seconds in race(jobs, ROUNDS).items()}

    rows = [[n, ms[n, "ours"], ms[n, "still"], ms[n, "ours"] / ms[n, "still"]] for n in cases]
    title = "1,000 sprites through Group.update and Group.draw, in ms a frame"
    table(title, ["crowd", "ours", "still sprites", "ratio"], rows)
    rows = [[name, ms[name], ms[name] / ms["playing", "ours"]] for name in list(jobs)[-2:]]
    table("Beside 1,000 of ours", ["crowd", "ms a frame", "ratio"], rows)


def zooming():
    """No scale ever comes twice, so a cache that kept them all would show."""
    sprites, rows = scattered(partial(AnimatedSprite, load_character()), LOOPS, 10), []
    for frame in range(1, 4001):
        for sprite in sprites:
            sprite.scale = 2 + sin(frame / 50)
            sprite.update(DT)
        if frame % 1000 == 0:
            rows.append([f"{frame:,}", sys.getallocatedblocks(), resident_mb()])
    title = "Memory while ten knights change scale on every frame"
    table(title, ["frame", "Python blocks", "resident MB"], rows)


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
    zooming()
    loading()


if __name__ == "__main__":
    main()
