"""What every foe can sense and do. Each kind's own file decides when.

A foe's chart is sent `hit` when the knight's blow reaches him, `missed` when his own blow finds
nobody, and `animation_done` when his attack clip ends.
"""

from collections.abc import Callable, Mapping
from functools import cache
from math import inf
from typing import Any, ClassVar

from ..animation import AnimatedSprite, Character, load_character
from ..files import ASSETS
from ..fsm import Chart, Event, Machine, Transition
from . import level
from .actor import View
from .fighter import GIRTH, Fighter, take_hit
from .hooks import check, do

WEST_LIMIT = level.GATE + 70  # too far from the gate to strike through it
STRIKE_NOW = "Strike now! (X)"  # as a state's `data`, it replaces the foe's usual advice


@cache
def load_art(name: str) -> Character:
    return load_character(ASSETS / name)


class Foe(Fighter):
    art: str  # a character file
    chart: Callable[[], Chart[Any]]
    answer: str  # how to make him miss
    ranges: ClassVar[Mapping[str, int]] = {}  # in pixels, for the debugger to draw
    lunge_to, longest_lunge = 30, 30  # how near he steps as he strikes, and from how far
    knock_back, hit_cue = 8, "blow"

    def __init__(self, home: float, view: View) -> None:
        self.home = home
        sprite = AnimatedSprite(load_art(self.art), (home, 0))
        sprite.facing_left = True
        sprite.on_done(self.on_animation_done)
        super().__init__(type(self).chart(), view, sprite)

    @property
    def machines(self) -> dict[str, Machine[Any]]:
        """By what each adds to his name."""
        return {"": self.machine}

    @property
    def advice(self) -> str:
        return str(self.machine.data or self.answer)

    @property
    def winding_up(self) -> bool:
        so_far = self.sprite.playing.clip.events_until(self.sprite.frame)
        return "warn" in so_far and "hit" not in so_far

    # Sensing

    def distance(self) -> float:
        """To the knight. In the yard, or fallen, he is nowhere."""
        view = self.view
        here = view.knight_alive and view.knight_x > level.GATE
        return abs(view.knight_x - self.x) if here else inf

    def ahead(self) -> float:
        """How far in front the knight is; behind is negative."""
        return (self.view.knight_x - self.x) * self.forward

    def notice(self, event: str) -> None:
        """Pass on what is sensed, to a machine that has a use for it now."""
        for machine in self.machines.values():
            if machine.can(event):
                machine.send(event)

    def on_animation_done(self, state: str) -> None:
        if state == "attack":
            self.notice("animation_done")

    def on_frame_event(self, name: str) -> None:
        super().on_frame_event(name)
        if name in ("swing", "lunge"):
            gap = max(self.ahead() - self.lunge_to, 0)
            self.shove(self.forward * min(gap, self.longest_lunge))

    # Doing

    def face(self, x: float) -> None:
        if self.sprite.playing.loop and x != self.x:
            self.sprite.facing_left = x < self.x

    def face_knight(self) -> None:
        self.face(self.view.knight_x)

    def stand(self) -> None:
        self.sprite.set_target("idle")

    def swing(self) -> None:
        self.face_knight()
        self.sprite.trigger("attack")

    def parry(self) -> None:
        side = 1 if self.view.knight_x > self.x else -1
        self.cue("clang", self.x + side * GIRTH, -self.body().centery)

    def fall(self) -> None:
        self.sprite.interrupt("death")

    def return_to_post(self) -> None:
        """Healed, and as the knight first found him."""
        self.vitals = self.vitals_type(self.full_health)
        self.sprite.reset()
        for machine in self.machines.values():
            machine.reset()
        self.sprite.position, self.sprite.facing_left = (self.home, 0), True

    def update(self, dt: float) -> None:
        super().update(dt)
        self.slide()
        x = self.x + self.forward * self.sprite.move_speed * dt
        self.sprite.position.x = min(max(x, WEST_LIMIT), level.EAST_WALL)


def take_hit_and_flinch(machine: Machine[Any], event: Event) -> None:
    take_hit(machine, event)
    machine.context.sprite.interrupt("hurt")


# Branches for `hit` that every kind can use.
SLAIN: Transition[Any] = Transition("dead", guard=check(Foe.about_to_fall), action=take_hit)
FLINCH: Transition[Any] = Transition(action=take_hit_and_flinch)
PARRY: Transition[Any] = Transition(action=do(Foe.parry))
