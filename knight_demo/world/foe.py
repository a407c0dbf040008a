"""What every foe can sense and do. Each kind's own file decides when."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING, Any

from ..animation import AnimatedSprite
from ..fsm import Chart, Event, Machine, Transition
from . import level
from .combat import HISTORY, Blow, Fighter, Vitals, take_hit
from .hooks import when

if TYPE_CHECKING:
    from .world import World

WEST_LIMIT = level.GATE + 70  # too far from the gate to strike through it


def take_hit_and_flinch(machine: Machine[Any], event: Event) -> None:
    """A swing once begun is finished, so standing and hacking away has its price."""
    take_hit(machine, event)
    if not machine.context.swinging():
        machine.context.sprite.interrupt("hurt")


class Foe(Fighter):
    blow: Blow
    advice: str  # how to answer that blow
    chart: Callable[[], Chart[Any]]
    vitals_type: type[Vitals] = Vitals
    hit_cue = "blow"

    def __init__(self, world: World, home: float) -> None:
        sprite = AnimatedSprite(world.cast[self.kind], (home, 0))
        sprite.facing_left = True
        super().__init__(world, sprite, self.vitals_type(self.full_health))
        self.home = home
        self.machine = Machine(type(self).chart(), self, max_history=HISTORY)

    def distance(self) -> float:
        """To the knight. In the yard, or fallen, he is nowhere."""
        hero = self.world.hero
        return abs(hero.x - self.x) if hero.x > level.GATE and hero.alive else inf

    def swinging(self) -> bool:
        return "attack" in (self.sprite.state, self.sprite.waiting)

    def face(self, x: float) -> None:
        if self.sprite.playing.loop and x != self.x:
            self.sprite.facing_left = x < self.x

    def face_knight(self) -> None:
        self.face(self.world.hero.x)

    def stand(self) -> None:
        self.sprite.set_target("idle")

    def swing(self) -> None:
        self.face_knight()
        self.sprite.trigger("attack")

    def fall(self) -> None:
        self.sprite.interrupt("death")

    def on_frame_event(self, name: str) -> None:
        super().on_frame_event(name)
        if name == "hit":
            self.strike(self.blow, [self.world.hero])

    def update(self, dt: float) -> None:
        super().update(dt)
        self.slide()
        x = self.x + self.forward * self.sprite.move_speed * dt
        self.sprite.position.x = min(max(x, WEST_LIMIT), level.EAST_WALL)


SLAIN: Transition[Any] = Transition("dead", guard=when(Foe.about_to_fall), action=take_hit)
