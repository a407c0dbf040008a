"""A tiny in-process bus: first in, first out, and delivered only when drained."""

from collections import defaultdict, deque
from collections.abc import Callable
from typing import Any, TypeVar

from .messages import Message

M = TypeVar("M", bound=Message)


class Bus:
    def __init__(self) -> None:
        self._queue: deque[Message] = deque()
        self._handlers: defaultdict[type, list[Callable[[Any], None]]] = defaultdict(list)

    def subscribe(self, kind: type[M], handler: Callable[[M], None]) -> None:
        self._handlers[kind].append(handler)

    def unsubscribe(self, kind: type[M], handler: Callable[[M], None]) -> None:
        self._handlers[kind].remove(handler)

    def post(self, message: Message) -> None:
        self._queue.append(message)

    def drain(self) -> list[Message]:
        """Deliver everything, replies too, and return what was delivered."""
        delivered = []
        while self._queue:
            delivered.append(message := self._queue.popleft())
            for handler in self._handlers[type(message)]:
                handler(message)
        return delivered
