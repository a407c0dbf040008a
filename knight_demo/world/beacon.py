"""The beacon that ends the level."""

from __future__ import annotations

from functools import cache

from ..fsm import Chart, State, Transition
from . import level
from .actor import Actor, Milestone, View
from .hooks import check, do, each_tick

REACH = 28  # pixels


@cache
def chart() -> Chart[Beacon]:
    return Chart(
        "dark",
        {
            "dark": State(
                update=each_tick(Beacon.look_out),
                on={"reached": Transition("kindling", guard=check(Beacon.unguarded))},
            ),
            "kindling": State(after={0.6: "lit"}),
            "lit": State(
                enter=do(Beacon.flare), on={"use": Transition("dark", action=do(Beacon.play_again))}
            ),
        },
    )


class Beacon(Actor):
    def __init__(self, view: View) -> None:
        super().__init__(chart(), view)

    @property
    def lit(self) -> bool:
        return self.machine.matches("lit")

    def in_reach(self) -> bool:
        return self.view.knight_x > level.BEACON - REACH

    def look_out(self) -> None:
        if self.in_reach():
            self.machine.send("reached")

    def unguarded(self) -> bool:
        return self.view.foes_left == 0

    def flare(self) -> None:
        self.cue("victory", level.BEACON)
        self.happenings.append(Milestone.VICTORY)

    def play_again(self) -> None:
        self.happenings.append(Milestone.NEW_GAME)
