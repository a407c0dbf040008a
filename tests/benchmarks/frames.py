"""The whole loop, with the timeline recording, beside loops that only show a picture."""

from statistics import mean
from time import process_time

import pygame

from knight_demo.app import App
from knight_demo.world import TICK, level

from ..bots import bot
from .timing import table

ROUNDS = 3
USUAL, LARGE, SMALL = (1280, 720), (2560, 1440), (800, 450)


def bare(size, scaling):
    """Enlarge a canvas of art pixels to the window; or else fill it and blit a backdrop."""
    pygame.display.quit()
    window = pygame.display.set_mode(size, pygame.RESIZABLE)
    canvas, backdrop = pygame.Surface((426, 240)), window.copy()
    for _ in range(200):
        start = process_time()
        pygame.event.get()
        if scaling:
            pygame.transform.scale(canvas, size, window)
        else:
            window.fill("black")
            window.blit(backdrop)
        pygame.display.flip()
        yield process_time() - start


def game(direct, frames, size):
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


def paused(app, number):
    app.session.paused = number > 50


def paused_and_large(app, number):
    paused(app, number)
    app.screen.views.add("large")


def minimised(app, number):
    if number == 0:
        pygame.display.set_mode(USUAL, pygame.HIDDEN)  # the dummy driver cannot minimise


def scrubbing(app, number):
    if number < 600:
        brawl(app, number)
    else:
        app.session.seek(number * 37 % 600)


def main():
    loops = {
        ("standing in the yard", USUAL): lambda size: game(lambda *_: None, 300, size),
        ("a play-through", USUAL): lambda size: game(play_through, 2200, size),
        ("a play-through", LARGE): lambda size: game(play_through, 2200, size),
        ("a play-through", SMALL): lambda size: game(play_through, 2200, size),
        ("all foes fighting at once", USUAL): lambda size: game(brawl, 600, size),
        ("drawing a scrub of that", USUAL): lambda size: list(game(scrubbing, 800, size))[600:],
        ("paused", USUAL): lambda size: list(game(paused, 300, size))[60:],
        ("paused, large graph", USUAL): lambda size: list(game(paused_and_large, 300, size))[60:],
        ("minimised", USUAL): lambda size: list(game(minimised, 300, size))[60:],
    }
    for size in USUAL, LARGE, SMALL:
        loops["scale", size] = lambda size: bare(size, scaling=True)
        loops["blit", size] = lambda size: bare(size, scaling=False)
    runs = {key: [] for key in loops}
    for _ in range(ROUNDS):
        for (name, size), loop in loops.items():
            runs[name, size].append(list(loop(size)))
    # Every round plays the same frames, so each frame's least time is its cost without the noise.
    costs = {key: list(map(min, *rounds)) for key, rounds in runs.items()}
    rows = []
    for (name, size), cost in costs.items():
        ratios = [mean(cost) / mean(costs[floor, size]) for floor in ("scale", "blit")]
        if name not in ("scale", "blit"):
            rows.append([name, "{}x{}".format(*size), mean(cost) * 1e3, *ratios, max(cost) * 1e3])
    header = ["loop", "window", "mean ms", "/ bare scale", "/ bare blit", "slowest ms"]
    table("CPU per frame", header, rows)
