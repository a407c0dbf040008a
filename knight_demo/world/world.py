"""The whole simulation, one fixed tick at a time. The same inputs always give the same ticks."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ..bus import Bus
from ..controller import Controller, Input, run_chain
from ..files import at
from ..fsm import Machine
from ..knight import Knight
from ..messages import Message
from . import level
from .actor import Actor, Cue, Happening, Milestone, Strike, View
from .beacon import Beacon
from .blows import strike_foes, strike_knight
from .camera import Camera
from .cast import Cast, Moves
from .foe import Foe
from .gate import Gate
from .hero import Hero
from .pokes import Poke, poke_knight, poke_machine
from .posts import make_foes
from .saves import VERSION, Progress, Save, read_save

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND

HIT_STOP = {"blow": 4, "wound": 4, "clang": 2}  # ticks for which time stands still, by cue
KEPT = 16  # messages, and cues


class World:
    def __init__(self, cast: Cast, moves: Moves = "classic") -> None:
        self.cast, self.moves = cast, moves
        self.tick = -1  # the one on show
        self.hit_stop = 0
        self.progress = Progress()
        self.log: deque[tuple[int, Message]] = deque(maxlen=KEPT)
        self.cues: deque[Cue] = deque(maxlen=KEPT)
        self.recast_listeners: set[Callable[[], None]] = set()  # told before a new knight acts

        view = View(self.tick, level.START, knight_alive=True, foes_left=0)
        self.bus = Bus()
        self.controller = Controller(self.bus)
        self.hero = Hero(cast.knight(moves), self.bus, view)
        self.posts = make_foes(view)
        self.foes = list(self.posts.values())
        self.gate, self.beacon, self.camera = Gate(view), Beacon(view), Camera()
        self.controller.post_target()
        self.bus.drain()

    @property
    def knight(self) -> Knight:
        return self.hero.knight

    @property
    def actors(self) -> tuple[Actor, ...]:
        return (self.hero, *self.foes, self.gate, self.beacon)

    @property
    def living(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.alive]

    @property
    def subjects(self) -> dict[str, Knight | Machine[Any]]:
        """Every machine, by name. Only the knight is ever replaced."""
        foes = {
            f"{post} {name}".strip(): machine
            for post, foe in self.posts.items()
            for name, machine in foe.machines.items()
        }
        return {
            "knight": self.knight,
            **self.controller.machines,
            "health": self.hero.machine,
            "gate": self.gate.machine,
            **foes,
            "beacon": self.beacon.machine,
        }

    def step(self, inputs: Sequence[Input | Poke] = ()) -> None:
        """Let the tick on show pass, take the next one's inputs, and leave it ready to show."""
        self.tick += 1
        self._show_actors()
        if self.hit_stop:
            self.hit_stop -= 1
        elif self.tick:
            self._pass_time()

        for given in inputs:
            self._obey(given)
            self._take_reports()
        keys = (given for given in inputs if isinstance(given, Input))
        self._add_to_log(run_chain(keys, self.controller, self.bus))

        if not self.hit_stop:
            west, east = self.gate.room(self.hero.x)
            self.hero.move(TICK, west, east, self.foes)
            self.camera.follow(self.hero.x, self.hero.forward)
        if self.progress.checkpoint < level.GATE < self.hero.x:
            self.progress = replace(self.progress, checkpoint=level.CHECKPOINT)

    def recast(self, cast: Cast, moves: Moves) -> None:
        """Go on from this moment with other art, or other moves."""
        self.hero.change_into(cast.knight(moves))
        self.cast, self.moves = cast, moves
        for listener in self.recast_listeners:
            listener()
        self.controller.post_target()
        self._add_to_log(self.bus.drain())  # a snapshot holds no message that is on its way

    def _pass_time(self) -> None:
        foes = [foe for foe in self.foes if not foe.sprite.finished]  # the dead lie still
        for actor in (self.hero, *foes, self.gate, self.beacon):
            actor.update(TICK)
        self._take_reports()

    def _add_to_log(self, messages: list[Message]) -> None:
        for message in messages:
            self.log.append((self.tick, message))

    def _obey(self, given: Input | Poke) -> None:
        """The inputs that are not the controller's."""
        match given:
            case ("press", "interact") if self.beacon.lit:
                self.beacon.machine.send("use")
            case ("press", "interact") if self.gate.in_reach():
                self.gate.machine.send("use")
            case ("press", "moves"):
                self.recast(self.cast, "classic" if self.moves == "agile" else "agile")
            case Poke(subject=name):
                subject = self.subjects[name]
                if isinstance(subject, Knight):
                    poke_knight(self.hero, given)
                else:
                    poke_machine(subject, given)

    # Actors never reach into the world: it shows them a view, and acts on what they report.

    def _show_actors(self) -> None:
        view = View(self.tick, self.hero.x, self.hero.alive, len(self.living))
        for actor in self.actors:
            actor.view = view

    def _take_reports(self) -> None:
        """Acting on one report can cause others, so go on until there are none."""
        while reporters := [actor for actor in self.actors if actor.happenings]:
            actor = reporters[0]
            for happening in actor.report():
                self._act_on(happening, actor)

    def _act_on(self, happening: Happening, actor: Actor) -> None:
        match happening:
            case Cue(name=name):
                self.cues.append(happening)
                self.hit_stop = max(self.hit_stop, HIT_STOP.get(name, 0))
                if name == "wound" and self.progress.finished is None:
                    self.progress = replace(self.progress, wounds=self.progress.wounds + 1)
            case Strike() if isinstance(actor, Foe):
                strike_knight(self.hero, actor, happening)
            case Strike():
                strike_foes(self.foes, self.hero, happening)
            case Milestone.KNIGHT_IS_BACK:
                self._start_again(self.living)
            case Milestone.VICTORY:
                self.progress = replace(self.progress, finished=self.tick)
                self.hero.celebrate()
            case Milestone.NEW_GAME:
                self.progress = Progress(started=self.tick)
                self.gate.machine.reset()
                self.hero.machine.reset()
                self._start_again(self.foes)

    def _start_again(self, foes: list[Foe]) -> None:
        self.hero.come_back(self.progress.checkpoint)
        self.controller.post_target()
        for foe in foes:
            foe.return_to_post()

    # Saving, loading and rewinding all go through these.

    def snapshot(self) -> Save:
        return Save(
            VERSION,
            self.tick,
            self.hit_stop,
            self.moves,
            self.progress,
            {name: part.snapshot() for name, part in self._parts().items()},
            {post: foe.snapshot() for post, foe in self.posts.items()},
            list(self.log),
            list(self.cues),
        )

    def restore(self, save: Save) -> None:
        """A foe whom the save does not know starts at his post."""
        if save.moves != self.moves:
            self.recast(self.cast, save.moves)
        for name, part in self._parts().items():
            with at(name):
                part.restore(save.parts.get(name))
        for post, foe in self.posts.items():
            with at(post):
                if post in save.foes:
                    foe.restore(save.foes[post])
                else:
                    foe.return_to_post()
        self.tick, self.hit_stop, self.progress = save.tick, save.hit_stop, save.progress
        self.log, self.cues = deque(save.log, KEPT), deque(save.cues, KEPT)
        self.controller.on_animation_state_changed(self.knight.state_message())
        self._show_actors()

    @classmethod
    def load(cls, cast: Cast, path: Path) -> World:
        """A new world, so that a bad save cannot harm the one being played."""
        save = read_save(path, cast.classic)
        world = cls(cast, save.moves)
        with at(path):
            world.restore(save)
        return world

    def _parts(self) -> dict[str, Controller | Actor | Camera]:
        return {
            "controller": self.controller,
            "knight": self.hero,
            "gate": self.gate,
            "beacon": self.beacon,
            "camera": self.camera,
        }
