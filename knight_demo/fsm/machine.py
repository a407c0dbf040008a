"""A machine: one small running instance of a chart."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping
from copy import deepcopy
from math import inf
from typing import Any, Generic, NamedTuple, overload

from . import snapshots
from .chart import Chart
from .moves import Cause, Move, moves_for, resumed
from .nodes import Node, Timer
from .paths import shortest
from .states import C, Change, ChartError, Event, Hook

MAX_STEPS = 10_000  # with no time passing
INSTANT = 1e-6  # seconds: sixtieths must add up to a half, and to an hour
MAX_HISTORY = 100
MAX_NOTES = 10
START = Event("start")
NONE_YET: Any = ()  # stands in for an empty container: most machines never need most of theirs

_new = tuple.__new__  # makes an Event in half the time of calling the class

Disconnect = Callable[[], None]
OnError = Callable[[Exception], object]


class RunningTimer(NamedTuple):
    state: str
    delay: float
    elapsed: float


class Machine(Generic[C]):
    """Starts in the chart's initial state, running its entry hooks. Not for several threads."""

    __slots__ = (
        *("chart", "context", "_leaf", "_timers", "_remembered", "_history", "_listeners"),
        *("_queue", "_errors", "_on_error", "_busy", "_closed", "__weakref__"),
    )

    @overload
    def __init__(
        self: Machine[None],
        chart: Chart[None],
        *,
        max_history: int = ...,
        on_error: OnError | None = ...,
    ) -> None: ...
    @overload
    def __init__(
        self, chart: Chart[C], context: C, *, max_history: int = ..., on_error: OnError | None = ...
    ) -> None: ...
    def __init__(
        self,
        chart: Chart[Any],
        context: Any = None,
        *,
        max_history: int = MAX_HISTORY,
        on_error: OnError | None = None,
    ) -> None:
        self.chart: Chart[C] = chart
        self.context: C = context
        self._leaf = chart._first_leaf
        self._timers: dict[Timer, float] = NONE_YET  # seconds elapsed; parents come first
        self._remembered: dict[Node, Node] = NONE_YET
        self._history: deque[Change] = NONE_YET
        self._listeners: dict[object, Callable[[Move, Event], object]] = NONE_YET
        self._queue: list[tuple[Cause, Any]] = NONE_YET
        self._errors: list[Exception] = NONE_YET
        self._on_error = on_error
        self._busy = self._closed = False
        if max_history != MAX_HISTORY:
            self._history = deque(maxlen=max_history)
        if chart._first_hooks:
            self._start()

    # Where it is

    @property
    def state(self) -> str:
        """The dotted path of the active leaf."""
        return self._leaf.path

    @property
    def data(self) -> Any:
        return self._leaf.data

    @property
    def history(self) -> list[Change]:
        """The latest changes of state, oldest first."""
        return list(self._history)

    @property
    def timers(self) -> list[RunningTimer]:
        """The timers that have yet to fire, outermost state first."""
        return [RunningTimer(t.state, t.delay, self._timers[t]) for t in self._timers]

    def matches(self, name: str) -> bool:
        """Whether `name` is the active leaf or one of its ancestors."""
        return self.chart.node(name) in self._leaf.line

    # Moving along `to` edges

    def can_transition(self, name: str) -> bool:
        """Whether `set_state` would succeed."""
        return bool(self._moves(self.chart.node(name)))

    def set_state(self, name: str, payload: Any = None) -> bool:
        """Take the `to` edge to `name`. False if there is none, or if the call had to queue."""
        return self.send(self.chart.node(name), payload)  # type: ignore[arg-type]

    def find_path(self, name: str) -> list[str] | None:
        """The names to give `set_state`, in turn, to reach `name` soonest; None if none do."""
        path = shortest(self._leaf, self.chart.node(name), self._remembered or {})
        return None if path is None else [node.path for node in path]

    # Events

    def can(self, event: str, payload: Any = None) -> bool:
        """Whether `send` would find a transition. Only guards run."""
        asked = Event(event, payload)
        found = any(self._passes(move, asked) for move in self._moves(event))
        if self._errors and not self._busy:
            self._report()
        return found

    def available_events(self) -> list[str]:
        """The events that would fire now with no payload, the leaf's own first."""
        names = dict.fromkeys(name for level in self._leaf.line[::-1] for name in level.on)
        names.pop("*", None)
        errors, self._errors = self._errors, NONE_YET
        found = [n for n in names if any(self._passes(m, m.event) for m in self._moves(n))]
        self._errors = errors  # a guard that needs a payload is not at fault here
        return found

    def send(self, event: str, payload: Any = None) -> bool:
        """Fire the event of this name. False if nothing took it, or if the call had to queue."""
        if self._busy:
            if not self._closed:
                self._queue = self._queue or []
                self._queue.append((event, payload))
            return False
        self._busy = True
        try:
            move = self._step(event, payload)
        except BaseException as error:
            self._abandon(error)
            raise
        if self._queue or self._errors:
            self._settle()
        else:
            self._busy = self._closed
        return move is not None

    # Time

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass: fire timers as they fall due, then run the `update` hooks."""
        if not 0.0 <= dt < inf:
            raise ValueError(f"dt must be zero or more seconds, not {dt}")
        if self._busy:
            if self._closed:
                return
            raise ChartError("update() cannot be called from the machine's own hooks")
        if not (self._timers or self._leaf.updaters):
            return
        self._busy = True
        try:
            if self._timers:
                self._run_timers(dt)
            for node in self._leaf.updaters:
                if self._closed or self._run_update(node, dt):
                    break
        except BaseException as error:
            self._abandon(error)
            raise
        self._settle()

    # Listening

    def on_transition(self, listener: Callable[[str, str, Event], object]) -> Disconnect:
        """Call `listener(source, target, event)` after each change of state."""
        return self._listen(lambda move, event: listener(move.left[0].path, move.leaf.path, event))

    def on_enter(self, name: str, listener: Hook[C]) -> Disconnect:
        node = self.chart.node(name)
        return self._listen(lambda move, event: node in move.entered and listener(self, event))

    def on_exit(self, name: str, listener: Hook[C]) -> Disconnect:
        node = self.chart.node(name)
        return self._listen(lambda move, event: node in move.left and listener(self, event))

    # Saving and ending

    def snapshot(self, with_context: bool = True) -> dict[str, Any]:
        """Where the machine stands, as plain data: fit for JSON if the context is."""
        timers, remembered = self._timers or {}, self._remembered or {}
        saved = snapshots.dump(snapshots.Place(self._leaf, timers, remembered, self._history))
        return saved | {"context": deepcopy(self.context)} if with_context else saved

    def restore(self, snapshot: Mapping[str, Any], with_context: bool = True) -> None:
        """Carry on from a snapshot. No hook runs, and a bad one changes nothing."""
        if self._busy:
            raise ChartError("a machine cannot be restored from its own hooks, or once closed")
        place = snapshots.parse(snapshot, self.chart)
        if with_context and "context" in snapshot:
            self.context = deepcopy(snapshot["context"])
        self._leaf, self._timers, self._remembered = place.leaf, place.timers, place.remembered
        self._history = deque(place.history, getattr(self._history, "maxlen", MAX_HISTORY))

    def close(self) -> None:
        """Drop timers, listeners and queued events, and ignore all that comes after."""
        self._busy = self._closed = True
        self._timers = self._listeners = NONE_YET
        if self._queue:
            self._queue.clear()  # in place, since it may be draining

    # The works

    def _start(self) -> None:
        self._busy = True
        for hook in self.chart._first_hooks:
            try:
                hook(self, START)
            except Exception as error:
                self._keep(error)
        self._settle()

    def _step(self, cause: Cause, payload: Any) -> Move | None:
        """Take the first branch whose guard passes. Calls are written out here, for speed."""
        moves = self._leaf.moves.get(cause)
        if moves is None:
            moves = moves_for(self.chart, self._leaf, cause)
        for move in moves:
            event = move.event if payload is None else _new(Event, (move.event.name, payload))
            try:
                if move.guard is None or move.guard(self.context, event):
                    break
            except Exception as error:
                self._keep(error)
        else:
            return None
        if move.keeper is not None:
            move = resumed(self._leaf, move, self._remembered or {})
        if move.leave:
            for hook in move.leave:
                try:
                    hook(self, event)
                except Exception as error:
                    self._keep(error)
        if move.change is not None:
            self._leaf = move.leaf
            if move.arrive:
                for hook in move.arrive:
                    try:
                        hook(self, event)
                    except Exception as error:
                        self._keep(error)
            if self._history is NONE_YET:
                self._history = deque(NONE_YET, MAX_HISTORY)
            self._history.append(move.change)
            if self._listeners:
                self._notify(move, event)
        return move

    def _moves(self, cause: Cause) -> tuple[Move, ...]:
        if self._closed:
            return ()
        known = self._leaf.moves.get(cause)
        return moves_for(self.chart, self._leaf, cause) if known is None else known

    def _passes(self, move: Move, event: Event) -> bool:
        try:
            return move.guard is None or bool(move.guard(self.context, event))
        except Exception as error:
            self._keep(error)
            return False

    def _run_timers(self, dt: float) -> None:
        at_once = 0
        while timers := self._timers:
            due, wait = None, dt
            for timer in timers:  # on a tie the later, so the innermost, wins
                if (left := timer.delay - timers[timer]) <= wait + INSTANT:
                    due, wait = timer, max(0.0, min(wait, left))
            for timer in timers:
                timers[timer] += wait
            if due is None:
                return
            rest = dt - wait
            dt, at_once = rest, at_once + 1 if dt - rest <= INSTANT else 0
            if at_once > MAX_STEPS:
                raise self._unsettled()
            del timers[due]
            self._step(due, None)
            if self._queue:
                self._drain()

    def _run_update(self, node: Node, dt: float) -> bool:
        """Run one `update` hook and all that it asks for. True if the state changed."""
        changed = False
        try:
            if node.update and (name := node.update(self, dt)) and not self._closed:
                move = self._step((node, name), None)
                changed = bool(move and move.change)
        except Exception as error:
            self._keep(error)
        if self._queue:
            changed |= self._drain()
        return changed

    def _listen(self, listener: Callable[[Move, Event], object]) -> Disconnect:
        def disconnect() -> None:
            if disconnect in self._listeners:
                del self._listeners[disconnect]

        if not self._closed:
            self._listeners = self._listeners or {}
            self._listeners[disconnect] = listener
        return disconnect

    def _notify(self, move: Move, event: Event) -> None:
        for key, listener in list(self._listeners.items()):
            if key in self._listeners:
                try:
                    listener(move, event)
                except Exception as error:
                    self._keep(error)

    def _drain(self) -> bool:
        """Run what hooks have queued. True if the state changed."""
        changed = False
        for steps, (cause, payload) in enumerate(self._queue):  # it grows as we go
            if steps == MAX_STEPS:
                raise self._unsettled()
            try:
                move = self._step(cause, payload)
                changed |= bool(move and move.change)
            except Exception as error:  # what was sent is no name
                self._keep(error)
        self._queue = NONE_YET
        return changed

    def _unsettled(self) -> ChartError:
        return ChartError(f'still not settled in "{self.state}" after {MAX_STEPS:,} steps')

    def _settle(self) -> None:
        """End a call: run what its hooks queued, then report what they raised."""
        try:
            if self._queue:
                self._drain()
        except BaseException as error:
            self._abandon(error)
            raise
        self._busy = self._closed
        if self._errors:
            self._report()

    def _abandon(self, error: BaseException) -> None:
        """End a call that an endless loop or a `KeyboardInterrupt` cut short, and stay usable."""
        self._queue = NONE_YET
        self._busy = self._closed
        if self._on_error is None:
            _note(error, self._errors)
            self._errors = NONE_YET
        self._report()

    def _keep(self, error: Exception) -> None:
        self._errors = self._errors or []
        self._errors.append(error)

    def _report(self) -> None:
        errors, self._errors = self._errors, NONE_YET
        for error in errors:
            if self._on_error is None:
                _note(error, errors[1:])
                raise error
            self._on_error(error)


def _note(error: BaseException, others: list[Exception]) -> None:
    for other in others[:MAX_NOTES]:
        error.add_note(f"also raised in this call: {other!r}")
