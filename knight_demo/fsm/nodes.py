"""A chart's states once their names are resolved: a tree of nodes."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from .states import Guard, Hook, State

if TYPE_CHECKING:
    from .moves import Move


class Rule(NamedTuple):
    """A `Transition` whose target is a node."""

    target: Node | None
    guard: Guard[Any] | None = None
    action: Hook[Any] | None = None
    reenter: bool = False


class Timer:
    def __init__(self, state: str, delay: float, rules: tuple[Rule, ...]) -> None:
        self.state, self.delay, self.rules = state, delay, rules
        self.name = f"after {delay:g}s"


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
        above = parent.updaters if parent else ()
        self.updaters: tuple[Node, ...] = (*above, self) if state.update else above
        self.to: dict[Node, None] = {}  # a set that keeps its order
        self.on: dict[str, tuple[Rule, ...]] = {}
        self.timers: tuple[Timer, ...] = ()
        self.moves: dict[Hashable, tuple[Move, ...]] = {}  # what each cause does from this leaf

    def __repr__(self) -> str:
        return f"<state {self.path}>"

    def has_edge(self, target: Node) -> bool:
        """Whether a `to` edge of this state, or one that it inherits, leads to `target`."""
        for level in self.line:  # noqa: SIM110 - `any` would double the time of a search
            if target in level.to:
                return True
        return False

    def descend(self) -> tuple[Node, Node | None]:
        """Where `initial` leads from here, and the first `remember` state that may overrule it."""
        node, keeper = self, None
        while node.initial:
            if node.remember and not keeper:
                keeper = node
            node = node.initial
        return node, keeper

    def rules(self) -> Iterator[tuple[str, Rule]]:
        """Every `on` and `after` branch, with the name of its event."""
        for name, rules in (*self.on.items(), *((t.name, t.rules) for t in self.timers)):
            for rule in rules:
                yield name, rule
