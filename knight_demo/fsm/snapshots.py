"""A machine's place in its chart, to plain data and back."""

from collections.abc import Iterable, Mapping
from math import inf
from typing import Any, NamedTuple

from .chart import Chart
from .nodes import Node, Timer
from .states import Change, ChartError


class Place(NamedTuple):
    leaf: Node
    timers: dict[Timer, float]
    remembered: dict[Node, Node]
    history: Iterable[Change]


def dump(place: Place) -> dict[str, Any]:
    # Timers go by position, with null for a spent one, so retuning a delay keeps old snapshots.
    timed = (node for node in place.leaf.line if node.timers)
    return {
        "state": place.leaf.path,
        "timers": {node.path: [place.timers.get(t) for t in node.timers] for node in timed},
        "remembered": {node.path: leaf.path for node, leaf in place.remembered.items()},
        "history": list(map(list, place.history)),
    }


def parse(snapshot: Mapping[str, Any], chart: Chart[Any]) -> Place:
    try:
        leaf = _leaf(snapshot["state"], chart)
        timers: dict[Timer, float] = {}
        for node in leaf.line:
            clocks = snapshot["timers"].get(node.path, ())
            if len(clocks) != len(node.timers):
                raise ChartError(f'state "{node.path}" has other timers now')
            timers |= {
                t: _seconds(c) for t, c in zip(node.timers, clocks, strict=True) if c is not None
            }
        remembered = {chart.node(k): _leaf(v, chart) for k, v in snapshot["remembered"].items()}
        for node, resumed in remembered.items():
            if node not in resumed.line:
                raise ChartError(f'state "{resumed.path}" is not inside "{node.path}"')
        history = list(map(Change._make, snapshot["history"]))
        if not {type(name) for change in history for name in change} <= {str}:
            raise TypeError("the history holds something other than names")
    except ChartError as error:
        raise ChartError(f"stale snapshot: {error}") from None
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError) as error:
        raise ChartError(f"damaged snapshot: {error!r}") from None
    return Place(leaf, timers, remembered, history)


def _leaf(path: str, chart: Chart[Any]) -> Node:
    node = chart.node(path)
    if node.children:
        raise ChartError(f'state "{path}" has children now')
    return node


def _seconds(elapsed: float) -> float:
    if not 0 <= elapsed < inf:
        raise ValueError(f"a timer stands at {elapsed}")
    return float(elapsed)
