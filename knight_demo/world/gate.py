"""The gate: a machine that runs on timeouts."""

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
def chart() -> Chart[Gate]:
    """Each state's data is how far up the bars are as it begins and as it ends."""
    shut = Transition("closing", guard=when(Gate.clear))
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


CLEARANCE = 20  # pixels from the bars to the nearest that feet can stand
REACH = 240  # about as far off as the gate can be seen


class Gate:
    def __init__(self, world: World) -> None:
        self.world = world
        self.machine = Machine(chart(), self, max_history=HISTORY)

    @property
    def lift(self) -> float:
        """How far up the bars are, from 0 to 1."""
        start, end = self.machine.data
        through = sum(min(timer.elapsed / timer.delay, 1) for timer in self.machine.timers)
        return float(start + (end - start) * through)

    def in_reach(self) -> bool:
        return abs(self.world.hero.x - level.GATE) <= REACH

    def clear(self) -> bool:
        return abs(self.world.hero.x - level.GATE) >= CLEARANCE

    def room(self, x: float) -> tuple[float, float]:
        """How far west and east someone at `x` can go."""
        if self.machine.matches("open"):
            return level.WEST_WALL, level.EAST_WALL
        if x < level.GATE:
            return level.WEST_WALL, level.GATE - CLEARANCE
        return level.GATE + CLEARANCE, level.EAST_WALL

    def rattle(self) -> None:
        self.world.cue("gate", level.GATE)
