"""Anything in the courtyard that has a machine. It is shown a view, and reports what happened."""

from enum import Enum, auto
from typing import Annotated, Any

from msgspec import Meta, Struct
from pygame import Rect

from ..files import convert
from ..fsm import Chart, Machine

HISTORY = 8

Tick = Annotated[int, Meta(ge=-1, le=2**48)]
Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]


class View(Struct, frozen=True):
    """All that an actor knows of the rest of the world."""

    tick: int
    knight_x: float
    knight_alive: bool
    foes_left: int


class Cue(Struct, frozen=True):
    """Something happened that can be seen or heard."""

    tick: Tick
    name: str
    x: Coordinate
    height: Coordinate


class Strike(Struct, frozen=True):
    """A blow sweeps this space."""

    box: Rect
    direction: int


class Milestone(Enum):
    """Something happened that the whole world must answer."""

    KNIGHT_IS_BACK = auto()
    VICTORY = auto()
    NEW_GAME = auto()


Happening = Cue | Strike | Milestone


class ActorSave(Struct):
    machine: dict[str, Any]


class Actor:
    def __init__(self, chart: Chart[Any], view: View) -> None:
        self.view = view
        self.happenings: list[Happening] = []
        self.machine: Machine[Any] = Machine(chart, self, max_history=HISTORY)

    def update(self, dt: float) -> None:
        self.machine.update(dt)

    def cue(self, name: str, x: float, height: float = 0.0) -> None:
        self.happenings.append(Cue(self.view.tick, name, float(x), float(height)))

    def report(self) -> list[Happening]:
        """What has happened since the last report."""
        happenings, self.happenings = self.happenings, []
        return happenings

    def timer_progress(self) -> float:
        """How far the current state's timer has run, from 0 to 1."""
        return sum(min(timer.elapsed / timer.delay, 1.0) for timer in self.machine.timers)

    def snapshot(self) -> dict[str, Any]:
        return {"machine": self.machine.snapshot(with_context=False)}

    def restore(self, snapshot: Any) -> None:
        self.machine.restore(convert(snapshot, ActorSave).machine, with_context=False)
