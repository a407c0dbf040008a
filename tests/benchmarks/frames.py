"""The whole loop, inspector on and rewind recording, beside loops that only show a canvas."""

import warnings
from statistics import mean
from time import process_time

import pygame

from knight_demo.app import App
from knight_demo.world import level
from knight_demo.world.world import TICK

from ..bots import bot
from .timing import table

ROUNDS = 3


def bare(flags, size=(1280, 720)):
    pygame.display.quit()
    window, canvas = pygame.display.set_mode(size, flags), pygame.Surface((426, 240))
    for _ in range(300):
        start = process_time()
        pygame.event.get()
        pygame.transform.scale(canvas, size, window)
        pygame.display.flip()
        yield process_time() - start


def game(direct, frames, size=(1280, 720)):
    pygame.display.quit()
    app = App()
    pygame.display.set_mode(size, pygame.RESIZABLE)
    app.speaker.open()
    app.frame(0)
    for number in range(frames):
        direct(app, number)
        start = process_time()
        app.frame(TICK)
        yield process_time() - start


def play_through(app, number):
    app.session.pending += bot(app.session.world)
    if number % 200 == 199:
        app.screen.viewer.choose_next()


def brawl(app, number):
    """Every foe on screen and fighting, and nobody falls."""
    world = app.session.world
    if number == 0:
        world.knight.position.x = level.WIDTH / 2
        for place, foe in enumerate(world.foes):
            foe.sprite.position.x = world.hero.x + 20 + 10 * place
    for fighter in (world.hero, *world.foes):
        fighter.vitals.health = fighter.full_health
    app.session.pending += bot(world)


def rewinding(app, number):
    if number < 600:
        brawl(app, number)
    else:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_COMMA))
        pygame.event.post(pygame.Event(pygame.KEYUP, scancode=pygame.KSCAN_COMMA))


def main():
    warnings.filterwarnings("ignore", "no fast renderer")
    loops = {
        "bare, pygame.SCALED": lambda: bare(pygame.SCALED),
        "bare, plain window": lambda: bare(0),
        "standing in the yard": lambda: game(lambda *_: None, 300),
        "a winning play-through": lambda: game(play_through, 2200),
        "all foes fighting at once": lambda: game(brawl, 600),
        "the same at 800x450": lambda: game(brawl, 300, (800, 450)),
        "the same at 2560x1440": lambda: game(brawl, 300, (2560, 1440)),
        "rewinding that fight": lambda: list(game(rewinding, 800))[600:],
    }
    runs = {name: [] for name in loops}
    for _ in range(ROUNDS):
        for name, loop in loops.items():
            runs[name].append(list(loop()))
    # Every round plays the same frames, so each frame's least time is its cost without the noise.
    costs = {name: list(map(min, *rounds)) for name, rounds in runs.items()}
    floor = mean(costs["bare, pygame.SCALED"])
    rows = [[name, mean(c) * 1e3, mean(c) / floor, max(c) * 1e3] for name, c in costs.items()]
    table("CPU per frame", ["loop", "mean ms", "/ bare SCALED", "slowest ms"], rows)
