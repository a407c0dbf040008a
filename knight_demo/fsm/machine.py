"""A machine: one small running instance of a chart."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping
from copy import deepcopy
from math import inf
from typing import Any, Generic, NamedTuple, overload

from . import snapshots
from .chart import Chart
from .moves import Cause, Move, entries, moves_for, resumed
from .nodes import Node, Timer
from .paths import shortest
from .states import C, Change, ChartError, Event, Hook

MAX_STEPS = 10_000  # in one call, with no time passing
INSTANT = 1e-9  # seconds: thirty sixtieths must make a half
MAX_NOTES = 10

_new = tuple.__new__  # makes an Event in half the time of calling the class

Disconnect = Callable[[], None]
OnError = Callable[[Exception], object]


class RunningTimer(NamedTuple):
    state: str
    delay: float
    elapsed: float


class Machine(Generic[C]):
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
        max_history: int = 100,
        on_error: OnError | None = None,
    ) -> None:
        self.chart: Chart[C] = chart
        self.context: C = context
        self._leaf = chart.node(chart.initial).landing()
        self._timers: dict[Timer, float] = {}  # seconds elapsed; parents come first
        self._remembered: dict[Node, Node] = {}
        self._history: deque[Change] = deque(maxlen=max_history)
        self._listeners: dict[object, Callable[[Move, Event], object]] = {}
        self._queue: list[tuple[Cause, Any]] = []
        self._errors: list[Exception] = []
        self._on_error = on_error
        self._busy = self._closed = False
        if hooks := entries(self._leaf.line):
            self._busy = True
            for hook in hooks:
                self._call(hook, self, Event("start"))
            self._settle()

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
        return [RunningTimer(t.state, t.delay, elapsed) for t, elapsed in self._timers.items()]

    def matches(self, name: str) -> bool:
        """Whether `name` is the active leaf or one of its ancestors."""
        return self.chart.node(name) in self._leaf.line

    # Moving along `to` edges

    def can_transition(self, name: str) -> bool:
        return bool(self._moves((self.chart.node(name), "set_state")))

    def set_state(self, name: str, payload: Any = None) -> bool:
        """Take the `to` edge to `name`. False if there is none, or if the call had to queue."""
        return self.send((self.chart.node(name), "set_state"), payload)

    def find_path(self, name: str) -> list[str] | None:
        """The names to give `set_state`, in turn, to reach `name` soonest; None if none do."""
        path = shortest(self._leaf, self.chart.node(name), self._remembered)
        return None if path is None else [node.path for node in path]

    # Events

    def can(self, event: str, payload: Any = None) -> bool:
        """Whether `send` would find a transition. Only guards run."""
        asked = Event(event, payload)
        found = any(self._passes(move, asked) for move in self._moves(event))
        if not self._busy:
            self._report()
        return found

    def available_events(self) -> list[str]:
        """The events that would fire now with no payload, the leaf's own first."""
        names = dict.fromkeys(name for level in self._leaf.line[::-1] for name in level.on)
        names.pop("*", None)
        reported = len(self._errors)
        found = [n for n in names if any(self._passes(m, m.event) for m in self._moves(n))]
        del self._errors[reported:]  # a guard that needs a payload is not at fault here
        return found

    def send(self, event: Cause, payload: Any = None) -> bool:
        """Fire the event of this name. False if nothing took it, or if the call had to queue."""
        if self._busy:
            if not self._closed:
                self._queue.append((event, payload))
            return False
        self._busy = True
        try:
            return self._step(event, payload)
        finally:
            if self._queue or self._errors:
                self._settle()
            else:
                self._busy = self._closed

    # Time

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass: fire timers as they fall due, then run the `update` hooks."""
        if not 0.0 <= dt < inf:
            raise ValueError(f"dt must be zero or more seconds, not {dt}")
        if not (self._timers or self._leaf.updaters) or self._closed:
            return
        if self._busy:
            raise ChartError("update() cannot be called from the machine's own hooks")
        self._busy = True
        try:
            if self._timers:
                self._run_timers(dt)
            leaf = self._leaf
            for node in leaf.updaters:
                self._run_update(node, dt)
                if self._leaf is not leaf or self._closed:
                    break
        finally:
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
        place = snapshots.Place(self._leaf, self._timers, self._remembered, self._history)
        return snapshots.dump(place) | ({"context": deepcopy(self.context)} if with_context else {})

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """Carry on from a snapshot. No hook runs, and a bad one changes nothing."""
        if self._busy:
            raise ChartError("a machine cannot be restored from its own hooks, or once closed")
        place = snapshots.parse(snapshot, self.chart)
        if "context" in snapshot:
            self.context = deepcopy(snapshot["context"])
        self._leaf, self._timers, self._remembered = place.leaf, place.timers, place.remembered
        self._history = deque(place.history, self._history.maxlen)

    def close(self) -> None:
        """Drop timers, listeners and queued events, and ignore all that comes after."""
        self._busy = self._closed = True
        for held in (self._timers, self._listeners, self._queue):
            held.clear()

    # The works

    def _step(self, cause: Cause, payload: Any) -> bool:
        """Take the first branch whose guard passes. Calls are written out here, for speed."""
        try:
            moves = self._leaf.moves[cause]
        except KeyError:
            moves = self._moves(cause)
        for move in moves:
            event = move.event if payload is None else _new(Event, (move.event.name, payload))
            if move.guard is None or self._passes(move, event):
                break
        else:
            return False
        if move.resumes:
            move = resumed(self._leaf, move, self._remembered)
        for hook in move.leave:
            try:
                hook(self, event)
            except Exception as error:
                self._errors.append(error)
        if move.change is not None:
            self._leaf = move.leaf
            for hook in move.arrive:
                try:
                    hook(self, event)
                except Exception as error:
                    self._errors.append(error)
            self._history.append(move.change)
            if self._listeners:
                self._notify(move, event)
        return True

    def _moves(self, cause: Cause) -> tuple[Move, ...]:
        known = self._leaf.moves.get(cause)
        return moves_for(self._leaf, cause) if known is None else known

    def _passes(self, move: Move, event: Event) -> object:
        try:
            return move.guard is None or move.guard(self.context, event)
        except Exception as error:
            self._errors.append(error)
            return False

    def _run_timers(self, dt: float) -> None:
        timers, at_once = self._timers, 0
        while timers and not self._closed:
            due, wait = None, dt
            for timer, elapsed in timers.items():  # on a tie the later, so the innermost, wins
                if timer.delay - elapsed <= wait + INSTANT:
                    due, wait = timer, max(0.0, min(wait, timer.delay - elapsed))
            for timer in timers:
                timers[timer] += wait
            if due is None:
                return
            dt, at_once = dt - wait, at_once + 1 if wait <= INSTANT else 0
            if at_once > MAX_STEPS:
                return self._give_up()
            del timers[due]
            self._step(due, None)
            self._drain()

    def _run_update(self, node: Node, dt: float) -> None:
        try:
            if node.update and (name := node.update(self, dt)):
                cause = (self.chart.resolve(name, node, "update"), "update")
                if not (self._closed or self._step(cause, None)):
                    raise ChartError(f'state "{node.path}", update: no `to` edge leads to "{name}"')
        except Exception as error:
            self._errors.append(error)
        if self._queue:
            self._drain()

    def _listen(self, listener: Callable[[Move, Event], object]) -> Disconnect:
        def disconnect() -> None:
            self._listeners.pop(disconnect, None)

        self._listeners[disconnect] = listener
        return disconnect

    def _notify(self, move: Move, event: Event) -> None:
        for key, listener in list(self._listeners.items()):
            if key in self._listeners:
                self._call(listener, move, event)

    def _call(self, function: Callable[..., object], *arguments: object) -> None:
        try:
            function(*arguments)
        except Exception as error:
            self._errors.append(error)

    def _drain(self) -> None:
        for steps, (cause, payload) in enumerate(self._queue):  # it grows as we go
            if steps == MAX_STEPS:
                self._give_up()
                break
            self._step(cause, payload)
        self._queue.clear()

    def _give_up(self) -> None:
        self._errors.append(
            ChartError(f'still not settled in "{self.state}" after {MAX_STEPS:,} steps')
        )

    def _settle(self) -> None:
        """End a call: run what its hooks queued, then report what they raised."""
        try:
            if self._queue:
                self._drain()
        finally:
            self._busy = self._closed
        if self._errors:
            self._report()

    def _report(self) -> None:
        errors, self._errors = self._errors, []
        for error in errors:
            if self._on_error is None:
                for later in errors[1:MAX_NOTES]:
                    error.add_note(f"and then: {later!r}")
                raise error
            self._on_error(error)
