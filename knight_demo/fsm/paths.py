"""Searches over a chart's edges. Each edge is tried about once, so time grows with the chart."""

from collections.abc import Mapping
from typing import TypeAlias

from .nodes import Node

# A route, last step first: its leaf, the watched states that it has been in, the state that its
# last edge names, and the route before that.
Route: TypeAlias = tuple[Node, frozenset[Node], Node, "Route | None"]


def shortest(start: Node, goal: Node, remembered: Mapping[Node, Node]) -> list[Node] | None:
    """The fewest `to` edges from the leaf `start` into `goal`, as the states that they name.

    A `remember` state that a route has been in would only take it back to where it has been, so
    no route resumes one. To tell routes apart by every such state would multiply the search: one
    is watched only after it has spoilt the best route.
    """
    if goal in start.line:
        return []
    watched = frozenset(node for node in start.line if node.remember)
    while route := _search(start, goal, remembered, watched):
        steps = []
        while route[3]:
            steps.append(route)
            route = route[3]
        been: set[Node] = set()
        spoilers = set()
        for leaf, _, target, _ in reversed(steps):
            if target.initial and (keeper := target.descend()[1]) in been:
                spoilers.add(keeper)
            been.update(leaf.line)
        if not spoilers:
            return [step[2] for step in reversed(steps)]
        watched |= spoilers
    return None


def _search(
    start: Node, goal: Node, remembered: Mapping[Node, Node], watched: frozenset[Node]
) -> Route | None:
    first = watched.intersection(start.line)
    routes: list[Route] = [(start, first, start, None)]
    seen = {(start, first)}
    untried: dict[object, list[Node]] = {}  # children share their parent's edges: try those once
    for route in routes:  # it grows as we go
        leaf, been, _, _ = route
        if leaf.has_edge(goal):
            return (goal, been, goal, route)
        for level in reversed(leaf.line):
            targets, later = untried.get((level, been), level.to), []
            for target in targets:
                if target in leaf.line:  # goes nowhere from here, but may from another child
                    later.append(target)
                    continue
                landing, keeper = target.descend()
                if keeper:
                    if keeper in been:
                        continue
                    landing = remembered.get(keeper, landing)
                now = been | watched.intersection(landing.line) if watched else been
                if goal in landing.line:
                    return (landing, now, target, route)
                if (landing, now) not in seen:
                    seen.add((landing, now))
                    routes.append((landing, now, target, route))
            if level.children:
                untried[level, been] = later
    return None


def reachable(initial: Node) -> set[Node]:
    """Every state that `to`, `on` and `after` can lead to from `initial`."""
    reached: set[Node] = set()
    followed: set[int] = set()  # every `to=ANY` is one and the same table
    targets = [initial]
    while targets:
        for node in set(targets.pop().descend()[0].line) - reached:
            reached.add(node)
            ways = [(rule.target, rule.reenter) for _, rule in node.rules()]
            if id(node.to) not in followed:
                followed.add(id(node.to))
                ways += [(target, False) for target in node.to]
            targets += [t for t, reenter in ways if t and (reenter or t not in node.line)]
    return reached
