"""Play a character's clips, walking its graph towards whatever is wanted."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from math import inf
from typing import Annotated, Any, TypeVar

import msgspec

from ..fsm import INSTANT, MAX_STEPS, ChartError, Disconnect, Machine, unknown
from .character import AnimationState, Character
from .files import LoadError, convert

HISTORY = 8
KINDS = {"set_target": "a loop", "trigger": "a one-shot", "interrupt": "an interrupt"}

T = TypeVar("T")


class Playback(msgspec.Struct):
    """What a snapshot holds."""

    machine: dict[str, Any]
    target: str | None
    waiting: str | None
    time: Annotated[float, msgspec.Meta(ge=0, le=1e12)]
    started: bool
    finished: bool


def parse(snapshot: Mapping[str, Any], kind: type[T]) -> T:
    try:
        return convert(snapshot, kind)
    except LoadError as error:
        raise ChartError(f"damaged snapshot: {error}") from None


class Animator:
    """If callbacks raise, the call in hand is finished first, and then the first error raised."""

    playing: AnimationState
    frame: int
    _time: float  # seconds into the clip
    _coming: int  # the next frame to turn to (past the last: the end, then what follows it)...
    _due: float  # ...and when

    def __init__(self, character: Character, playback_speed: float = 1.0) -> None:
        self.character, self.playback_speed = character, playback_speed
        self.target = character.resting  # the loop to settle in
        self.waiting: str | None = None  # the one-shot to play first
        self._listeners: dict[str | None, dict[object, Callable[..., object]]] = {}
        self._spare = 0.0  # in a callback, the part of the update that is still to play
        self._cut: str | None = None  # an interrupt that has yet to be taken
        self._asked = self._walking = False
        self._error: Exception | None = None  # from a callback of this update
        self.machine = Machine(character.chart, self, max_history=HISTORY)

    @property
    def state(self) -> str:
        return self.machine.state

    @property
    def progress(self) -> float:
        """How far through its clip, from 0 to 1."""
        return min((self._time - self._spare) / self.playing.clip.seconds, 1.0)

    @property
    def finished(self) -> bool:
        """Whether a one-shot has ended and nothing has followed it yet."""
        return self._coming > len(self.playing.clip.frames)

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
        self._check_request(name, "set_target")
        self._check_route(self.waiting or self.state, name)
        self.target = name
        self.replan()

    def trigger(self, name: str) -> None:
        """Play this one-shot as soon as may be, then go back to the target. The latest waits."""
        self._check_request(name, "trigger")
        self._check_route(self.state, name)
        target = self._target_after(name)
        if not self.playing.holds:
            self.target, self.waiting = target, name
            self.replan()

    def interrupt(self, name: str) -> None:
        """Cut to this state at once, from anywhere, dropping the one-shot that waits."""
        target = name if self._check_request(name, "interrupt").loop else self._target_after(name)
        self.target, self.waiting, self._cut = target, None, name
        self.replan()

    def reset(self) -> None:
        """Start afresh, as after a death. Listeners stay."""
        afresh = {"state": self.character.initial, "history": []}
        self.machine.restore(self.machine.snapshot(with_context=False) | afresh)
        self.target, self.waiting = self.character.resting, None
        self._play(self.machine.data)

    def on_event(self, name: str, callback: Callable[[], object]) -> Disconnect:
        """Call `callback()` whenever a frame that carries this event comes up."""
        if name not in self.character.events:
            raise ChartError(unknown("frame event", name, sorted(self.character.events)))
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
        self._asked = True
        if self._walking:  # asked from one of the machine's listeners: the walk below will see it
            return
        self._walking, errors = True, []
        try:
            for steps, (move, name) in enumerate(self._moves()):
                if steps == MAX_STEPS:
                    raise self._unsettled()
                try:
                    move(name)
                except Exception as error:
                    errors.append(error)
        finally:
            self._walking = False
        if errors:
            raise errors[0]

    def _moves(self) -> Iterator[tuple[Callable[[str], object], str]]:
        """Each move to make now, worked out once the one before has been made."""
        path: list[str] = []
        while self._asked or self.playing.loop:
            asked, self._asked = self._asked, False
            if cut := self._cut:
                self._cut = None
                yield self.machine.send, cut
                continue
            if not (self.playing.loop or self.playing.interruptible or self.finished):
                return
            goal = self.wanted()
            if not goal or (goal == self.state and self.playing.loop):
                return
            if asked or path[-1:] != [goal]:
                path = self.machine.find_path(goal) or []
            if not path and goal != self.state:
                return
            if len(path) <= 1 and goal == self.waiting:
                self.waiting = None
            if path:
                yield self.machine.set_state, path.pop(0)
            else:
                self._play(self.playing)  # a one-shot that follows itself

    # Time

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""
        time = self._time + dt * self.playback_speed
        if self._time <= time < self._due:
            self._time = time
        elif self._time <= time < inf:
            self._time = time
            self._catch_up()
        else:
            raise ValueError(
                f"dt and playback_speed must be zero or more, not {dt} and {self.playback_speed}"
            )

    def _catch_up(self) -> None:
        restarts = 0  # in a row, with no time passing
        try:
            while (time := self._time) >= self._due:
                self._turn_page()
                restarts = 0 if self._coming or self._time < time else restarts + 1
                if restarts == MAX_STEPS:
                    raise self._unsettled()
        finally:
            error, self._error, self._spare = self._error, None, 0.0
        if error:
            raise error

    def _turn_page(self) -> None:
        clip, frame = self.playing.clip, self._coming
        if frame >= len(clip.frames):
            if not self.playing.loop:
                return self._finish()
            self._time, frame = max(self._time - clip.seconds, 0.0), 0
            if not (clip.events and self._listeners):
                self._time %= clip.seconds  # nothing would tell the laps apart
        self.frame, self._coming, self._due = frame, frame + 1, clip.ends[frame] - INSTANT
        self._show()
        if frame in clip.events and self._listeners:
            self._spare = max(self._time - (clip.ends[frame - 1] if frame else 0.0), 0.0)
            for name in clip.events[frame]:
                self._emit(name)

    def _finish(self) -> None:
        """In two turns, so that a snapshot taken between them still goes on to the next state."""
        self._spare = max(self._time - self.playing.clip.seconds, 0.0)
        if self.finished:
            self._due = inf
            self._call(self.replan)
        else:
            self._coming += 1
            self._emit(None, self.state)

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
        time = min(self._time - self._spare, self.playing.clip.seconds)
        saved = Playback(machine, self.target, self.waiting, time, started, self.finished)
        return msgspec.structs.asdict(saved)

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """Carry on from a snapshot. No callback runs, and a bad one changes nothing."""
        saved = parse(snapshot, Playback)
        try:
            self._check_saved(saved)
        except ChartError as error:
            raise ChartError(f"stale snapshot: {error}") from None
        self.machine.restore(saved.machine, with_context=False)
        self.target, self.waiting = saved.target, saved.waiting
        self._play(self.machine.data)
        if saved.started:
            clip = self.playing.clip
            finished = saved.finished and not self.playing.loop
            time = clip.seconds if finished else min(saved.time, clip.seconds)
            self.frame = clip.frame_at(time)
            self._coming = self.frame + 1 + finished
            self._time, self._due = time + self._spare, clip.ends[self.frame] - INSTANT
            self._show()

    def _check_saved(self, saved: Playback) -> None:
        """The character may have been edited since."""
        source = str(saved.machine.get("state"))
        self._lookup(source)
        for name, loop in ((saved.waiting, False), (saved.target, True)):
            if name is not None:
                if self._lookup(name).loop != loop:
                    raise ChartError(f'"{name}" {"no longer" if loop else "now"} loops')
                self._check_route(source, name)
                source = name

    # Small helpers

    def _lookup(self, name: str) -> AnimationState:
        if name not in self.character.states:
            raise ChartError(unknown("state", str(name), self.character.states))
        return self.character.states[name]

    def _check_request(self, name: str, method: str) -> AnimationState:
        """Each kind of state has one way to ask for it."""
        state = self._lookup(name)
        right = "interrupt" if state.interrupt else "set_target" if state.loop else "trigger"
        if method != right:
            raise ChartError(f'"{name}" is {KINDS[right]}; use {right}(), not {method}()')
        return state

    def _target_after(self, one_shot: str) -> str | None:
        """The target, unless that is a looping interrupt, to which no route can lead back."""
        lost = self.target and self.character.states[self.target].interrupt
        target = self.character.resting if lost else self.target
        self._check_route(one_shot, target)
        return target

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
        if listeners := self._listeners.get(name):
            for key in list(listeners):
                if key in listeners:
                    self._call(listeners[key], *arguments)

    def _call(self, callback: Callable[..., object], *arguments: str) -> None:
        try:
            callback(*arguments)
        except Exception as error:
            self._error = self._error or error

    def _unsettled(self) -> ChartError:
        return ChartError(
            f'still not settled in "{self.state}" after {MAX_STEPS:,} steps with no time passing;'
            " a callback keeps asking for another state"
        )
