"""The gate: a machine that runs on timeouts."""

from __future__ import annotations

from functools import cache

from ..fsm import Chart, State, Transition
from . import level
from .actor import Actor, View
from .hooks import check, do

CLEARANCE = 20  # pixels from the bars to the nearest that feet can stand
REACH = 240  # about as far off as the gate can be seen


@cache
def chart() -> Chart[Gate]:
    """Each state's data is how far up the bars are as it begins and as it ends."""
    shut = Transition("closing", guard=check(Gate.clear))
    return Chart(
        "closed",
        {
            "closed": State(on={"use": "opening"}, data=(0, 0)),
            "opening": State(enter=do(Gate.rattle), after={0.6: "open"}, data=(0, 1)),
            "open": State(
                on={"use": shut}, after={3: [shut, Transition("open", reenter=True)]}, data=(1, 1)
            ),
            "closing": State(enter=do(Gate.rattle), after={0.6: "closed"}, data=(1, 0)),
        },
    )


class Gate(Actor):
    def __init__(self, view: View) -> None:
        super().__init__(chart(), view)

    @property
    def lift(self) -> float:
        """How far up the bars are, from 0 to 1."""
        start, end = self.machine.data
        return float(start + (end - start) * self.timer_progress())

    def in_reach(self) -> bool:
        return self.view.knight_alive and abs(self.view.knight_x - level.GATE) <= REACH

    def clear(self) -> bool:
        return abs(self.view.knight_x - level.GATE) >= CLEARANCE

    def room(self, x: float) -> tuple[float, float]:
        """How far west and east someone at `x` can go."""
        if self.machine.matches("open"):
            return level.WEST_WALL, level.EAST_WALL
        if x < level.GATE:
            return level.WEST_WALL, level.GATE - CLEARANCE
        return level.GATE + CLEARANCE, level.EAST_WALL

    def rattle(self) -> None:
        self.cue("gate", level.GATE)
