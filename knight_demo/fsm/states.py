"""The words that a chart is written in."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, Any, Final, Generic, Literal, NamedTuple, TypeAlias

if TYPE_CHECKING:
    # The default spares a chart with no context from an annotation. Only type checkers run this.
    from typing_extensions import TypeVar

    from .machine import Machine

    C = TypeVar("C", default=Any)
else:
    from typing import TypeVar

    C = TypeVar("C")


class ChartError(ValueError):
    """A chart is wrong, or a name, a snapshot or a chain of events does not fit it."""


Kind: TypeAlias = Literal["event", "set_state", "timer", "when", "update", "restart", "reset"]


class Event(NamedTuple):
    name: str
    payload: Any = None


class Change(NamedTuple):
    """One line of a machine's history."""

    source: str
    event: str
    target: str


class Edge(NamedTuple):
    """One arrow of a chart. A `to` edge has no event, and `to=ANY` has no target."""

    source: str
    event: str | None
    target: str | None


class Verdict(NamedTuple):
    """What one guard said about one branch."""

    guard: str  # the function's name
    passed: bool
    edge: Edge  # its target is None if the branch only runs an action


class Decision(NamedTuple):
    """One thing that a machine was asked, and what it made of it."""

    kind: Kind
    cause: str  # the event's name, or the state that was asked for
    state: str
    guards: tuple[Verdict, ...]  # in the order that they ran
    taken: bool  # whether any branch was
    target: str | None  # the new leaf, if the state changes


class Anywhere(Enum):
    ANY = "any"


ANY: Final = Anywhere.ANY

Name: TypeAlias = Any  # as a key: type checkers refuse a dict of StrEnum keys for one of str
Hook: TypeAlias = Callable[["Machine[C]", Event], object]
Guard: TypeAlias = Callable[[C, Event], object]
Delay: TypeAlias = Callable[[C], float]
Update: TypeAlias = Callable[["Machine[C]", float], str | None]


@dataclass(frozen=True, slots=True)
class Transition(Generic[C]):
    """If `guard` passes, run `action` and go to `target`. With no target, stay."""

    target: str | None = None
    guard: Guard[C] | None = None
    action: Hook[C] | None = None
    reenter: bool = False


Branches: TypeAlias = str | Transition[C] | Sequence[str | Transition[C]]


@dataclass(frozen=True, slots=True)
class State(Generic[C]):
    """One state: its edges, its hooks and, if it is compound, its children."""

    to: Sequence[str] | Anywhere = ()
    on: Mapping[Name, Branches[C]] = field(default_factory=dict)
    after: Mapping[Any, Branches[C]] = field(default_factory=dict)  # by seconds, or a Delay
    enter: Hook[C] | None = None
    exit: Hook[C] | None = None
    update: Update[C] | None = None
    initial: str | None = None
    states: Mapping[Name, State[C]] = field(default_factory=dict)
    remember: bool = False
    data: Any = None
    when: Branches[C] = ()
