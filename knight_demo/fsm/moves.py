"""What a cause does from a leaf, worked out once and kept in the chart for every machine."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from .nodes import Node, Rule, Timer
from .states import Change, ChartError, Event, Guard, Hook, text

if TYPE_CHECKING:
    from .chart import Chart
    from .machine import Machine

# An event's name, a timer that is due, a state given to `set_state`, or the state whose `update`
# returned a name, with that name.
Cause: TypeAlias = str | Timer | Node | tuple[Node, str]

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
    keeper: Node | None = None  # a `remember` state that may choose another leaf
    variants: dict[Node, Move] = field(default_factory=dict)  # this move, to each such leaf


def moves_for(chart: Chart[Any], leaf: Node, cause: Cause) -> tuple[Move, ...]:
    """Every branch that `cause` may take from `leaf`, in the order to try them."""
    match cause:
        case Timer():
            name, rules = cause.name, list(cause.rules)
        case Node():
            name, rules = "set_state", _edge(leaf, cause)
        case (Node() as source, result):
            name, rules = "update", _edge(leaf, chart.resolve(result, source, "update"))
            if not rules:
                raise ChartError(f'state "{source.path}", update: no `to` edge leads to "{result}"')
        case _:
            name = text(cause, "event")
            keys = dict.fromkeys((name, "*"))
            rules = [r for level in leaf.line[::-1] for key in keys for r in level.on.get(key, ())]
    if len(leaf.moves) >= MAX_KEPT:
        leaf.moves.clear()
    moves = leaf.moves[cause] = tuple(plan(leaf, rule, name) for rule in rules)
    return moves


def _edge(leaf: Node, target: Node) -> list[Rule]:
    return [Rule(target)] if target in leaf.line or leaf.has_edge(target) else []


def plan(leaf: Node, rule: Rule, name: str, landing: Node | None = None) -> Move:
    """Line up the hooks that take a machine from `leaf` along `rule`."""
    target, action = rule.target, (rule.action,) if rule.action else ()
    if target is None or (target in leaf.line and not rule.reenter):
        return Move(rule, rule.guard, Event(name), action, leaf)
    landing, keeper = (landing, None) if landing else target.descend()
    common = sum(level in leaf.line for level in target.line[:-1])
    left, entered = leaf.line[common:][::-1], landing.line[common:]
    return Move(
        rule,
        rule.guard,
        Event(name),
        leave=(*(node.exit for node in left if node.exit), *action),
        leaf=landing,
        arrive=arrival(left, entered),
        change=Change(leaf.path, name, landing.path),
        left=left,
        entered=entered,
        keeper=keeper,
    )


def resumed(leaf: Node, move: Move, remembered: Mapping[Node, Node]) -> Move:
    """The same move, ending where its `remember` state was left, or is being left right now."""
    assert move.keeper
    landing = leaf if move.keeper in leaf.line else remembered.get(move.keeper, move.leaf)
    if landing not in move.variants:
        move.variants[landing] = plan(leaf, move.rule, move.event.name, landing)
    return move.variants[landing]


def arrival(left: tuple[Node, ...], entered: tuple[Node, ...]) -> tuple[Hook[Any], ...]:
    """The entry hooks, led by the book-keeping if there is any: a plain state pays for none."""
    hooks = tuple(node.enter for node in entered if node.enter)
    stopped = tuple(timer for node in left for timer in node.timers)
    started = {timer: 0.0 for node in entered for timer in node.timers}
    kept = {node: left[0] for node in left if node.remember and node.children}
    if stopped or started or kept:
        return (partial(_keep_books, stopped, started, kept), *hooks)
    return hooks


def _keep_books(
    stopped: tuple[Timer, ...],
    started: dict[Timer, float],
    kept: dict[Node, Node],
    machine: Machine[Any],
    _: Event,
) -> None:
    """All at once as the leaf changes, so that a snapshot taken by an entry hook is whole."""
    if machine._closed:
        return
    timers = machine._timers = machine._timers or {}
    for timer in stopped:
        timers.pop(timer, None)
    timers |= started
    if kept:
        machine._remembered = machine._remembered or {}
        machine._remembered |= kept
