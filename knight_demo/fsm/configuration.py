"""Where a machine stands in its chart: the half of `Machine` that runs none of the user's hooks."""

from collections.abc import Iterable, Mapping
from copy import copy, deepcopy
from typing import Any, Generic, Self

from . import contexts, snapshots
from .chart import Chart
from .nodes import Node
from .paths import shortest
from .states import C, Change, ChartError
from .timers import Clock, RunningTimer


class Configuration(Generic[C]):
    chart: Chart[C]
    context: C
    _leaf: Node
    _clocks: tuple[Clock, ...]  # parents first
    _remembered: Mapping[Node, Node]
    _history: list[Change]  # trimmed only now and then
    _max_history: int
    _busy: bool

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
        return self._history[-self._max_history :] if self._max_history else []

    @property
    def timers(self) -> list[RunningTimer]:
        """The timers that have yet to fire, outermost state first."""
        return [clock.reading() for clock in self._clocks if not clock.spent]

    def matches(self, name: str) -> bool:
        """Whether `name` is the active leaf or one of its ancestors."""
        return self.chart.node(name) in self._leaf.line

    def find_path(self, name: str, avoid: Iterable[str] = ()) -> list[str] | None:
        """The names to give `set_state`, in turn, to reach `name` soonest; None if none do."""
        return shortest(self.chart, self._leaf, name, avoid, self._remembered)

    def snapshot(self, with_context: bool = True) -> dict[str, Any]:
        """Where the machine stands, as plain data: fit for JSON if the context is."""
        saved = snapshots.dump(self._leaf, self._clocks, self._remembered, self.history)
        return saved | {"context": contexts.save(self.context, self)} if with_context else saved

    def restore(self, snapshot: Mapping[str, Any], with_context: bool = True) -> None:
        """Carry on from a snapshot. No hook runs, and a bad one changes nothing."""
        if self._busy:
            raise ChartError("a machine cannot be restored from its own hooks, or once closed")
        place = snapshots.parse(snapshot, self.chart)
        if with_context and "context" in snapshot:
            self.context = contexts.refill(self.context, snapshot["context"], self)
        self._leaf, self._clocks, self._remembered, self._history = place

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        twin = memo[id(self)] = copy(self)
        twin.context = deepcopy(self.context, memo)
        return twin
