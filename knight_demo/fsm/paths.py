"""Routes over a chart's edges. Each edge is tried about once, so time grows with the chart."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from .nodes import Node
from .search import breadth_first
from .states import ChartError

if TYPE_CHECKING:
    from .chart import Chart

MAX_DETOURS = 10_000  # places searched, beyond four for each state

# A leaf, and the watched `remember` states that the route to it has been in.
Place: TypeAlias = tuple[Node, frozenset[Node]]
Step: TypeAlias = tuple[Node, Node]  # the state that an edge names, and the leaf that it lands in


def shortest(
    chart: Chart[Any], start: Node, name: str, avoid: Iterable[str], remembered: Mapping[Node, Node]
) -> list[str] | None:
    """The fewest `to` edges from the leaf `start` into the state `name`.

    A `remember` state that a route has been in would only take it back to where it has been, so
    no route resumes one. To tell routes apart by every such state would multiply the search: one
    is watched only once the best route has been found to resume it.
    """
    goal = chart.node(name)
    avoided = {chart.node(path) for path in ([avoid] if isinstance(avoid, str) else avoid)}
    avoided -= {*start.line, *goal.line}
    if goal in start.line:
        return []
    watched = frozenset(node for node in start.line if node.remember)
    limit = 4 * len(chart.nodes) + MAX_DETOURS
    while steps := Search(goal, avoided, remembered, watched).run(start, limit):
        if not (resumed := _resumed_after_a_visit(steps)):
            return [target.path for target, _ in steps]
        watched |= resumed
    return None


class Search:
    def __init__(
        self,
        goal: Node,
        avoided: set[Node],
        remembered: Mapping[Node, Node],
        watched: frozenset[Node],
    ) -> None:
        self.goal, self.avoided, self.remembered, self.watched = goal, avoided, remembered, watched
        self.named: dict[Place, Node] = {}  # by the first edge that led there
        self.untried: dict[Place, list[Node]] = {}  # children share their parent's edges

    def run(self, start: Node, limit: int) -> list[Step]:
        before: dict[Place, Place] = {}
        first = start, self.watched.intersection(start.line)
        for place, previous in breadth_first(first, self.ways_out):
            before[place] = previous
            if self.goal in place[0].line:
                steps = []
                while place in before:
                    steps.append((self.named[place], place[0]))
                    place = before[place]
                return steps[::-1]
            if len(before) > limit:
                raise ChartError(
                    f'find_path gave up on "{self.goal.path}": too many `remember` states are'
                    " entered both by their own names and by a child's"
                )
        return []

    def ways_out(self, place: Place) -> Iterator[Place]:
        leaf, visited = place
        for target in [self.goal] if leaf.has_edge(self.goal) else self.targets(leaf, visited):
            landing = target.first_leaf()
            if remembering := target.first_remembering():
                if remembering in visited:
                    continue
                landing = self.remembered.get(remembering, landing)
            if self.goal in landing.line or self.avoided.isdisjoint(landing.line):
                there = landing, visited | self.watched.intersection(landing.line)
                self.named.setdefault(there, target)
                yield there

    def targets(self, leaf: Node, visited: frozenset[Node]) -> Iterator[Node]:
        for level in reversed(leaf.line):
            targets = self.untried.get((level, visited), level.to)
            yield from (target for target in targets if target not in leaf.line)
            if level.children:  # an edge to an active state may yet serve another child
                self.untried[level, visited] = [target for target in targets if target in leaf.line]


def _resumed_after_a_visit(steps: list[Step]) -> set[Node]:
    visited: set[Node] = set()
    resumed = set()
    for target, leaf in steps:
        if (remembering := target.first_remembering()) and remembering in visited:
            resumed.add(remembering)
        visited.update(leaf.line)
    return resumed


def reachable(initial: Node) -> set[Node]:
    """Every state that `to`, `on`, `after` and `when` can lead to from `initial`."""
    followed: set[int] = set()  # every `to=ANY` is one and the same table

    def ways_out(node: Node) -> Iterator[Node]:
        yield from node.line
        ways = [(branch.target, branch.reenter) for branch in node.branches()]
        if id(node.to) not in followed:
            followed.add(id(node.to))
            ways += [(target, False) for target in node.to]
        for target, reenter in ways:
            if target and (reenter or target not in node.line):
                yield target.first_leaf()

    start = initial.first_leaf()
    return {start, *(node for node, _ in breadth_first(start, ways_out))}
