"""Time for the route walker: frames come up, callbacks run, and clips end."""

from collections.abc import Callable
from math import inf

from ..fsm import (
    INSTANT,
    MAX_STEPS,
    ChartError,
    Disconnect,
    Listeners,
    check_progress,
    connect,
    connected,
    unknown,
)
from .character import AnimationState, Character
from .playhead import Playhead
from .routes import Walker

DONE = ""  # among the callbacks, which otherwise go by the names of frame events


class Animator(Walker):
    """If callbacks raise, the update is finished first, and then the first error raised."""

    __slots__ = ("_callbacks", "_error", "_facing", "_playback_speed")

    _playback_speed: float

    def __init__(self, character: Character, *groups: object) -> None:
        self._facing = character.directions[0]
        self._callbacks: dict[str, Listeners] = {}
        self._error: Exception | None = None
        super().__init__(character, *groups)

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""
        playhead = self._playhead
        time = playhead.time + dt * self._playback_speed
        if playhead.time <= time < playhead.due - INSTANT and not self._waiting:
            playhead.time = time  # most updates stay within a frame
        elif 0 <= dt < inf:
            self._play_for(dt * self._playback_speed)
        else:
            raise ValueError(f"dt must be zero or more seconds, not {dt}")

    def _play_for(self, seconds: float) -> None:
        """From one moment at which something happens to the next, so each has its exact time."""
        left, steps = seconds, 0
        while True:
            playhead = self._playhead
            wait = playhead.due - playhead.time
            expires = self._patience + INSTANT < wait
            wait = self._patience if expires else wait
            if wait > left + INSTANT:
                break
            left = left - wait if left > wait else 0.0
            self._patience -= wait
            if expires:
                playhead.time += wait
                self._call(self._expire)
            else:
                self._next_frame()
            if left > playhead.clip.seconds and self._laps_are_alike():
                left %= self._playhead.clip.seconds
            if (steps := steps + 1) > MAX_STEPS:
                check_progress(self._machine.state, steps, seconds - left, seconds)
        playhead.time += left
        self._patience -= left
        if error := self._error:
            self._error = None
            raise error

    def _next_frame(self) -> None:
        playhead = self._playhead
        was_finished = playhead.finished
        events = playhead.step()
        self._show()
        for name in events:
            self._tell("event", name)
            self._emit(name)
        if playhead.finished and not was_finished:
            self._emit(DONE, self._machine.state)
        if playhead.finished or self._playing.cancel:
            self._call(self._walk)

    def _expire(self) -> None:
        name, self._waiting, self._patience = self._waiting, None, inf
        self._tell("expired", str(name), seconds=self._character.buffer or 0.0)
        self._walk()

    def _laps_are_alike(self) -> bool:
        names = (name for names in self._playhead.clip.events.values() for name in names)
        heard = any(self._callbacks.get(name) for name in names)
        return self._playing.loop and not heard and self._patience == inf

    def _play(self, state: AnimationState) -> None:
        """The first frame shows now; its events wait for `update`."""
        self._playing = state
        self._playhead = Playhead(state.clip.facing(self._facing), state.loop)
        self._show()

    def _show(self) -> None:
        """The frame has changed; a sprite puts up its picture here."""

    # Callbacks

    def on_event(self, name: str, callback: Callable[[], object]) -> Disconnect:
        """Call `callback()` whenever a frame that carries this event comes up."""
        if name not in self._character.events:
            raise ChartError(unknown("frame event", name, sorted(self._character.events)))
        return connect(self._callbacks.setdefault(name, {}), callback)

    def on_done(self, callback: Callable[[str], object]) -> Disconnect:
        """Call `callback(state)` when a one-shot ends, before the next state is chosen."""
        return connect(self._callbacks.setdefault(DONE, {}), callback)

    def _emit(self, name: str, *arguments: str) -> None:
        if name in self._callbacks:
            for callback in connected(self._callbacks[name]):
                self._call(callback, *arguments)

    def _call(self, callback: Callable[..., object], *arguments: str) -> None:
        try:
            callback(*arguments)
        except Exception as error:
            self._error = self._error or error
