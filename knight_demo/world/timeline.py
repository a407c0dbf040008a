"""Rewinding: a snapshot now and then, and the inputs since each."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from ..controller import Input
from .saves import Save
from .world import TICKS_PER_SECOND, World

REWIND_TICKS = 10 * TICKS_PER_SECOND
STRETCH_TICKS = 20


class Stretch(NamedTuple):
    start: Save
    inputs: list[Sequence[Input]]  # tick by tick


class Timeline:
    def __init__(self, world: World) -> None:
        self.world = world
        self._past: deque[Stretch] = deque(maxlen=REWIND_TICKS // STRETCH_TICKS + 1)

    def step(self, inputs: Sequence[Input] = ()) -> None:
        if not self._past or len(self._past[-1].inputs) == STRETCH_TICKS:
            self._past.append(Stretch(self.world.snapshot(), []))
        self._past[-1].inputs.append(inputs)
        self.world.step(inputs)

    def step_back(self) -> bool:
        """Go back one tick, if one is remembered."""
        if not self._past or self.world.tick == 0:
            return False
        start, inputs = self._past[-1]
        inputs.pop()
        self.world.restore(start)
        for given in inputs:
            self.world.step(given)
        if not inputs:
            self._past.pop()
        return True
