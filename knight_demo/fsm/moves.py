"""What a cause does from a leaf, worked out once and kept in the chart for every machine."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from .names import function_name, text
from .nodes import Branch, Node, Timer
from .states import Change, ChartError, Decision, Edge, Event, Guard, Hook, Kind, Verdict

if TYPE_CHECKING:
    from .chart import Chart

MAX_KEPT = 256  # causes for each leaf, since a wildcard can meet names without end


class Command(Enum):
    __hash__ = object.__hash__  # an enum's own is slow

    START = "start"
    WHEN = "when"  # try the conditions
    RESTART = "restart"
    RESET = "reset"


class Returned(NamedTuple):
    """The name that a state's `update` hook gave."""

    state: Node
    name: str


# Whatever can move a machine. Text is an event's name, and a node is a goal for `set_state`.
Cause: TypeAlias = str | Node | Timer | Returned | Command


@dataclass(slots=True)
class Move:
    """One branch from one leaf, with its hooks lined up."""

    branch: Branch | None
    guard: Guard[Any] | None
    event: Event  # ready-made, for when there is no payload
    decision: Decision  # likewise, for when this is the first whose guard passes
    taken: bool
    leaf: Node
    change: Change | None = None  # none if the state stays
    left: tuple[Node, ...] = ()
    entered: tuple[Node, ...] = ()
    before: tuple[Hook[Any], ...] = ()  # the exit hooks, then the action
    after: tuple[Hook[Any], ...] = ()  # the entry hooks
    keeps_books: bool = False  # whether timers or memories change
    resumes: Node | None = None  # a `remember` state that may choose another leaf

    def remembering(self, remembered: Mapping[Node, Node]) -> Mapping[Node, Node]:
        """Each `remember` state that has been left, and the leaf where it was, after this move."""
        if self.decision.kind == "reset":
            return {}
        left = {node: self.left[0] for node in self.left if node.remember and node.children}
        return {**remembered, **left} if left else remembered


def plan(chart: Chart[Any], leaf: Node, cause: Cause) -> tuple[Move, ...]:
    """The moves to try, in order. The last always passes: it is the refusal."""
    if len(leaf.moves) >= MAX_KEPT:
        leaf.moves.clear()
    moves = (_start(leaf),) if cause is Command.START else _moves(chart, leaf, cause)
    leaf.moves[cause] = moves
    return moves


def resumed(move: Move, leaf: Node, remembered: Mapping[Node, Node]) -> Move:
    """The same move, ending where its `remember` state was left, or is being left right now."""
    assert move.branch and move.resumes
    landing = leaf if move.resumes in leaf.line else remembered.get(move.resumes, move.leaf)
    return _move(leaf, move.branch, move.event, move.decision, landing)


def _moves(chart: Chart[Any], leaf: Node, cause: Cause) -> tuple[Move, ...]:
    kind, name, branches = _branches(chart, leaf, cause)
    moves = []
    failed: tuple[Verdict, ...] = ()
    for branch in branches:
        event = Event(name if kind == "event" else branch.edge.event or kind)
        verdicts = failed
        if branch.guard:
            verdicts += (Verdict(function_name(branch.guard), True, branch.edge),)
            failed += (Verdict(function_name(branch.guard), False, branch.edge),)
        moves.append(
            _move(leaf, branch, event, Decision(kind, name, leaf.path, verdicts, True, None))
        )
    refusal = Decision(kind, name, leaf.path, failed, False, None)
    return (*moves, Move(None, None, Event(name), refusal, False, leaf))


def _branches(chart: Chart[Any], leaf: Node, cause: Cause) -> tuple[Kind, str, Sequence[Branch]]:
    match cause:
        case Node():
            return "set_state", cause.path, _along_a_to_edge(leaf, cause)
        case Timer():
            return "timer", cause.name, cause.branches
        case Returned(state, name):
            goal = chart.resolve(name, state, "update")
            if not (branches := _along_a_to_edge(leaf, goal)):
                raise ChartError(f'state "{state.path}", update: no `to` edge leads to "{name}"')
            return "update", goal.path, branches
        case Command.WHEN:
            return "when", "when", leaf.conditions
        case Command.RESTART:
            return "restart", "restart", [_straight_to(leaf, leaf, reenter=True)]
        case Command.RESET:
            return "reset", "reset", [_straight_to(leaf, chart.first_leaf, reenter=True)]
    name = text(cause, "event")
    keys = dict.fromkeys((name, "*"))
    tables = [level.on for level in reversed(leaf.line)]
    return "event", name, [branch for on in tables for key in keys for branch in on.get(key, ())]


def _along_a_to_edge(leaf: Node, goal: Node) -> list[Branch]:
    return [_straight_to(leaf, goal)] if goal in leaf.line or leaf.has_edge(goal) else []


def _straight_to(leaf: Node, goal: Node, reenter: bool = False) -> Branch:
    return Branch(Edge(leaf.path, None, goal.path), goal, reenter=reenter)


def _move(
    leaf: Node, branch: Branch, event: Event, decision: Decision, landing: Node | None = None
) -> Move:
    target, action = branch.target, (branch.action,) if branch.action else ()
    if target is None or (target in leaf.line and not branch.reenter):
        return Move(branch, branch.guard, event, decision, True, leaf, before=action)
    landing = landing or target.first_leaf()
    reset = decision.kind == "reset"
    shared = 0 if reset else sum(node in leaf.line for node in target.line[:-1])
    left, entered = leaf.line[shared:][::-1], landing.line[shared:]
    return Move(
        branch,
        branch.guard,
        event,
        decision._replace(target=landing.path),
        taken=True,
        leaf=landing,
        change=Change(leaf.path, event.name, landing.path),
        left=left,
        entered=entered,
        before=(*(node.exit for node in left if node.exit), *action),
        after=tuple(node.enter for node in entered if node.enter),
        keeps_books=reset or any(node.timers or node.remember for node in (*left, *entered)),
        resumes=target.first_remembering(),
    )


def _start(leaf: Node) -> Move:
    """Entries alone: nothing is left, and no history is written."""
    decision = Decision("reset", "start", leaf.path, (), True, None)
    hooks = tuple(node.enter for node in leaf.line if node.enter)
    return Move(
        None,
        None,
        Event("start"),
        decision,
        True,
        leaf,
        entered=leaf.line,
        after=hooks,
        keeps_books=True,
    )
