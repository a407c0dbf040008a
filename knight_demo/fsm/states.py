"""The words that a chart is written in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import Enum
from itertools import islice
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

Name: TypeAlias = Any  # as a key: type checkers refuse a dict of StrEnum keys for one of str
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
    on: Mapping[Name, Branches[C]] = field(default_factory=dict)
    after: Mapping[float, Branches[C]] = field(default_factory=dict)
    enter: Hook[C] | None = None
    exit: Hook[C] | None = None
    update: Update[C] | None = None
    initial: str | None = None
    states: Mapping[Name, State[C]] = field(default_factory=dict)
    remember: bool = False
    data: Any = None


def unknown(kind: str, name: object, names: Iterable[str]) -> str:
    """Word the complaint about a name: suggest the nearest, or if none is near, list some."""
    known = list(islice(names, 10_000))  # comparing is slow
    deeper = [path for path in known if path.endswith(f".{name}")]  # right, but less its parents
    if near := deeper or get_close_matches(str(name)[:100], known, n=1):
        return f'no {kind} "{name}"; did you mean "{near[0]}"?'
    choice = ", ".join(known[:12]) + ", ..." * (len(known) > 12)
    return f'no {kind} "{name}"; ' + (f"choose from {choice}" if known else "there are none")


def text(name: object, where: str) -> str:
    """A name as plain text, so that enum members never leak into paths and snapshots."""
    if not isinstance(name, str) or not name:
        raise ChartError(f"{where}: {name!r} is no name; use a string or a StrEnum member")
    return str.__str__(name)
