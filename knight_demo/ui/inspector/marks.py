"""What is worth pointing out in a machine, read from its chart and its record. No guard runs."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Struct

from ...animation import AnimationState
from ...fsm import Chart, Edge, Node, function_name
from .notes import Step, Verdicts
from .recorder import Track

TRAIL_SHADES = 3
SHADE_SECONDS = 0.3  # all of a trail fades on one beat, so the graph is seldom redrawn
MAX_TRAIL = 3  # arrows
MAX_SPELLED_OUT = 6  # states; in a larger chart, `to=ANY` is said in words

Arrow = tuple[str, str]


class Way(NamedTuple):
    """An edge, and the name of its guard if it has one."""

    edge: Edge
    guard: str = ""


class Bar(Struct, frozen=True):
    """How far a state's clip or timer has run, and a clip's cancel windows, all from 0 to 1."""

    state: str
    fraction: float
    windows: tuple[tuple[float, float], ...] = ()


class Marks(Struct, frozen=True):
    state: str
    trail: dict[Arrow, float]  # changes just made, from 1 (fresh) down; the last never fades out
    verdicts: Verdicts
    last_route: tuple[str, ...]
    route: tuple[str, ...] = ()  # still to go
    target: str | None = None
    waiting: str | None = None

    @property
    def planned(self) -> list[Arrow]:
        return list(pairwise((self.state, *self.route)))


def marks(track: Track, time: float) -> Marks:
    """The present comes from the machine itself, and the past from its record."""
    note, present = track.at(time), time >= track.recorder.now
    if note.chart is not track.machine.chart:  # another subject had this name then
        return Marks(track.machine.state, {}, {}, ())
    state = track.machine.state if present else note.state
    trail = _trail(note.steps, time // SHADE_SECONDS)
    if (sprite := track.sprite) is None or not present:
        return Marks(state, trail, note.verdicts, note.route)
    route = tuple(sprite.planned_route)
    return Marks(state, trail, note.verdicts, note.route, route, sprite.target, sprite.waiting)


def bars(track: Track) -> list[Bar]:
    if (sprite := track.sprite) is None:
        timers = track.machine.timers
        return [Bar(t.state, t.elapsed / t.delay if t.delay else 1.0) for t in timers]
    clip, windows = sprite.playing.clip.facing(sprite.facing_direction), []
    for frames in sprite.playing.cancel.values():
        times = (0.0, *clip.ends)[frames.start : frames.stop + 1]
        if times:
            windows.append((times[0] / clip.seconds, times[-1] / clip.seconds))
    return [Bar(sprite.state, sprite.progress, tuple(windows))]


_ways: WeakKeyDictionary[Chart[Any], dict[str, list[Way]]] = WeakKeyDictionary()


def ways(chart: Chart[Any]) -> dict[str, list[Way]]:
    """The arrows to draw from each state."""
    if chart in _ways:
        return _ways[chart]
    found: dict[str, list[Way]] = {path: [] for path in chart.nodes}
    for edge in chart.edges():
        if edge.target is None and len(found) <= MAX_SPELLED_OUT:
            others = [path for path in found if path != edge.source]
            found[edge.source] += [Way(edge._replace(target=path)) for path in others]
        elif edge.event is None:
            found[edge.source].append(Way(edge))
    for path, node in chart.nodes.items():
        found[path] += dict.fromkeys(_branches(node))
    return _ways.setdefault(chart, found)


def shape(node: Node) -> str:
    if not isinstance(state := node.data, AnimationState):
        return "state"
    return "interrupt" if state.interrupt else "loop" if state.loop else "one-shot"


def _branches(node: Node) -> Iterator[Way]:
    if isinstance(state := node.data, AnimationState):  # interrupts lead from everywhere: not drawn
        yield from (Way(Edge(node.path, "cancel", target)) for target in state.cancel)
        return
    for branch in node.branches():
        if branch.target:
            yield Way(branch.edge, function_name(branch.guard) if branch.guard else "")


@lru_cache(16)
def _trail(steps: tuple[Step, ...], beat: float) -> dict[Arrow, float]:
    trail: dict[Arrow, float] = {}
    for time, source, target in steps[::-1][:MAX_TRAIL]:
        shade = max(TRAIL_SHADES - (beat - time // SHADE_SECONDS), 0)
        if shade or not trail:
            trail.setdefault((source, target), shade / TRAIL_SHADES)
    return trail
