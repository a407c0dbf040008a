"""The whole simulation, one fixed tick at a time. The same inputs always give the same ticks."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from copy import deepcopy
from pathlib import Path
from typing import Any

from ..bus import Bus
from ..controller import Controller, Input
from ..files import LoadError, at
from ..fsm import Machine
from ..knight import Knight
from ..messages import AnimationStateChanged, Message
from . import level
from .beacon import Beacon
from .cast import Cast
from .coward import Coward
from .gate import Gate
from .hero import Hero
from .hound import Hound
from .saves import VERSION, Cue, Save, read_save
from .sentry import Sentry

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND

POSTS = ((Coward, 780), (Hound, 1150), (Sentry, 1450), (Hound, 1800), (Sentry, 1970))
KEPT = 16  # messages, and cues


class World:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.tick = -1  # the one on show
        self.hit_stop = 0  # ticks for which time still stands, after a blow
        self.log: deque[tuple[int, Message]] = deque(maxlen=KEPT)
        self.cues: deque[Cue] = deque(maxlen=KEPT)

        self.bus = Bus()
        self.controller = Controller(self.bus)
        self.knight = Knight(cast["knight"], self.bus, level.START)

        self.hero = Hero(self, self.knight)
        self.beacon = Beacon(self)
        self.populate()
        self.bus.post(self.controller.target)
        self.bus.drain()

    def step(self, inputs: Iterable[Input] = ()) -> None:
        """Let the tick on show pass, take the next one's inputs, and leave it ready to show."""
        self.tick += 1
        if self.hit_stop:
            self.hit_stop -= 1
        elif self.tick:
            self._pass_time()
        for given in inputs:
            self.controller.handle(given)
            if given == ("press", "interact"):
                self._interact()
        self.log.extend((self.tick, message) for message in self.bus.drain())
        if not self.hit_stop:
            self.hero.move(TICK)

    def populate(self) -> None:
        self.gate = Gate(self)
        self.foes = [kind(self, home) for kind, home in POSTS]

    def cue(self, name: str, x: float, height: float = 0.0) -> None:
        self.cues.append(Cue(self.tick, name, float(x), float(height)))

    def _pass_time(self) -> None:
        for fighter in (self.hero, *self.foes):
            fighter.update(TICK)
        self.gate.machine.update(TICK)
        self.beacon.update(TICK)

    def _interact(self) -> None:
        if not self.beacon.machine.send("use") and self.gate.in_reach() and self.hero.alive:
            self.gate.machine.send("use")

    # Saving, loading and rewinding all go through these.

    def snapshot(self) -> Save:
        return Save(
            VERSION,
            self.tick,
            self.hit_stop,
            deepcopy(self.controller.intent),
            {name: m.snapshot(with_context=False) for name, m in self._machines().items()},
            self.hero.snapshot(),
            [foe.snapshot() for foe in self.foes],
            list(self.log),
            list(self.cues),
        )

    @classmethod
    def restored(cls, cast: Cast, save: Save) -> World:
        """A new world, so that a bad save cannot harm the one being played."""
        world = cls(cast)
        if len(save.foes) != len(world.foes):
            raise LoadError(f"the save has {len(save.foes)} foes, and the level {len(world.foes)}")
        for name, machine in world._machines().items():
            with at(name):
                machine.restore(save.machines.get(name, {}), with_context=False)
        for fighter, saved in zip(
            (world.hero, *world.foes), (save.knight, *save.foes), strict=True
        ):
            with at(fighter.kind):
                fighter.restore(saved)
        world.tick, world.hit_stop = save.tick, save.hit_stop
        world.log.extend(save.log)
        world.cues.extend(save.cues)
        world.controller.intent = deepcopy(save.intent)
        world.controller.on_animation_state_changed(AnimationStateChanged(world.knight.state))
        world.knight.heading_left = save.intent.facing_left
        return world

    @classmethod
    def load(cls, cast: Cast, path: Path) -> World:
        save = read_save(path)
        with at(path):
            return cls.restored(cast, save)

    def recast(self, cast: Cast) -> World:
        """This moment with other art. If the knight's state is gone, he stands where he was."""
        save = self.snapshot()
        try:
            return World.restored(cast, save)
        except LoadError:
            stand_in = Knight(cast["knight"], Bus(), self.hero.x)
            stand_in.set_target(str(self.knight.target))
            stand_in.facing_left = self.knight.facing_left
            stand_in.replan()
            save.knight.sprite = stand_in.snapshot()
            return World.restored(cast, save)

    def _machines(self) -> dict[str, Machine[Any]]:
        return {
            **self.controller.machines,
            "gate": self.gate.machine,
            "beacon": self.beacon.machine,
        }
