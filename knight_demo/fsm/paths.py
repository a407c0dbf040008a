"""Searches over a chart's edges. Each edge is tried about once, so time grows with the chart."""

from collections.abc import Mapping
from functools import partial

from .nodes import Node


def shortest(start: Node, goal: Node, remembered: Mapping[Node, Node]) -> list[Node] | None:
    """The fewest `to` edges from the leaf `start` into `goal`, as the states that they name."""
    if goal in start.line:
        return []
    if start.has_edge(goal):
        return [goal]
    came: dict[Node, tuple[Node, Node] | None] = {start: None}  # leaf: (leaf before, edge taken)
    untried: dict[Node, list[Node]] = {}  # children share their parent's edges: try those once

    def recall(leaf: Node, compound: Node) -> Node | None:
        """A state that this very route passed through resumes where the route left it."""
        while compound in untried and compound not in leaf.line and (link := came[leaf]):
            leaf = link[0]
        return leaf if compound in leaf.line else remembered.get(compound)

    frontier = [start]
    for leaf in frontier:
        for level in reversed(leaf.line):
            targets, untried[level] = untried.get(level, level.to), []
            for target in targets:
                if target in leaf.line:  # goes nowhere from here, but may from another child
                    untried[level].append(target)
                elif (landing := target.landing(partial(recall, leaf))) not in came:
                    came[landing] = (leaf, target)
                    if goal in landing.line:
                        return _walk_back(landing, came)
                    frontier.append(landing)
    return None


def _walk_back(leaf: Node, came: Mapping[Node, tuple[Node, Node] | None]) -> list[Node]:
    steps = []
    while link := came[leaf]:
        leaf, step = link
        steps.append(step)
    return steps[::-1]


def reachable(initial: Node) -> set[Node]:
    """Every state that `to`, `on` and `after` can lead to from `initial`."""
    reached: set[Node] = set()
    followed: set[int] = set()  # every `to=ANY` is one and the same table
    targets = [initial]
    while targets:
        for node in set(targets.pop().landing().line) - reached:
            reached.add(node)
            ways = [(rule.target, rule.reenter) for _, rule in node.rules()]
            if id(node.to) not in followed:
                followed.add(id(node.to))
                ways += [(target, False) for target in node.to]
            targets += [t for t, reenter in ways if t and (reenter or t not in node.line)]
    return reached
