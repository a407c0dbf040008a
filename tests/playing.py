"""Ways to play: by script, and by real pygame events."""

import subprocess
import sys
from collections import defaultdict
from itertools import groupby
from pathlib import Path

import pygame
import pytest
from hypothesis import strategies as st

from knight_demo.cli import script as trace
from knight_demo.controller import BUTTONS, KEYS, Input
from knight_demo.ui.buttons import PLACES
from knight_demo.world import TICK, World

ROOT = Path(__file__).parent.parent
VERBS = {"+": "press", "-": "release", "@": "click"}

EVERY_INPUT = [Input(verb, key) for verb in ("press", "release") for key in KEYS]
EVERY_INPUT += [Input("click", button) for button in BUTTONS]


def script(short):
    """ "0+left 5-left 9@jump": after the tick, + presses, - releases and @ clicks."""
    inputs = defaultdict(list)
    for word in short.split():
        rest = word.lstrip("0123456789")
        inputs[int(word.removesuffix(rest))].append(Input(VERBS[rest[0]], rest[1:]))
    return inputs


def play(world, short, ticks=None):
    return list(trace.play(world, script(short), ticks))


def restored(cast, save):
    world = World(cast, save.moves)
    world.restore(save)
    return world


def until(world, condition, inputs=lambda: ()):
    for _ in range(9000):
        world.step(inputs())
        if condition():
            return
    pytest.fail("it never happened")


def duel(world, post, gap):
    """One foe, with the knight this far to its west. Returns it, and the states it enters."""
    foe, entered = world.posts[post], []
    world.foes, world.knight.position.x = [foe], foe.x - gap
    foe.machine.on_transition(lambda _, target, event: entered.append(target))
    return foe, entered


def runs(rows, field):
    return [(value, len([*run])) for value, run in groupby(row[field] for row in rows)]


def random_ticks(choices=EVERY_INPUT, max_gap=20, max_size=30):
    """Hypothesis: a list with each tick's inputs."""
    bursts = st.tuples(st.lists(st.sampled_from(choices), max_size=3), st.integers(0, max_gap))
    return st.lists(bursts, max_size=max_size).map(
        lambda bursts: [tick for inputs, gap in bursts for tick in (inputs, *[[]] * gap)]
    )


def edit(file, old, new):
    assert old in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def command(*arguments, **options):
    """Run `knight-demo` in a process of its own."""
    words = [sys.executable, "-m", "knight_demo", *map(str, arguments)]
    defaults = {"cwd": ROOT, "capture_output": True, "encoding": "utf-8", "timeout": 60}
    return subprocess.run(words, **defaults | options)


class Player:
    def __init__(self, app):
        self.app = app
        pygame.event.clear()
        self.wait(1)

    @property
    def world(self):
        return self.app.session.world

    @property
    def now(self):
        return trace.describe(self.world)

    def wait(self, frames=1):
        for _ in range(frames):
            self.app.frame(TICK)
        return self.now

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        return self

    def down(self, key, kind=pygame.KEYDOWN):
        code = getattr(pygame, f"K_{key}", None) or getattr(pygame, f"K_{key.lower()}")
        return self.post(kind, key=code, scancode=getattr(pygame, f"KSCAN_{key}"))

    def up(self, key):
        return self.down(key, pygame.KEYUP)

    def tap(self, key):
        return self.down(key).up(key)

    def click(self, where, button=1, touch=False):
        pos = PLACES[where].center if isinstance(where, str) else where
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button, touch=touch)
        return self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button, touch=touch)
