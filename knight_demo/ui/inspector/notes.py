"""What a recorder keeps. Every list of these is in order of time."""

from bisect import bisect_right
from collections.abc import Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import Struct

from ...animation import Choice
from ...fsm import INSTANT, Chart, Decision, Edge

Verdicts = Mapping[tuple[Edge, str], bool]  # what each guard of each edge last said


class Step(NamedTuple):
    time: float
    source: str
    target: str


class Note(Struct, frozen=True):
    """One thing that happened to a machine, and how it stood afterwards."""

    time: float
    name: str
    what: Decision | Choice | str  # text is a remark of our own; a track starts with an empty one
    state: str
    verdicts: Verdicts
    route: tuple[str, ...]  # the last that needed in-betweens, from its start to its goal
    steps: tuple[Step, ...]  # the latest changes of state, oldest first
    chart: Chart[Any]
    waiting: str | None = None  # the one-shot that a sprite has yet to play
    frame: int = 0  # of a sprite's clip

    @property
    def is_change(self) -> bool:
        return isinstance(self.what, Decision) and self.what.target is not None

    @property
    def is_frame_event(self) -> bool:
        return isinstance(self.what, Choice) and self.what.outcome == "event"


class Mark(NamedTuple):
    """An input."""

    time: float
    text: str


def count_until(records: list[Note] | list[Mark], time: float) -> int:
    return bisect_right(records, time + INSTANT, key=attrgetter("time"))
