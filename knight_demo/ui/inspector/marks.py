"""What is worth pointing out in a running machine, read through the engine's public names."""

from collections import defaultdict
from itertools import pairwise
from typing import Any, NamedTuple

from ...animation import AnimatedSprite
from ...fsm import Edge, Event, Machine

TRAIL_SHADES = 6
SHADE_SECONDS = 0.15  # all of a trail fades on one beat, so the graph is seldom redrawn

Arrow = tuple[str, str]
Subject = Machine[Any] | AnimatedSprite


class Marks(NamedTuple):
    active: tuple[str, ...]  # the current leaf, after its parents
    exits: tuple[Edge, ...]  # the ways out of those
    trail: dict[Arrow, float]  # changes just made, from 1 (fresh) down; the last never fades out
    route: tuple[str, ...] = ()
    target: str | None = None
    waiting: str | None = None

    @property
    def planned(self) -> list[Arrow]:
        return list(pairwise((self.active[-1], *self.route)))


class Watcher:
    """Follows any machine."""

    def __init__(self, machine: Machine[Any]) -> None:
        self.machine = machine
        self.edges: dict[str, list[Edge]] = defaultdict(list)
        for edge in machine.chart.edges():
            self.edges[edge.source].append(edge)
        self._shades = {(change.source, change.target): 0 for change in machine.history[-1:]}
        self._clock = 0.0
        self.close = machine.on_transition(self._on_transition)

    def update(self, dt: float) -> None:
        beats, self._clock = divmod(self._clock + dt, SHADE_SECONDS)
        if beats and self._shades:
            latest, shades = next(reversed(self._shades)), self._shades.items()
            self._shades = {
                a: max(s - int(beats), 0) for a, s in shades if s > beats or a == latest
            }

    def marks(self) -> Marks:
        active = tuple(node.path for node in self.machine.chart.node(self.machine.state).line)
        trail = {arrow: shade / TRAIL_SHADES for arrow, shade in self._shades.items()}
        return Marks(active, tuple(edge for path in active for edge in self.edges[path]), trail)

    def bars(self) -> list[tuple[str, float]]:
        """Each running timer: its state, and how far it has run from 0 to 1."""
        return [(t.state, t.elapsed / t.delay if t.delay else 1.0) for t in self.machine.timers]

    def shape(self, path: str) -> str:
        return "state"

    def facts(self) -> list[tuple[str, str]]:
        """Headings, and what to write after them."""
        line = self.machine.chart.node(self.machine.state).line
        events = self.machine.available_events() + ["*"] * any("*" in node.on for node in line)
        timers = [
            f"{max(t.delay - t.elapsed, 0):.1f} of {t.delay:g} s" for t in self.machine.timers
        ]
        facts = [("EVENTS NOW", ", ".join(events) or "none")]
        if any(edge.target is None for edge in self.marks().exits):
            facts.append(("TO", "any state"))
        return facts + [("TIME LEFT", ", ".join(timers))] * bool(timers)

    def history(self) -> list[str]:
        """The latest steps, oldest first, each with the event that caused it."""
        changes, node = self.machine.history[-8:], self.machine.chart.nodes.get
        first = changes[0].source if changes else self.machine.state
        steps = [("set_state", first), *((change.event, change.target) for change in changes)]
        names = [(event, known.name if (known := node(path)) else path) for event, path in steps]
        return [name if event == "set_state" else f"{name} ({event})" for event, name in names]

    def _on_transition(self, source: str, target: str, _: Event) -> None:
        self._shades.pop((source, target), None)
        self._shades[source, target] = TRAIL_SHADES


class SpriteWatcher(Watcher):
    """Follows an animated sprite, which also has a route, a target and a clip's progress."""

    def __init__(self, sprite: AnimatedSprite) -> None:
        super().__init__(sprite.machine)
        self.sprite = sprite
        for edges in self.edges.values():  # interrupts lead from everywhere: too many to draw
            edges[:] = [edge for edge in edges if edge.event is None]

    def marks(self) -> Marks:
        route, target, waiting = tuple(self.sprite.route), self.sprite.target, self.sprite.waiting
        return super().marks()._replace(route=route, target=target, waiting=waiting)

    def bars(self) -> list[tuple[str, float]]:
        return [(self.sprite.state, self.sprite.progress)]

    def shape(self, path: str) -> str:
        state = self.sprite.character.states[path]
        return "interrupt" if state.interrupt else "loop" if state.loop else "one-shot"

    def facts(self) -> list[tuple[str, str]]:
        sprite = self.sprite
        if route := sprite.route:
            return [("FIND_PATH", " › ".join([sprite.state, *route]))]
        return [("FIND_PATH", "already there" if sprite.wanted() == sprite.state else "no route")]


def watch(subject: Subject) -> Watcher:
    if not isinstance(subject, Machine | AnimatedSprite):
        raise TypeError(f"give a Machine or an AnimatedSprite, not a {type(subject).__name__}")
    return Watcher(subject) if isinstance(subject, Machine) else SpriteWatcher(subject)
