"""Take requests, and walk a character's graph towards whatever is wanted."""

from collections.abc import Callable
from math import inf
from typing import Any

from ..fsm import MAX_STEPS, ChartError, Disconnect, Listeners, Machine, connect, connected
from .character import AnimationState, Character, cut_to
from .playhead import Playhead
from .requests import Choice, Outcome, check_kind, check_route, target_after

HISTORY = 8


class Walker:
    __slots__ = (
        *("_character", "_machine", "_playing", "_playhead", "_target", "_waiting", "_goal"),
        *("_patience", "_asked", "_walking", "_choice_listeners"),
    )
    _playing: AnimationState
    _playhead: Playhead

    def __init__(self, character: Character, *groups: object) -> None:
        self._character = character
        self._target = self._goal = character.resting  # the goal is the last answer of `wanted`
        self._waiting: str | None = None
        self._patience = inf  # seconds until the one-shot that waits is dropped
        self._asked = self._walking = False
        self._choice_listeners: Listeners = {}
        self._machine: Machine[Any] = Machine(character.chart, self, max_history=HISTORY)
        super().__init__(*groups)  # whichever of pygame's sprites this is mixed with

    # Requests

    def set_target(self, name: str) -> None:
        """Settle in this looping state, by way of any in-betweens. Safe to call every frame."""
        if name != self._target:
            check_kind(self._character, name, "set_target")
            check_route(self._character, self._waiting or self._machine.state, name)
            self._target = name
            self.replan()

    def trigger(self, name: str) -> None:
        """Play this one-shot as soon as may be, then go back to the target. The latest waits."""
        check_kind(self._character, name, "trigger")
        if (meant := self._playing.redirect.get(name)) and self._can_still_reach(meant):
            self._tell("redirected", name, meant)
            name = meant
        check_route(self._character, self._machine.state, name)
        target = target_after(self._character, name, self._target)
        if not self._can_still_reach(name):
            return self._tell("dropped", name)
        if name != self._waiting or self._patience < inf:  # or else it is on its way already
            self._drop_waiting(name)
            self._patience = inf if self._character.buffer is None else self._character.buffer
        self._target, self._waiting, self._goal = target, name, None
        self.replan()

    def interrupt(self, name: str) -> None:
        """Cut to this state at once, from anywhere, dropping the one-shot that waits."""
        loop = check_kind(self._character, name, "interrupt").loop
        self._target = name if loop else target_after(self._character, name, self._target)
        self._drop_waiting(name)
        self._asked = False
        self._walk(first=lambda: self._machine.send(name))

    def reset(self) -> None:
        """Start afresh, as after a death. Listeners stay."""
        self._target, self._waiting, self._patience = self._character.resting, None, inf
        self._asked = False
        self._walk(first=self._machine.reset)

    def on_choice(self, listener: Callable[[Choice], object]) -> Disconnect:
        """Call `listener(choice)` to say why a request waits, is dropped or takes a route."""
        return connect(self._choice_listeners, listener)

    # Walking

    def wanted(self) -> str | None:
        """The state to head for. A subclass may choose otherwise, and then call `replan`."""
        return self._waiting or self._target

    def replan(self) -> None:
        """Walk towards what is wanted, unless a one-shot must end first."""
        self._asked = True
        self._walk()

    def _move_on(self) -> bool:
        """Leave this state if something else is wanted and it is free to. True if it did."""
        asked, self._asked = self._asked, False
        here, playing, playhead = self._machine.state, self._playing, self._playhead
        before, goal = self._goal, self.wanted()
        self._goal = goal
        if goal is None or (goal == here and playing.loop):
            return False

        route = self._character.find_path(here, goal)
        if playhead.frame in playing.cancel.get(goal, ()) and not (playhead.finished and route):
            self._tell("cuts", goal)
            self._set_out(goal, arrives=True)
            return self._machine.send(cut_to(goal))
        if not (playing.loop or playhead.finished or (playing.interruptible and asked)):
            if asked and goal != before:
                self._tell("waits", goal, seconds=self._seconds_until_free(goal))
            return False
        if route is None:
            return goal == self._waiting and self._drop_waiting()
        return self._follow(route, goal)

    def _follow(self, route: tuple[str, ...], goal: str) -> bool:
        """Loops take no time, so go on until a one-shot is playing or the plan has changed."""
        if not route:  # a one-shot that follows itself
            self._set_out(goal, arrives=True)
            return self._machine.restart()
        if len(route) > 1:
            self._tell("routed", goal, *route[:-1])
        for name in route:
            self._set_out(goal, arrives=name == goal)
            if not self._machine.set_state(name):
                return False
            if not self._playing.loop or self._asked or self.wanted() != goal:
                break
        return True

    def _walk(self, first: Callable[[], object] = lambda: None) -> None:
        """Move on for as long as it can. What listeners raise waits until it has stopped."""
        if self._walking:  # a listener is asking: the machine queues it, and the loop will see it
            first()
            return
        self._walking, errors = True, []
        try:
            for step in range(MAX_STEPS):
                try:
                    if step == 0:
                        first()
                    if not self._move_on() and not self._asked:
                        break
                except Exception as error:
                    errors.append(error)
            else:
                raise ChartError(
                    f'still not settled in "{self._machine.state}" after {MAX_STEPS:,} steps;'
                    " a callback keeps asking for another state"
                )
        finally:
            self._walking = False
        if errors:
            raise errors[0]

    def _play(self, state: AnimationState) -> None:
        """The machine's entry hook."""
        raise NotImplementedError

    # The one-shot that waits

    def _set_out(self, goal: str, arrives: bool) -> None:
        if goal == self._waiting:
            self._patience = inf  # its own in-betweens do not count against it
            if arrives:
                self._waiting = None

    def _drop_waiting(self, *in_favour_of: str) -> bool:
        if self._waiting and self._waiting not in in_favour_of:
            self._tell("dropped", self._waiting, *in_favour_of)
        self._waiting, self._patience = None, inf
        return True

    def _can_still_reach(self, name: str) -> bool:
        """By a window that has not yet shut, or by a route."""
        if self._playhead.frame < self._playing.cancel.get(name, range(0)).stop:
            return True
        return not self._playing.holds and self._character.leads(self._machine.state, name)

    def _seconds_until_free(self, goal: str) -> float:
        clip, window = self._playhead.clip, self._playing.cancel.get(goal, range(0))
        free = clip.start_of(window.start) if self._playhead.frame < window.stop else clip.seconds
        return free - self._playhead.time

    def _tell(self, outcome: Outcome, name: str, *others: str, seconds: float = 0.0) -> None:
        for listener in connected(self._choice_listeners) if self._choice_listeners else ():
            listener(Choice(outcome, name, self._machine.state, others, seconds))
