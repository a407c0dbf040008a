"""Play a character's clips, walking its graph towards whatever is wanted."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Mapping
from math import inf
from typing import Annotated, Any

import msgspec

from ..fsm import ChartError, Machine
from ..fsm.machine import INSTANT, Disconnect
from ..fsm.states import unknown
from .character import AnimationState, Character

HISTORY = 8


class Playback(msgspec.Struct):
    """What a snapshot holds."""

    machine: dict[str, Any]
    target: str | None
    waiting: str | None
    time: Annotated[float, msgspec.Meta(ge=0, le=1e12)]
    started: bool
    finished: bool


class Animator:
    playing: AnimationState
    frame: int
    _time: float  # seconds into the clip
    _coming: int  # the next frame to turn to...
    _due: float  # ...and when

    def __init__(self, character: Character, speed: float = 1.0) -> None:
        self.character, self.speed = character, speed
        self.target = character.resting  # the loop to settle in
        self.waiting: str | None = None  # the one-shot to play first
        self._listeners: dict[str | None, dict[object, Callable[..., object]]] = {}
        self._spare = 0.0  # time that a clip starting in mid-update inherits
        self.machine = Machine(character.chart, self, max_history=HISTORY)

    @property
    def state(self) -> str:
        return self.machine.state

    @property
    def progress(self) -> float:
        """How far through its clip, from 0 to 1."""
        return min(self._time / self.playing.clip.seconds, 1.0)

    @property
    def finished(self) -> bool:
        """Whether a one-shot has ended and nothing has followed it yet."""
        return self._due == inf

    @property
    def route(self) -> list[str]:
        """The states still to enter on the way to what is wanted."""
        goal = self.wanted()
        return (goal and self.machine.find_path(goal)) or []

    # Requests

    def set_target(self, name: str) -> None:
        """Settle in this looping state, by way of any in-betweens. Safe to call every frame."""
        if name == self.target:
            return
        if not self._lookup(name).loop:
            raise ChartError(f'"{name}" is a one-shot, so it cannot be a target; use trigger()')
        self._check_route(self.waiting or self.state, name)
        self.target = name
        self.replan()

    def trigger(self, name: str) -> None:
        """Play this one-shot as soon as may be, then go back to the target. The latest waits."""
        if self._lookup(name).loop:
            raise ChartError(f'"{name}" loops, so it cannot be triggered; use set_target()')
        if self._lookup(name).interrupt:
            raise ChartError(f'"{name}" is an interrupt; use interrupt()')
        self._check_route(self.state, name)
        self._check_route(name, self.target)
        if not self.playing.holds:
            self.waiting = name
            self.replan()

    def interrupt(self, name: str) -> None:
        """Cut to this state at once, from anywhere, dropping the one-shot that waits."""
        if not self._lookup(name).interrupt:
            raise ChartError(
                f'"{name}" cannot interrupt; give it interrupt = true, or use trigger()'
            )
        if self._lookup(name).loop:
            self.target = name
        self._check_route(name, self.target)
        self.waiting = None
        self.machine.send(name)

    def reset(self) -> None:
        """Start afresh, as after a death. Listeners stay."""
        self.target, self.waiting = self.character.resting, None
        self.machine.restore(self.machine.snapshot(False) | {"state": self.character.initial})
        self._play(self.machine.data)

    def on_event(self, name: str, callback: Callable[[], object]) -> Disconnect:
        """Call `callback()` whenever a frame that carries this event comes up."""
        if name not in self.character.events:
            raise ChartError(unknown("frame event", name, self.character.events))
        return self._listen(name, callback)

    def on_done(self, callback: Callable[[str], object]) -> Disconnect:
        """Call `callback(state)` when a one-shot ends, before the next state is chosen."""
        return self._listen(None, callback)

    # Choosing what comes next

    def wanted(self) -> str | None:
        """The state to head for. A subclass may choose otherwise, and then call `replan`."""
        return self.waiting or self.target

    def replan(self) -> None:
        """Walk towards what is wanted, unless a one-shot must end first. Loops pass at once."""
        if not (self.playing.loop or self.playing.interruptible or self.finished):
            return
        for _ in self.character.states:
            goal = self.wanted()
            path = self.machine.find_path(goal) if goal else None
            if path is None or (not path and self.playing.loop):
                return
            if path in ([], [goal]) and goal == self.waiting:
                self.waiting = None
            if path:
                self.machine.set_state(path[0])
            else:
                self._play(self.playing)  # a one-shot that follows itself
            if not self.playing.loop:
                return

    # Time

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""
        step = dt * self.speed
        if not 0.0 <= step < inf:
            raise ValueError(f"dt and speed must be zero or more, not {dt} and {self.speed}")
        self._time += step
        if self._time >= self._due:
            try:
                while self._time >= self._due:
                    self._turn_page()
            finally:
                self._spare = 0.0

    def _turn_page(self) -> None:
        clip = self.playing.clip
        if self._coming == len(clip.frames):
            if not self.playing.loop:
                return self._finish()
            self._time = max(self._time - clip.seconds, 0.0)
            self._coming = 0
            if not clip.events:
                self._time %= clip.seconds  # nothing would tell the laps apart
        self.frame = frame = self._coming
        self._coming, self._due = frame + 1, clip.ends[frame] - INSTANT
        self._show()
        if frame in clip.events:
            self._spare = max(self._time - (clip.ends[frame - 1] if frame else 0.0), 0.0)
            for name in clip.events[frame]:
                self._emit(name)

    def _finish(self) -> None:
        self._spare, self._due = max(self._time - self.playing.clip.seconds, 0.0), inf
        try:
            self._emit(None, self.state)
        finally:
            if self.finished:
                self.replan()

    def _play(self, state: AnimationState) -> None:
        """The machine's enter hook. The first frame shows now; its events wait for `update`."""
        self.playing = state
        self.frame = self._coming = 0
        self._time, self._due = self._spare, 0.0
        self._show()

    def _show(self) -> None:
        """The frame has changed; a sprite puts up its picture here."""

    # Saving

    def snapshot(self) -> dict[str, Any]:
        """Plain data, ready for JSON."""
        machine = self.machine.snapshot(with_context=False)
        started = self._coming > 0
        time = min(self._time, self.playing.clip.seconds)
        saved = Playback(machine, self.target, self.waiting, time, started, self.finished)
        return msgspec.structs.asdict(saved)

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """Carry on from a snapshot. No callback runs, and a bad one changes nothing."""
        saved = msgspec.convert(snapshot, Playback)
        for name, loop in ((saved.target, True), (saved.waiting, False)):
            if name is not None and self._lookup(name).loop != loop:
                raise ChartError(f'stale snapshot: "{name}" {"no longer" if loop else "now"} loops')
        self.machine.restore({k: v for k, v in saved.machine.items() if k != "context"})
        self.target, self.waiting = saved.target, saved.waiting
        self._play(self.machine.data)
        if saved.started:
            dues = [end - INSTANT for end in self.playing.clip.ends]
            self.frame = min(bisect_right(dues, saved.time), len(dues) - 1)
            self._coming, self._time = self.frame + 1, min(saved.time, self.playing.clip.seconds)
            self._due = inf if saved.finished and not self.playing.loop else dues[self.frame]
            self._show()

    # Small helpers

    def _lookup(self, name: str) -> AnimationState:
        state: AnimationState = self.character.chart.node(name).data
        return state

    def _check_route(self, source: str, goal: str | None) -> None:
        held = self.character.states[source].holds
        if goal and not held and not self.character.leads(source, goal):
            raise ChartError(f'no route leads from "{source}" to "{goal}"; add a `to` edge')

    def _listen(self, name: str | None, callback: Callable[..., object]) -> Disconnect:
        def disconnect() -> None:
            self._listeners[name].pop(disconnect, None)

        self._listeners.setdefault(name, {})[disconnect] = callback
        return disconnect

    def _emit(self, name: str | None, *arguments: str) -> None:
        if name in self._listeners:
            for callback in list(self._listeners[name].values()):
                callback(*arguments)
