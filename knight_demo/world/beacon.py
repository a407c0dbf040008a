"""The beacon that ends the level."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from ..fsm import Chart, Machine, State, Transition
from . import level
from .combat import HISTORY
from .hooks import do, when

if TYPE_CHECKING:
    from .world import World


@cache
def chart() -> Chart[Beacon]:
    return Chart(
        "dark",
        {
            "dark": State(on={"reached": Transition("kindling", guard=when(Beacon.unguarded))}),
            "kindling": State(after={0.6: "lit"}),
            "lit": State(
                enter=do(Beacon.flare), on={"use": Transition("dark", action=do(Beacon.play_again))}
            ),
        },
    )


REACH = 28  # pixels


class Beacon:
    def __init__(self, world: World) -> None:
        self.world = world
        self.machine = Machine(chart(), self, max_history=HISTORY)

    @property
    def lit(self) -> bool:
        return self.machine.matches("lit")

    def in_reach(self) -> bool:
        return self.world.hero.x > level.BEACON - REACH

    def update(self, dt: float) -> None:
        self.machine.update(dt)
        if self.in_reach():
            self.machine.send("reached")

    def unguarded(self) -> bool:
        return not any(foe.alive for foe in self.world.foes)

    def flare(self) -> None:
        self.world.cue("victory", level.BEACON)

    def play_again(self) -> None:
        self.world.populate()
        self.world.hero.come_back()
