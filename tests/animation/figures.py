"""Packs in the shapes that artists publish, of a figure whose coat tells each frame's number."""

import pygame
from pygame import Rect, Surface

HAIR, SKIN, EYE, STEEL, BOOT = "#603010", "#f0c090", "#2040f0", "#e0e0e0", "#202020"
MOVES = {"idle": range(4), "run": range(10, 16), "attack": range(20, 25), "death": range(30, 34)}
STRIKING = 22
FEET = (20, 36)
SIZE = (60, 40)
VIEWS = ("down", "left", "right", "up")


def figure(number, facing="right", size=SIZE, feet=FEET, zoom=1):
    """26 pixels tall. It strides in the teens, strikes in the twenties, and then falls."""
    image = Surface(size, pygame.SRCALPHA)
    stride = number % 3 if number in MOVES["run"] else 0
    parts = [
        ((number, 0, 200), Rect(-5, -17, 10, 11)),
        (HAIR, Rect(-5, -26, 10, 9)),
        (BOOT, Rect(-4 - stride, -6, 3, 6)),
        (BOOT, Rect(1 + stride, -6, 3, 6)),
    ]
    if facing == "down":
        parts += [(SKIN, Rect(-4, -23, 8, 6)), (EYE, Rect(-3, -22, 6, 2))]
    elif facing != "up":
        parts += [(SKIN, Rect(0, -23, 5, 6)), (EYE, Rect(2, -22, 2, 2))]
    if number in MOVES["attack"]:
        parts.append((STEEL, Rect(5, -14, 13 if number >= STRIKING else 2, 2)))
    if number == MOVES["death"][-1]:
        parts = [((number, 0, 200), Rect(-9, -6, 18, 6))]
    for colour, box in parts:
        image.fill(colour, box.move_to(x=-box.right if facing == "left" else box.x).move(feet))
    return pygame.transform.scale_by(image, zoom)


def coats(clip):
    """The number of each frame."""
    pictures = (pygame.image.tobytes(frame.look().image, "RGBA") for frame in clip.frames)
    return [pixels[pixels.index(bytes([0, 200, 255])) - 1] for pixels in pictures]


def save(path, rows, backdrop=(0, 0, 0, 0), gap=0):
    """A grid of these rows of pictures."""
    width, height = (side + gap for side in rows[0][0].get_size())
    image = Surface((width * max(map(len, rows)) - gap, height * len(rows) - gap), pygame.SRCALPHA)
    image.fill(backdrop)
    image.blits([(p, (x * width, y * height)) for y, r in enumerate(rows) for x, p in enumerate(r)])
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(image, path)
    return path


def strips(folder, names=("Idle", "Run", "Attack1", "Dead"), **look):
    for name, numbers in zip(names, MOVES.values(), strict=False):
        save(folder / f"{name}.png", [[figure(number, **look) for number in numbers]])
    return folder
