"""What a cause does from a leaf, worked out once and kept in the chart for every machine."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from .nodes import Node, Rule, Timer
from .states import Change, Event, Guard, Hook

if TYPE_CHECKING:
    from .machine import Machine

# An event's name, a timer that is due, or a state asked for and the name of whoever asked.
Cause: TypeAlias = str | Timer | tuple[Node, str]

MAX_KEPT = 1024  # per leaf, since a wildcard can meet names without end


@dataclass(slots=True)
class Move:
    rule: Rule
    guard: Guard[Any] | None
    event: Event  # ready-made, for when there is no payload
    leave: tuple[Hook[Any], ...]  # the exits, then the action
    leaf: Node
    arrive: tuple[Hook[Any], ...] = ()
    change: Change | None = None  # none when only the action runs
    left: tuple[Node, ...] = ()
    entered: tuple[Node, ...] = ()
    resumes: bool = False  # whether `remember` may choose another leaf
    variants: dict[Node, Move] = field(default_factory=dict)  # this move, to each such leaf


def moves_for(leaf: Node, cause: Cause) -> tuple[Move, ...]:
    """Every branch that `cause` may take from `leaf`, in the order to try them."""
    if isinstance(cause, Timer):
        name, rules = cause.name, list(cause.rules)
    elif isinstance(cause, tuple):
        target, name = cause
        rules = [Rule(target)] if target in leaf.line or leaf.has_edge(target) else []
    else:
        name, keys = str.__str__(cause), dict.fromkeys((cause, "*"))
        rules = [r for level in leaf.line[::-1] for key in keys for r in level.on.get(key, ())]
    moves = tuple(plan(leaf, rule, name) for rule in rules)
    if len(leaf.moves) < MAX_KEPT:
        leaf.moves[cause] = moves
    return moves


def plan(leaf: Node, rule: Rule, name: str, landing: Node | None = None) -> Move:
    """Line up the hooks that take a machine from `leaf` along `rule`."""
    target, action = rule.target, (rule.action,) if rule.action else ()
    if target is None or (target in leaf.line and not rule.reenter):
        return Move(rule, rule.guard, Event(name), action, leaf)
    landing = landing or target.landing()
    common = sum(level in leaf.line for level in target.line[:-1])
    left, entered = leaf.line[common:][::-1], landing.line[common:]
    return Move(
        rule,
        rule.guard,
        Event(name),
        leave=_exits(left) + action,
        leaf=landing,
        arrive=entries(entered),
        change=Change(leaf.path, name, landing.path),
        left=left,
        entered=entered,
        resumes=any(node.remember for node in landing.line[len(target.line) - 1 :]),
    )


def resumed(leaf: Node, move: Move, remembered: Mapping[Node, Node]) -> Move:
    """The same move, ending where a `remember` state was left, or is being left right now."""
    assert move.rule.target
    landing = move.rule.target.landing(lambda n: leaf if n in leaf.line else remembered.get(n))
    if landing not in move.variants:
        move.variants[landing] = plan(leaf, move.rule, move.event.name, landing)
    return move.variants[landing]


def entries(nodes: tuple[Node, ...]) -> tuple[Hook[Any], ...]:
    hooks = ((node.timers and partial(_start_timers, node), node.enter) for node in nodes)
    return tuple(hook for pair in hooks for hook in pair if hook)


def _exits(nodes: tuple[Node, ...]) -> tuple[Hook[Any], ...]:
    hooks = (
        (node.exit, partial(_leave, node) if node.timers or node.remember else None)
        for node in nodes
    )
    return tuple(hook for pair in hooks for hook in pair if hook)


# Book-keeping rides in the hook chain, so a state that needs none pays for none.
def _start_timers(node: Node, machine: Machine[Any], _: Event) -> None:
    machine._timers.update(dict.fromkeys(node.timers, 0.0))


def _leave(node: Node, machine: Machine[Any], _: Event) -> None:
    for timer in node.timers:
        machine._timers.pop(timer, None)
    if node.remember:
        machine._remembered[node] = machine._leaf
