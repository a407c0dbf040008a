"""Ways to play: by script, by real pygame events, and by a bot that wins."""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pygame
from hypothesis import strategies as st

from knight_demo.cli import script as trace
from knight_demo.controller import BUTTONS, KEYS, Input
from knight_demo.ui.buttons import PLACES
from knight_demo.world import level
from knight_demo.world.world import TICK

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


def bot(world, careful=True):
    """This tick's inputs: walk up to each foe, answer its attack as advised, and strike."""
    hero, knight = world.hero, world.knight
    foe = min((f for f in world.foes if f.alive), key=lambda f: abs(f.x - hero.x), default=None)
    gap = (foe.x if foe else level.BEACON) - hero.x
    hold, taps = [], []
    if world.gate.machine.state == "closed" and level.GATE - 90 < hero.x < level.GATE:
        taps.append("interact")
    frame = foe.sprite.frame if careful and foe and foe.sprite.state == "attack" else -1
    if 3 <= frame <= 8 and abs(gap) < 80:
        if foe.kind == "sentry":
            hold.append("crouch")
        elif frame == 5 and knight.playing.loop:
            taps.append("jump" if foe.kind == "hound" else "roll")
    elif abs(gap) > (40 if foe else 4) or gap * hero.forward < 0:
        hold.append("right" if gap > 0 else "left")
    elif foe and knight.state != "standing_attack":
        taps.append("attack")
    held = world.controller.intent.held
    inputs = [Input("release", key) for key in held if key not in hold]
    return inputs + [Input("press", key) for key in hold + taps if key not in held]
