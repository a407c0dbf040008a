"""A machine's place in its chart, to plain data and back."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .chart import Chart
from .nodes import Node
from .states import Change, ChartError
from .timers import Clock, is_seconds


class Place(NamedTuple):
    leaf: Node
    clocks: tuple[Clock, ...]
    remembered: dict[Node, Node]
    history: list[Change]


def dump(
    leaf: Node, running: tuple[Clock, ...], remembered: Mapping[Node, Node], history: list[Change]
) -> dict[str, Any]:
    timers, delays = {}, {}
    for node in leaf.line:
        if clocks := [clock for clock in running if clock.timer.state is node]:
            timers[node.path] = [None if clock.spent else clock.elapsed for clock in clocks]
            # Only a drawn delay, or which of several timers are spent, needs more than that.
            computed = any(callable(timer.delay) for timer in node.timers)
            if computed or len({clock.spent for clock in clocks}) > 1:
                drawn = {clock.timer: clock.delay for clock in clocks}
                delays[node.path] = [drawn[timer] for timer in node.timers]
    saved = {
        "state": leaf.path,
        "timers": timers,
        "remembered": {node.path: inner.path for node, inner in remembered.items()},
        "history": list(map(list, history)),
    }
    return saved | {"delays": delays} if delays else saved


def parse(snapshot: Mapping[str, Any], chart: Chart[Any]) -> Place:
    try:
        leaf = _leaf(snapshot["state"], chart)
        timers, delays = snapshot["timers"], snapshot.get("delays", {})
        clocks = []
        for node in leaf.line:
            clocks += _clocks(node, timers.get(node.path, []), delays.get(node.path))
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
    return Place(leaf, tuple(clocks), remembered, history)


def _clocks(node: Node, elapsed: list[float | None], then: list[float] | None) -> list[Clock]:
    """`then` has the delays as saved, in declared order; `elapsed` goes shortest delay first."""
    computed = any(callable(timer.delay) for timer in node.timers)
    if len(elapsed) != len(node.timers) or (computed and not then):
        raise ChartError(f'state "{node.path}" has other timers now')
    clocks = []
    for index, timer in enumerate(node.timers):
        delay = then[index] if then and callable(timer.delay) else timer.delay
        clocks.append(Clock(timer, _seconds(delay)))
    now = [clock.delay for clock in clocks]
    order = then if then and sorted(then) != sorted(now) else now  # a delay may have been retuned
    shortest_first = sorted(range(len(clocks)), key=lambda index: order[index])
    for index, seconds in zip(shortest_first, elapsed, strict=True):
        clocks[index].spent = seconds is None
        clocks[index].elapsed = 0.0 if seconds is None else _seconds(seconds)
    return sorted(clocks, key=lambda clock: clock.delay)


def _leaf(path: str, chart: Chart[Any]) -> Node:
    node = chart.node(path)
    if node.children:
        raise ChartError(f'state "{path}" has children now')
    return node


def _seconds(value: Any) -> float:
    if not is_seconds(value):
        raise ValueError(f"a timer stands at {value!r}")
    return float(value)
