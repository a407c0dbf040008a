"""Take requests and let time pass: frames come up, callbacks run, and clips end."""

from collections.abc import Callable
from math import inf

from ..fsm import INSTANT, ChartError, Disconnect, check_progress, unknown
from .callbacks import Callbacks
from .character import Character
from .requests import Choice, check_kind, check_route, target_after
from .routes import Walker

MANY_STEPS = 100  # in one update; from then on it looks for short cuts
DONE = object()  # the topic of `on_done`; frame events go by their names


class Animator:
    # In slots, so that `vars(sprite)` holds only what a game adds, and a machine can save that.
    __slots__ = ("_callbacks", "_playback_speed", "_walker")

    def __init__(self, character: Character) -> None:
        self._callbacks, self._playback_speed = Callbacks(), 1.0
        self._walker = Walker(character, self, self._callbacks)
        self._show()
        super().__init__()  # whichever of pygame's sprites this is mixed with

    # Requests

    def set_target(self, name: str) -> None:
        """Settle in this looping state, by way of any in-betweens. Safe to call every frame."""
        walker = self._walker
        if name != walker.target:
            check_kind(walker.character, name, "set_target")
            check_route(walker.character, walker.waiting or walker.machine.state, name)
            walker.target = name
            self.replan()

    def trigger(self, name: str) -> None:
        """Play this one-shot as soon as may be, then go back to the target. The latest waits."""
        walker, character = self._walker, self._walker.character
        check_kind(character, name, "trigger")
        if (meant := walker.playing.redirect.get(name)) and walker.route_to(meant) is not None:
            walker.tell("redirected", name, meant)
            name = meant
        check_route(character, walker.machine.state, name)
        target = target_after(character, name, walker.target)
        if walker.route_to(name) is None:
            walker.tell("dropped", name)
            return self._callbacks.raise_first()
        on_its_way = name == walker.waiting and walker.patience == inf
        walker.drop_waiting(name)
        if character.buffer is not None and not on_its_way:
            walker.patience = character.buffer
        walker.target, walker.waiting, walker.goal = target, name, None
        self.replan()

    def interrupt(self, name: str) -> None:
        """Cut to this state at once, from anywhere, dropping the one-shot that waits."""
        walker = self._walker
        loop = check_kind(walker.character, name, "interrupt").loop
        walker.target = name if loop else target_after(walker.character, name, walker.target)
        walker.drop_waiting(name)
        walker.asked = False
        walker.walk(first=lambda: walker.machine.send(name))

    def reset(self) -> None:
        """Start afresh, as after a death. Listeners stay."""
        walker = self._walker
        walker.target, walker.asked = walker.character.resting, False
        walker.waiting, walker.patience = None, inf
        walker.walk(first=walker.machine.reset)

    def wanted(self) -> str | None:
        """The state to head for. A subclass may choose otherwise, and then call `replan`."""
        return self._walker.waiting or self._walker.target

    def replan(self) -> None:
        """Walk towards what is wanted, unless a one-shot must end first."""
        self._walker.asked = True
        self._walker.walk()

    # Time

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""
        playhead = self._walker.playhead
        time = playhead.time + dt * self._playback_speed
        if playhead.time <= time < playhead.due - INSTANT and not self._walker.waiting:
            playhead.time = time  # most updates stay within a frame
        elif 0 <= dt < inf:
            try:
                self._play_for(dt * self._playback_speed)
            finally:
                self._callbacks.raise_first()
        else:
            raise ValueError(f"dt must be zero or more seconds, not {dt}")

    def _play_for(self, seconds: float) -> None:
        """From one moment at which something happens to the next, so each has its exact time."""
        walker, left, steps = self._walker, seconds, 0
        while True:
            playhead = walker.playhead
            wait = playhead.due - playhead.time
            if expires := walker.patience < wait - INSTANT:
                wait = walker.patience
            if wait > left + INSTANT:
                break
            playhead.time += wait
            walker.patience -= wait
            left = left - wait if left > wait else 0.0
            if expires:
                self._expire()
            else:
                self._next_frame()
            if (steps := steps + 1) > MANY_STEPS:
                left = self._less_whole_laps(left)
                check_progress(walker.machine.state, steps, seconds - left, seconds)
        playhead.time += left
        walker.patience -= left

    def _next_frame(self) -> None:
        walker, playhead = self._walker, self._walker.playhead
        was_finished = playhead.finished
        events = playhead.step()
        self._show()
        for name in events:
            walker.tell("event", name)
            self._callbacks.emit(name)
        if playhead.finished and not was_finished:
            self._callbacks.emit(DONE, walker.machine.state)
        if playhead.finished or walker.playing.cancel:
            self._callbacks.call(walker.walk)

    def _expire(self) -> None:
        walker = self._walker
        name, walker.waiting, walker.patience = walker.waiting, None, inf
        walker.tell("expired", str(name), seconds=walker.character.buffer or 0.0)
        self._callbacks.call(walker.walk)

    def _less_whole_laps(self, seconds: float) -> float:
        """Only a callback or an expiry could tell one lap of a loop from another."""
        playhead = self._walker.playhead
        events = (name for names in playhead.clip.events.values() for name in names)
        heard = any(map(self._callbacks.heard, events))
        if playhead.loop and not heard and self._walker.patience == inf:
            return seconds % playhead.clip.seconds
        return seconds

    def _show(self) -> None:
        """The frame has changed; a sprite puts up its picture here."""

    # Callbacks

    def on_event(self, name: str, callback: Callable[[], object]) -> Disconnect:
        """Call `callback()` whenever a frame that carries this event comes up."""
        events = self._walker.character.events
        if name not in events:
            raise ChartError(unknown("frame event", name, sorted(events)))
        return self._callbacks.connect(name, callback)

    def on_done(self, callback: Callable[[str], object]) -> Disconnect:
        """Call `callback(state)` when a one-shot ends, before the next state is chosen."""
        return self._callbacks.connect(DONE, callback)

    def on_choice(self, listener: Callable[[Choice], object]) -> Disconnect:
        """Call `listener(choice)` to say why a request waits, is dropped or takes a route."""
        return self._callbacks.connect(Choice, listener)
