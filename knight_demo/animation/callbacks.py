"""A sprite's callbacks, by topic. One that raises stops nothing, and its error comes afterwards."""

from collections.abc import Callable, Hashable

from ..fsm import Disconnect, Listeners, connect, connected


class Callbacks:
    __slots__ = ("_depth", "_topics", "errors")

    def __init__(self) -> None:
        self.errors: list[Exception] = []
        self._topics: dict[Hashable, Listeners] = {}
        self._depth = 0  # of calls within calls

    def connect(self, topic: Hashable, callback: Callable[..., object]) -> Disconnect:
        return connect(self._topics.setdefault(topic, {}), callback)

    def heard(self, topic: Hashable) -> bool:
        return bool(self._topics.get(topic))

    def emit(self, topic: Hashable, *arguments: object) -> None:
        if topic in self._topics:
            for callback in connected(self._topics[topic]):
                self.call(callback, *arguments)

    def call(self, function: Callable[..., object], *arguments: object) -> None:
        self._depth += 1
        try:
            function(*arguments)
        except Exception as error:
            self.errors.append(error)
        finally:
            self._depth -= 1

    def raise_first(self) -> None:
        """From within a callback, leave that to whoever called it."""
        if self.errors and not self._depth:
            first = self.errors[0]
            self.errors.clear()
            raise first
