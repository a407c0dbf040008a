"""Listeners, which may come and go even while they are being told."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from .moves import Move
from .states import Decision, Event

Listener: TypeAlias = Callable[..., object]
Listeners: TypeAlias = dict[object, Listener]
Disconnect: TypeAlias = Callable[[], None]


def connect(listeners: Listeners, listener: Listener) -> Disconnect:
    def disconnect() -> None:
        listeners.pop(disconnect, None)

    listeners[disconnect] = listener
    return disconnect


def connected(listeners: Listeners) -> Iterator[Listener]:
    """Those that are there now, less any that leave before their turn."""
    for key in list(listeners):
        if key in listeners:
            yield listeners[key]


def news_only(listener: Callable[[Decision], object]) -> Listener:
    """Conditions are tried on every update, so pass their verdicts on only when they change."""
    last: Decision | None = None

    def tell(move: Move, _event: Event) -> None:
        nonlocal last
        decision = move.decision
        if decision == last:
            return
        if decision.target:
            last = None
        elif decision.kind == "when":
            last = decision
        listener(decision)

    return tell
