"""A machine: one small running instance of a chart. `_step` is its heart."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from math import inf
from types import MappingProxyType
from typing import Any, Self, overload

from . import timers
from .chart import Chart
from .configuration import Configuration
from .errors import OnError, report
from .listeners import Disconnect, Listener, Listeners, connect, connected, news_only
from .moves import Cause, Command, Move, Returned, plan, resumed
from .nodes import Node
from .states import C, ChartError, Decision, Event, Hook

NO_MEMORIES: MappingProxyType[Node, Node] = MappingProxyType({})


class Machine(Configuration[C]):
    """Starts in the chart's initial state, running its entry hooks. Not for several threads."""

    @overload
    def __init__(
        self: Machine[None], chart: Chart[None], *, max_history: int = ..., on_error: OnError = ...
    ) -> None: ...
    @overload
    def __init__(
        self, chart: Chart[C], context: C, *, max_history: int = ..., on_error: OnError = ...
    ) -> None: ...
    def __init__(
        self, chart: Any, context: Any = None, *, max_history: int = 100, on_error: OnError = None
    ) -> None:
        if type(max_history) is not int or max_history < 0:
            raise ValueError(f"max_history must be a whole number from 0 up, not {max_history!r}")
        self.chart, self.context, self._leaf = chart, context, chart.first_leaf
        self._clocks, self._remembered, self._history = (), NO_MEMORIES, []
        self._max_history, self._on_error = max_history, on_error
        self._listeners: Listeners = {}
        self._queue: list[tuple[Cause, Any]] = []  # what hooks ask for, until the step is over
        self._errors: list[Exception] = []  # what they raise, until the machine has settled
        self._busy = self._closed = False
        if not chart.starts_quietly:
            self._run(Command.START)

    def send(self, event: str, payload: Any = None) -> bool:
        """Fire the event of this name. False if nothing took it, or if the call had to queue."""
        if self._busy:
            return self._enqueue(event, payload)
        move = self._step(event, payload)
        if self._queue or self._errors:
            self._settle()
        return move.taken

    def set_state(self, name: str, payload: Any = None) -> bool:
        """Take the `to` edge to `name`. False if there is none, or if the call had to queue."""
        return self._run(self.chart.node(name), payload)

    def restart(self) -> bool:
        """Leave the active leaf and enter it again."""
        return self._run(Command.RESTART)

    def reset(self) -> bool:
        """Leave every active state, forget what is remembered, and enter the initial ones."""
        return self._run(Command.RESET)

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass: fire timers, try the conditions, then run the `update` hooks."""
        if not 0.0 <= dt < inf:
            raise ValueError(f"dt must be zero or more seconds, not {dt}")
        if self._busy and not self._closed:
            raise ChartError("update() cannot be called from the machine's own hooks")
        if not (self._clocks or self._leaf.is_updated):
            return
        try:
            self._fire_timers(dt)
            if self._leaf.conditions and not self._closed:
                self._step(Command.WHEN, None)
                self._drain()
            for node in self._leaf.updaters:
                if self._closed or self._run_update_hook(node, dt):
                    break
        except BaseException as error:
            self._abandon(error)
            raise
        if self._errors:
            self._settle()

    # One step, and the queue

    def _step(self, cause: Cause, payload: Any) -> Move:
        """Take the first branch whose guard passes: exits, action, entries, history, listeners."""
        moves = self._leaf.moves.get(cause) or plan(self.chart, self._leaf, cause)
        self._busy = True
        try:
            for move in moves:
                event = move.event if payload is None else Event(move.event.name, payload)
                if move.guard is None or self._call(move.guard, self.context, event):
                    break  # at the latest on the last move, which is the refusal
            if move.resumes:
                move = resumed(move, self._leaf, self._remembered)
            if move.before:
                self._call_each(move.before, self, event)
            self._leaf = move.leaf
            if move.keeps_books:
                self._keep_books(move)
            if move.after:
                self._call_each(move.after, self, event)
            if move.change:
                self._history.append(move.change)
                if len(self._history) > 2 * self._max_history:
                    self._history = self.history
            if self._listeners:
                self._call_each(connected(self._listeners), move, event)
        except BaseException as error:
            self._abandon(error)
            raise
        self._busy = self._closed
        return move

    def _drain(self) -> bool:
        """Take a step for each cause in the queue. True if the state changed."""
        changed = False
        for steps, (cause, payload) in enumerate(self._queue):  # it grows as we go
            if steps == timers.MAX_STEPS:
                error = ChartError(f'still not settled in "{self.state}" after {steps:,} steps')
                self._abandon(error)
                raise error
            move = self._call(self._step, cause, payload)
            changed = changed or bool(move and move.change)
        self._queue.clear()
        return changed

    def _run(self, cause: Cause, payload: Any = None) -> bool:
        """What `send` is to an event, for every other cause."""
        if self._busy:
            return self._enqueue(cause, payload)
        move = self._step(cause, payload)
        self._settle()
        return move.taken

    def _enqueue(self, cause: Cause, payload: Any) -> bool:
        if not self._closed:
            self._queue.append((cause, payload))
        return False

    def _settle(self) -> None:
        if self._queue:
            self._drain()
        if self._errors:
            report(self._errors, self._on_error)

    def _keep_books(self, move: Move) -> None:
        """Before the entry hooks, so that a snapshot taken by one of them is whole."""
        self._remembered = move.remembering(self._remembered)
        if not self._closed:
            self._clocks = timers.carry_over(move, self._clocks, self.context, self._errors)

    def _fire_timers(self, dt: float) -> None:
        fired = 0
        timer, left = timers.advance(self._clocks, dt)
        while timer:
            self._step(timer, None)
            self._drain()
            fired += 1
            timers.check_progress(self._leaf.path, fired, dt - left, dt)
            timer, left = timers.advance(self._clocks, left)

    def _run_update_hook(self, node: Node, dt: float) -> bool:
        """True if the state changed."""
        self._busy = True
        name = self._call(node.update, self, dt)
        self._busy = self._closed
        if name and not self._closed:
            self._queue.insert(0, (Returned(node, name), None))
        return bool(self._queue) and self._drain()

    # A hook that raises stops nothing

    def _call(self, function: Any, first: object, second: object) -> Any:
        try:
            return function(first, second)
        except Exception as error:
            self._errors.append(error)

    def _call_each(self, functions: Iterable[Listener], subject: object, event: Event) -> None:
        for function in functions:
            try:
                function(subject, event)
            except Exception as error:
                self._errors.append(error)

    def _abandon(self, error: BaseException) -> None:
        """End a call that an endless loop or a `KeyboardInterrupt` cut short, and stay usable."""
        self._queue.clear()
        self._busy = self._closed
        report(self._errors, self._on_error, error)

    # Asking, which runs only guards

    def can(self, event: str, payload: Any = None) -> bool:
        """Whether `send` would find a transition."""
        found = self._would_take(event, payload)
        if not self._busy:
            self._settle()
        return found

    def can_transition(self, name: str) -> bool:
        """Whether `set_state` would succeed."""
        return self._would_take(self.chart.node(name), None)

    def available_events(self) -> list[str]:
        """The events that would fire now with no payload, the leaf's own first."""
        earlier = len(self._errors)
        found = [name for name in self._leaf.events() if self._would_take(name, None)]
        del self._errors[earlier:]  # a guard that needs a payload is not at fault here
        return found

    def _would_take(self, cause: Cause, payload: Any) -> bool:
        moves = self._leaf.moves.get(cause) or plan(self.chart, self._leaf, cause)
        for move in () if self._closed else moves:
            event = Event(move.event.name, payload)
            if move.guard is None or self._call(move.guard, self.context, event):
                return move.taken
        return False

    # Listening

    def on_transition(self, listener: Callable[[str, str, Event], object]) -> Disconnect:
        """Call `listener(source, target, event)` after each change of state."""
        return self._listen(lambda m, e: m.change and listener(m.change.source, m.change.target, e))

    def on_enter(self, name: str, listener: Hook[C]) -> Disconnect:
        node = self.chart.node(name)
        return self._listen(lambda move, event: node in move.entered and listener(self, event))

    def on_exit(self, name: str, listener: Hook[C]) -> Disconnect:
        node = self.chart.node(name)
        return self._listen(lambda move, event: node in move.left and listener(self, event))

    def on_decision(self, listener: Callable[[Decision], object]) -> Disconnect:
        """Call `listener(decision)` after all that is tried, whether it is taken or not."""
        return self._listen(news_only(listener))

    def _listen(self, listener: Callable[[Move, Event], object]) -> Disconnect:
        return connect(self._listeners, listener)

    # Ending and copying

    def close(self) -> None:
        """Drop timers, listeners and queued events, and ignore all that comes after."""
        self._busy = self._closed = True
        self._clocks = ()
        self._queue.clear()
        self._listeners.clear()

    def __copy__(self) -> Self:
        """A machine of its own at the same point, with the same context and no listeners."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _listeners={}, _queue=[], _errors=[], _busy=self._closed)
        twin._clocks, twin._history = tuple(map(copy, self._clocks)), self.history
        return twin
