"""Walk a character's graph towards whatever is wanted. `_move_on` is its heart."""

from collections.abc import Callable
from math import inf
from typing import Protocol

from ..fsm import MAX_STEPS, ChartError, Machine
from .callbacks import Callbacks
from .character import Character, cut_to
from .playhead import Playhead
from .requests import Choice, Outcome

HISTORY = 8


class Owner(Protocol):
    def wanted(self) -> str | None: ...
    def _show(self) -> None: ...


class Walker:
    """Starts a playhead for each state that it enters, and leaves its owner to move that on."""

    def __init__(self, character: Character, owner: Owner, callbacks: Callbacks) -> None:
        self.character, self._owner, self._callbacks = character, owner, callbacks
        self.target = character.resting  # the loop to settle in
        self.waiting: str | None = None  # the one-shot to play first...
        self.patience = inf  # ...and the seconds until it is dropped
        self.goal = self.target  # the last answer of `wanted`
        self.facing = character.directions[0]
        self.asked = False  # whether a request is still to be answered
        self._walking = False
        self.start(character.initial)
        self.machine = Machine(
            character.chart, owner, max_history=HISTORY, on_error=callbacks.errors.append
        )
        self.machine.on_transition(lambda _, state, __: self._entered(state))

    def walk(self, first: Callable[[], object] = lambda: None) -> None:
        """Make any `first` move, which needs no route, and then move on for as long as it can."""
        if self._walking:  # a listener is asking: the machine queues it, and the loop will see it
            first()
            return
        self._walking = True
        try:
            first()
            for _ in range(MAX_STEPS):
                if not self._move_on() and not self.asked:
                    return
            raise ChartError(
                f'still not settled in "{self.machine.state}" after {MAX_STEPS:,} steps;'
                " a callback keeps asking for another state"
            )
        finally:
            self._walking = False
            self._callbacks.raise_first()

    def _move_on(self) -> bool:
        """Leave this state if something else is wanted and it is free to. True if it did."""
        asked, self.asked = self.asked, False
        before, goal = self.goal, self._owner.wanted()
        self.goal = goal
        playing, playhead = self.playing, self.playhead
        if goal is None or (playing.loop and goal == self.machine.state):
            return False
        if playhead.frame in playing.window(goal):
            self.tell("cuts", goal)
            return self.machine.send(cut_to(goal))
        if playing.loop or playhead.finished or (asked and playing.interruptible):
            return self._follow_route(goal)
        if asked and goal != before:
            self.tell("waits", goal, seconds=self._seconds_until_free(goal))
        return False

    def _follow_route(self, goal: str) -> bool:
        """Loops take no time, so go on until a one-shot is playing or the plan has changed."""
        route = self.character.find_path(self.machine.state, goal)
        if route is None:
            if lost := goal == self.waiting and self.route_to(goal) is None:
                self.drop_waiting()
            return lost
        if not route:  # a one-shot that follows itself
            return self.machine.restart()
        if len(route) > 1:
            self.tell("routed", goal, *route[:-1])
        for name in route:
            moved = self.machine.set_state(name)
            if self.machine.state != name or not self.playing.loop or self._owner.wanted() != goal:
                break
        return moved

    def _entered(self, name: str) -> None:
        if self.waiting in (self.goal, name):
            self.patience = inf  # from here on the one-shot that waits is on its own route
        if name == self.waiting:
            self.waiting = None
        self.start(name)
        self._owner._show()

    def start(self, name: str) -> None:
        self.playing = self.character.states[name]
        self.playhead = Playhead(self.playing.clip.facing(self.facing), self.playing.loop)

    def route_to(self, goal: str) -> tuple[str, ...] | None:
        """Straight there by a window that has not yet shut, or else over `to` edges."""
        if self.playhead.frame < self.playing.window(goal).stop:
            return (goal,)
        return None if self.playing.holds else self.character.find_path(self.machine.state, goal)

    def drop_waiting(self, *in_favour_of: str) -> None:
        if self.waiting and self.waiting not in in_favour_of:
            self.tell("dropped", self.waiting, *in_favour_of)
        self.waiting, self.patience = None, inf

    def tell(self, outcome: Outcome, name: str, *others: str, seconds: float = 0.0) -> None:
        if self._callbacks.heard(Choice):
            self._callbacks.emit(Choice, Choice(outcome, name, self.machine.state, others, seconds))

    def _seconds_until_free(self, goal: str) -> float:
        clip, window = self.playhead.clip, self.playing.window(goal)
        free = clip.start_of(window.start) if self.playhead.frame < window.stop else clip.seconds
        return free - self.playhead.time
