"""A loaded character: clips and a graph of states, shared by any number of sprites."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from msgspec import Struct

from ..fsm import ANY, Anywhere, Chart, State, Transition, breadth_first
from .clip import Clip
from .directions import with_mirrors
from .frames import Frame, Look

NO_FRAMES = range(0)
MAX_ROUTES = 1024  # kept
SPARE_SCALES = 2  # kept after the last sprite has left them, in case another comes


class AnimationState(Struct, frozen=True):
    clip: Clip
    loop: bool
    to: Sequence[str] | Anywhere
    move_speed: float = 0
    interruptible: bool = False
    interrupt: bool = False
    action: bool = False
    cancel: Mapping[str, range] = {}  # the frames on which a request for each state cuts in
    redirect: Mapping[str, str] = {}
    data: Any = {}

    @property
    def holds(self) -> bool:
        """A one-shot that leads nowhere keeps its last frame until it is interrupted."""
        return not (self.loop or self.to)

    def window(self, goal: str) -> range:
        """The frames on which a request for that state cuts this one short."""
        return self.cancel.get(goal, NO_FRAMES)


class Character(Struct, eq=False, dict=True):
    clips: Mapping[str, Clip]
    states: Mapping[str, AnimationState]
    initial: str
    files: Sequence[Path] = ()  # that it was loaded from
    buffer: float | None = None  # seconds for which a trigger may wait
    scale: float = 1  # of the art
    has_own_states: bool = False  # or else it was given the usual ones

    def __repr__(self) -> str:
        return f"<Character of {len(self.clips)} clips and {len(self.states)} states>"

    def __deepcopy__(self, _memo: object) -> Character:
        return self  # it never changes

    # The graph

    @cached_property
    def chart(self) -> Chart[Any]:
        """`to` edges are the routes. Interrupts and cuts are events, so no route takes one."""
        interrupts = {name: name for name, state in self.states.items() if state.interrupt}
        states: dict[str, State[Any]] = {}
        for name, state in self.states.items():
            events = interrupts | {cut_to(target): target for target in state.cancel}
            on = {event: Transition(target, reenter=True) for event, target in events.items()}
            states[name] = State(to=state.to, on=on, data=state)
        return Chart(self.initial, states)

    @cached_property
    def find_path(self) -> Callable[[str, str], tuple[str, ...] | None]:
        """`find_path(source, goal)`: the states to enter in turn. Sprites share the answers."""
        actions = [name for name, state in self.states.items() if state.action]

        @lru_cache(MAX_ROUTES)
        def find_path(source: str, goal: str) -> tuple[str, ...] | None:
            route = self.chart.find_path(source, goal, avoid=actions)
            if route is None:  # then an action that nobody asked for is better than no way at all
                route = self.chart.find_path(source, goal)
            return None if route is None else tuple(route)

        return find_path

    def leads(self, source: str, goal: str) -> bool:
        """Whether `to` edges lead from one state to another."""
        return self.find_path(source, goal) is not None

    def followers(self, name: str) -> Sequence[str]:
        """The states that this one has a `to` edge to."""
        to = self.states[name].to
        return list(self.states) if to is ANY else to

    @cached_property
    def resting(self) -> str | None:
        """A new sprite's target: the initial state, or the nearest loop that it leads to."""
        if self.states[self.initial].loop:
            return self.initial
        nearest_first = (name for name, _ in breadth_first(self.initial, self.followers))
        return next((name for name in nearest_first if self.states[name].loop), None)

    # The art

    @cached_property
    def events(self) -> frozenset[str]:
        """The name of every frame event."""
        return frozenset(n for clip in self._drawn for names in clip.events.values() for n in names)

    @cached_property
    def boxes(self) -> frozenset[str]:
        """The name of every box."""
        return frozenset(name for clip in self._drawn for name in clip.boxes)

    @cached_property
    def directions(self) -> tuple[str, ...]:
        """Those that the art has or can mirror. A new sprite faces the first."""
        drawn = [clip.direction for clip in self._drawn if clip.direction]
        side_on = set(drawn) <= {"left", "right"}
        return ("right", "left") if side_on else with_mirrors(drawn)

    @cached_property
    def largest_side(self) -> int:
        return max(max(frame.cell.size) for clip in self._drawn for frame in clip.frames)

    def looks(self, scale: float = 1) -> Callable[[Frame], Look]:
        """Gives a frame at this scale. Its pictures are shared, and kept while anyone holds it."""
        in_use, spare = self._looks
        if not (looks := in_use.get(scale)):
            looks = in_use[scale] = cache(partial(Frame.look, scale=scale * self.scale))
            spare.append(looks)
        return looks

    @cached_property
    def _looks(self) -> tuple[WeakValueDictionary[float, Callable[[Frame], Look]], deque[object]]:
        return WeakValueDictionary(), deque(maxlen=SPARE_SCALES)

    @cached_property
    def _drawn(self) -> list[Clip]:
        clips = (*(state.clip for state in self.states.values()), *self.clips.values())
        return [drawn for clip in dict.fromkeys(clips) for drawn in clip.drawn]


def cut_to(state: str) -> str:
    """The event that cuts a one-shot short for this state."""
    return f"cut to {state}"
