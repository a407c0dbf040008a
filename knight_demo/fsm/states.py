"""The words that a chart is written in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import Enum
from typing import TYPE_CHECKING, Any, Final, Generic, NamedTuple, TypeAlias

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


class Event(NamedTuple):
    name: str
    payload: Any = None


class Change(NamedTuple):
    """One line of a machine's history."""

    source: str
    event: str
    target: str


class Anywhere(Enum):
    ANY = "any"


ANY: Final = Anywhere.ANY

Hook: TypeAlias = Callable[["Machine[C]", Event], object]
Guard: TypeAlias = Callable[[C, Event], object]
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
    on: Mapping[str, Branches[C]] = field(default_factory=dict)
    after: Mapping[float, Branches[C]] = field(default_factory=dict)
    enter: Hook[C] | None = None
    exit: Hook[C] | None = None
    update: Update[C] | None = None
    initial: str | None = None
    states: Mapping[str, State[C]] = field(default_factory=dict)
    remember: bool = False
    data: Any = None


def unknown(kind: str, name: object, names: Iterable[str]) -> str:
    """Word the complaint about a name that is not among `names`."""
    nearest = get_close_matches(str(name)[:200], list(names), n=1, cutoff=0)
    return f'no {kind} "{name}"' + "".join(f'; did you mean "{near}"?' for near in nearest)
