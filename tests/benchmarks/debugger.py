"""What a `Debugger` adds to anyone's frame, and what a seek costs in ours."""

from functools import partial
from random import Random
from statistics import mean

import pygame

from knight_demo.animation import KNIGHT, AnimatedSprite, load_character
from knight_demo.controller import Input
from knight_demo.fsm import Chart, Machine, State, Transition
from knight_demo.ui.inspector import Debugger
from knight_demo.ui.record import Record
from knight_demo.world import Timeline, World, load_cast

from ..bots import bot
from .timing import race, table

FRAMES, DT = 600, 1 / 60


def sees(dice, _event):
    return dice.random() < 0.02


GUARD = Chart(
    "patrol",
    {
        "patrol": State(when=Transition("chase", guard=sees)),
        "chase": State(after={0.5: "patrol"}, on={"hit": "patrol"}),
    },
)


def bare(window):
    """Fill, blit a backdrop, and flip."""
    picture = window.copy()
    for _ in range(FRAMES):
        pygame.event.get()
        window.fill("black")
        window.blit(picture, (0, 0))
        pygame.display.flip()


def machines(count, nagged=False):
    subjects = [Machine(GUARD, Random(seed)) for seed in range(count)]

    def play(dt):
        for machine in subjects:
            machine.update(dt)
            if nagged:
                machine.send("look")

    return subjects, play


def sprites(count):
    character, dice = load_character(KNIGHT), Random(1)
    subjects = [AnimatedSprite(character) for _ in range(count)]

    def play(dt):
        for sprite in subjects:
            if dice.random() < 0.02:
                sprite.set_target(dice.choice(["standing_run", "crouching_idle"]))
            sprite.update(dt)

    return subjects, play


def loop(make, window, mode):
    subjects, play = make()
    if mode == "unwatched":
        return lambda: [play(DT) for _ in range(FRAMES)]
    debugger = Debugger({f"foe {number}": subject for number, subject in enumerate(subjects)})
    debugger.visible = mode == "shown"
    return lambda: [(play(debugger.update(DT)), debugger.draw(window)) for _ in range(FRAMES)]


def overhead():
    pygame.display.quit()
    window, rows = pygame.display.set_mode((1280, 720)), []
    for name, make, mode in (
        ("30 machines", lambda: machines(30), "hidden"),
        ("30 machines, each sent an event a frame", lambda: machines(30, nagged=True), "hidden"),
        ("30 sprites", lambda: sprites(30), "hidden"),
        ("300 machines", lambda: machines(300), "hidden"),
        ("30 machines", lambda: machines(30), "shown"),
        ("300 machines", lambda: machines(300), "shown"),
    ):
        jobs = {mode: loop(make, window, mode) for mode in ("unwatched", mode)}
        best = race(jobs | {"bare": lambda: bare(window)}, rounds=5)
        added = best[mode] - best["unwatched"]
        rows.append([name, mode, added / FRAMES * 1e6, added / best["bare"]])
    table("What a Debugger adds to a frame", ["watching", "it is", "µs", "/ bare frame"], rows)


def seeking():
    """From the end of thirty seconds of fighting, to each tick of them."""
    world, rows = World(load_cast()), []
    timeline = Timeline(world)
    Record(timeline)
    for tick in range(2400):
        switch = [Input("press", "moves")] if tick == 1500 else []
        timeline.step(bot(world) + switch)
        if tick in (180, 2399):
            costs = []
            for goal in range(timeline.first, timeline.last):
                tries = []
                for _ in range(2):
                    timeline.seek(timeline.last)
                    tries += race({"seek": partial(timeline.seek, goal)}, rounds=1).values()
                costs.append(min(tries))
            timeline.seek(timeline.last)
            rows.append([len(costs), mean(costs) * 1e3, max(costs) * 1e3, max(costs) / DT])
    table("A seek", ["ticks kept", "mean ms", "slowest ms", "slowest / a frame"], rows)


def main():
    overhead()
    seeking()
