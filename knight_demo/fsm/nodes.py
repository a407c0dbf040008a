"""A chart's states once their names are resolved: a tree of nodes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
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


@dataclass(frozen=True, slots=True, eq=False)
class Timer:
    state: str
    delay: float
    rules: tuple[Rule, ...]

    @property
    def name(self) -> str:
        return f"after {self.delay:g}s"


class Node:
    """A state in its place. `name`, `path`, `parent`, `children` and `data` are for reading."""

    def __init__(self, name: str, parent: Node | None, state: State[Any]) -> None:
        self.name, self.parent, self.data = name, parent, state.data
        self.path: str = f"{parent.path}.{name}" if parent else name
        self.line: tuple[Node, ...] = (*parent.line, self) if parent else (self,)  # top to here
        self.children: tuple[Node, ...] = ()
        self.initial: Node | None = None
        self.remember = state.remember
        self.enter, self.exit, self.update = state.enter, state.exit, state.update
        self.updaters: tuple[Node, ...] = tuple(node for node in self.line if node.update)
        self.to: dict[Node, None] = {}  # a set that keeps its order
        self.on: dict[str, tuple[Rule, ...]] = {}
        self.timers: tuple[Timer, ...] = ()
        self.moves: dict[Hashable, tuple[Move, ...]] = {}  # what each cause does from this leaf

    def __repr__(self) -> str:
        return f"<state {self.path}>"

    def has_edge(self, target: Node) -> bool:
        """Whether a `to` edge of this state, or one that it inherits, leads to `target`."""
        return any(target in level.to for level in self.line)

    def landing(self, recall: Callable[[Node], Node | None] = lambda _: None) -> Node:
        """The leaf that entering this state ends in, given what `remember` states recall."""
        node = self
        while node.initial:
            node = (node.remember and recall(node)) or node.initial
        return node

    def rules(self) -> Iterator[tuple[str, Rule]]:
        """Every `on` and `after` branch, with the name of its event."""
        for name, rules in (*self.on.items(), *((t.name, t.rules) for t in self.timers)):
            for rule in rules:
                yield name, rule
