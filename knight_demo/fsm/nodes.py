"""A chart's states once their names are resolved: a tree of nodes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from .states import Delay, Edge, Guard, Hook, State

if TYPE_CHECKING:
    from .moves import Cause, Move


class Branch(NamedTuple):
    """A `Transition` whose target is a node."""

    edge: Edge
    target: Node | None
    guard: Guard[Any] | None = None
    action: Hook[Any] | None = None
    reenter: bool = False


@dataclass(eq=False)
class Timer:
    """One entry of a state's `after`."""

    state: Node
    delay: float | Delay[Any]
    name: str
    branches: tuple[Branch, ...]


class Node:
    """For reading: `name`, `path`, `parent`, `children`, `line`, `remember`, `data`, `on`."""

    def __init__(self, name: str, parent: Node | None, state: State[Any]) -> None:
        self.name, self.parent, self.data = name, parent, state.data
        self.path: str = f"{parent.path}.{name}" if parent else name
        self.line: tuple[Node, ...] = (*parent.line, self) if parent else (self,)  # top to here
        self.children: tuple[Node, ...] = ()
        self.initial: Node | None = None
        self.remember = state.remember
        self.enter, self.exit, self.update = state.enter, state.exit, state.update
        self.to: dict[Node, None] = {}  # a set that keeps its order
        self.on: dict[str, tuple[Branch, ...]] = {}
        self.timers: tuple[Timer, ...] = ()
        self.when: tuple[Branch, ...] = ()

        # What a machine in this state needs from the whole line, parents first.
        above = parent.updaters if parent else ()
        self.updaters: tuple[Node, ...] = (*above, self) if state.update else above
        self.conditions: tuple[Branch, ...] = ()
        self.is_updated: bool = bool(state.update or state.when or (parent and parent.is_updated))
        self.moves: dict[Cause, tuple[Move, ...]] = {}  # filled in as causes are met

    def __repr__(self) -> str:
        return f"<state {self.path}>"

    def has_edge(self, target: Node) -> bool:
        """Whether a `to` edge of this state, or one that it inherits, leads to `target`."""
        return any(target in level.to for level in self.line)

    def first_leaf(self) -> Node:
        """Where `initial` leads from here."""
        return self.initial.first_leaf() if self.initial else self

    def first_remembering(self) -> Node | None:
        """The first `remember` state on the way there, which may choose another leaf."""
        if not self.initial:
            return None
        return self if self.remember else self.initial.first_remembering()

    def events(self) -> list[str]:
        """The names that this state or a parent has an answer to, its own first."""
        names = dict.fromkeys(name for level in reversed(self.line) for name in level.on)
        return [name for name in names if name != "*"]

    def branches(self) -> Iterator[Branch]:
        """Those of `on`, `after` and `when`."""
        for branches in self.on.values():
            yield from branches
        for timer in self.timers:
            yield from timer.branches
        yield from self.when
