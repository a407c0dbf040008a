"""The stonework that every part of the level is built from."""

from functools import cache
from math import cos, pi, sin
from random import Random

import numpy as np

from knight_demo.world.level import GROUND, TORCHES, VIEW, WIDTH

from ..pixels import Mask, shifted
from .canvas import Canvas, grown, rim
from .palette import STONE, Inks

BASE = GROUND - 4  # where walls meet the paving: a little behind the line that feet walk on
WALL_TOP = 72  # clear of the knight's plume
PIER_TOP = 56  # clear of a torch's flame
COURSE = 6
MERLON, CRENEL, MERLON_HEIGHT = 9, 5, 6


@cache
def bond(length: int = 12, course: int = COURSE) -> Inks:
    """A whole level's worth of coursed stone, for any shape to be cut from."""
    rng = Random(length)
    face = STONE + 3
    inks = np.full((VIEW[1] + course, WIDTH + 2 * length), face - 1, np.int16)
    for y in range(0, VIEW[1], course):
        x = rng.randrange(length)
        while x < WIDTH + length:
            span = rng.randint(length * 2 // 3, length * 4 // 3)
            cell = inks[y : y + course, x : x + span]
            tone = face + rng.choices((-1, 0, 1), (2, 14, 2))[0]
            cell[:-1, :-1] = tone
            wear = rng.random()
            if wear < 0.3:
                cell[0, rng.randrange(span // 2) : -1] = tone + 1
                cell[-2, 0] = face - 1
            elif wear < 0.55 and tone == face:
                cell[:, rng.randrange(span // 2) :] = face  # lost joints keep the wall calm
            x += span
    return inks[: VIEW[1], length : length + WIDTH]


def build(canvas: Canvas, shape: Mask) -> None:
    """Fill a shape with stone, whose edges catch the sunset wherever they stand against it."""
    against_sky = (rim(shape, 0, -1) | rim(shape, 1, 0)) & ~canvas.solid
    canvas.paint(shape, bond())
    canvas.paint(against_sky, STONE + 5)
    canvas.paint(against_sky & rim(shape, 0, -1), STONE + 7)


def battlements(canvas: Canvas, left: int, right: int, top: int) -> Mask:
    teeth = (canvas.x - left) % (MERLON + CRENEL) < MERLON
    return canvas.box(left, top - MERLON_HEIGHT, right, top) & teeth


def ledge(canvas: Canvas, left: int, right: int, top: int) -> None:
    canvas.block(canvas.box(left, top, right, top + 3), STONE + 4)
    canvas.shade(canvas.box(left, top + 1, right, top + 3) & ((canvas.x - left) % 17 == 16), -2)
    canvas.shade(canvas.box(left + 1, top + 4, right - 1, top + 5), -1)


def corbels(canvas: Canvas, left: int, right: int, top: int) -> None:
    """A row of brackets, and the shadow of the parapet that they carry."""
    canvas.shade(canvas.box(left, top + 4, right, top + 8), -1)
    canvas.paint(canvas.box(left + 1, top, right - 1, top + 4), STONE + 1)
    for x in range(left + 1, right - 3, 7):
        canvas.block(canvas.box(x, top, x + 4, top + 4), STONE + 3)
        canvas.paint(canvas.box(x + 1, top + 4, x + 3, top + 6), STONE + 3)
    canvas.block(canvas.box(left, top - 2, right, top), STONE + 4)


def curtain_wall(canvas: Canvas, left: int, right: int, top: int = WALL_TOP) -> None:
    build(canvas, canvas.box(left, top, right, BASE) | battlements(canvas, left, right, top))
    ledge(canvas, left, right, top + 3)
    plinth(canvas, left, right)


def plinth(canvas: Canvas, left: int, right: int) -> None:
    canvas.paint(canvas.box(left, BASE - 8, right, BASE), bond(18, 8) - 1)
    canvas.paint(canvas.box(left, BASE - 9, right, BASE - 8), STONE + 4)


def pier(canvas: Canvas, x: int) -> None:
    """A buttress that rises above the wall to carry a torch."""
    shaft = canvas.box(x - 7, PIER_TOP, x + 8, BASE)
    canvas.shade(shifted(shaft, -3, 0), -1)
    canvas.block(shaft, bond(9))
    canvas.shade(rim(shaft, -1, 0), -1)
    canvas.block(canvas.box(x - 9, BASE - 12, x + 10, BASE), bond(9))
    cap = canvas.polygon((x - 8, PIER_TOP), (x + 0.5, PIER_TOP - 6), (x + 9, PIER_TOP))
    canvas.paint(cap, STONE + 3)
    canvas.paint(cap & (canvas.x > x), STONE + 5)
    canvas.paint(rim(cap, 0, -1) & (canvas.x >= x), STONE + 7)
    ledge(canvas, x - 9, x + 10, PIER_TOP)


def piers(canvas: Canvas, left: int, right: int) -> None:
    for x in TORCHES:
        if left <= x < right:
            pier(canvas, x)


def tower(canvas: Canvas, left: int, right: int, top: int) -> None:
    """A drum tower: bands of shade down its length make it round."""
    shaft = canvas.box(left, top, right, BASE)
    canvas.shade(grown(grown(shaft)) | shifted(shaft, -5, 0), -1)
    head = canvas.box(left - 3, top, right + 3, top + 9)
    whole = shaft | head | battlements(canvas, left - 3, right + 3, top)
    build(canvas, whole)
    corbels(canvas, left - 3, right + 3, top + 9)
    plinth(canvas, left - 1, right + 1)
    across = (canvas.x + canvas.y // COURSE % 2 * 2 - left) / (right - left)
    canvas.shade(whole & (across < 0.36), -1)
    canvas.shade(whole & (across < 0.12), -1)
    canvas.shade(whole & (across > 0.72) & (across < 0.93), 1)


def archway(canvas: Canvas, x: int, top: int, radius: int, bottom: int, point: int = 0) -> Mask:
    """Ring a recess with wedge stones, and return the recess for the caller to fill."""
    thickness = 4 if radius > 8 else 2
    opening = canvas.arch(x, top, radius, bottom, point)
    ring = canvas.arch(x, top - thickness, radius + thickness, bottom, point) & ~opening
    canvas.shade(grown(ring) & ~opening & (canvas.y < bottom), -1)
    canvas.paint(ring, STONE + 4)
    canvas.shade(rim(ring | opening, 0, -1), 1)
    spring = top + radius + point // 2
    joints = (canvas.y >= spring) & ((canvas.y - spring) % COURSE == 0) & ring
    wedges = radius // 4 * 2 + 3
    for wedge in range(1, wedges):
        angle = pi * wedge / wedges
        end = (x + round(2 * radius * cos(angle)), spring - round(2 * radius * sin(angle)))
        joints |= canvas.line((x, spring), end)
    canvas.paint(ring & joints, STONE + 2)
    canvas.shade(opening, -1)
    reveal(canvas, opening)
    return opening


def reveal(canvas: Canvas, opening: Mask) -> None:
    """The shadow that a wall's thickness throws into an opening."""
    canvas.shade(rim(opening, 3, -3) | rim(opening, -1, 0), -1)


def arrow_slit(canvas: Canvas, x: int, top: int) -> None:
    canvas.block(canvas.arch(x, top - 2, 3, top + 14), STONE + 4)
    canvas.paint(canvas.arch(x, top, 1, top + 12), STONE)
