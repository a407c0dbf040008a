"""Thirty seconds that can be played again: a snapshot now and then, and every tick's inputs."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeAlias

from ..controller import Input
from .pokes import Poke
from .saves import Save
from .world import TICKS_PER_SECOND, World

REWIND_TICKS = 30 * TICKS_PER_SECOND
STRETCH_TICKS = 30  # the most that a seek has to play

Inputs: TypeAlias = Sequence[Input | Poke]


class Observer(Protocol):
    """Is told how time moves, and so can keep a record that matches."""

    def begin(self, world: World) -> None: ...
    def before_tick(self, inputs: Inputs, is_new: bool) -> None: ...
    def after_tick(self) -> None: ...


class Stretch(NamedTuple):
    start: Save
    inputs: list[Inputs]  # of each tick after it


class Timeline:
    def __init__(self, world: World) -> None:
        self.observers: list[Observer] = []
        self.begin(world)

    def begin(self, world: World) -> None:
        """Forget everything, and go on from this world."""
        self.world, self.last = world, world.tick
        self._stretches: deque[Stretch] = deque(maxlen=REWIND_TICKS // STRETCH_TICKS + 1)
        for observer in self.observers:
            observer.begin(world)

    @property
    def first(self) -> int:
        return max(self._stretches[0].start.tick, 0) if self._stretches else self.last

    @property
    def has_future(self) -> bool:
        return self.world.tick < self.last

    def step(self, inputs: Inputs = ()) -> None:
        """Play a new tick, in place of any future."""
        self._forget_the_future()
        if not self._stretches or len(self._stretches[-1].inputs) == STRETCH_TICKS:
            self._stretches.append(Stretch(self.world.snapshot(), []))
        self._stretches[-1].inputs.append(inputs)
        self._play(inputs, is_new=True)
        self.last = self.world.tick

    def replay(self) -> None:
        """Play the next tick of the future."""
        start, inputs = self._stretch_with(self.world.tick + 1)
        self._play(inputs[self.world.tick - start.tick], is_new=False)

    def seek(self, tick: int) -> None:
        """Go to this tick, or the nearest that is remembered."""
        tick = min(max(tick, self.first), self.last)
        if not 0 <= tick - self.world.tick <= STRETCH_TICKS:
            self._go_to_start_of(self._stretch_with(tick))
        while self.world.tick < tick:
            self.replay()

    def _forget_the_future(self) -> None:
        tick, stretches = self.world.tick, self._stretches
        while stretches and stretches[-1].start.tick >= tick:
            stretches.pop()
        if stretches:
            del stretches[-1].inputs[tick - stretches[-1].start.tick :]

    def _stretch_with(self, tick: int) -> Stretch:
        ticks_before = max(tick - 1 - self._stretches[0].start.tick, 0)
        return self._stretches[ticks_before // STRETCH_TICKS]

    def _go_to_start_of(self, stretch: Stretch) -> None:
        for observer in self.observers:
            observer.before_tick((), is_new=False)
        self.world.restore(stretch.start)
        for observer in self.observers:
            observer.after_tick()

    def _play(self, inputs: Inputs, is_new: bool) -> None:
        for observer in self.observers:
            observer.before_tick(inputs, is_new)
        self.world.step(inputs)
        for observer in self.observers:
            observer.after_tick()
