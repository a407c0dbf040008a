"""The one graph search."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

Place = TypeVar("Place", bound=Hashable)


def breadth_first(
    start: Place, ways_out: Callable[[Place], Iterable[Place]]
) -> Iterator[tuple[Place, Place]]:
    """Every other place that can be reached, nearest first, with the place just before it."""
    seen, queue = {start}, [start]
    for here in queue:  # it grows as we go
        for there in ways_out(here):
            if there not in seen:
                seen.add(there)
                queue.append(there)
                yield there, here
