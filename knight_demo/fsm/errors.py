"""What hooks raise is kept until the machine has settled, and then reported."""

from collections.abc import Callable
from typing import TypeAlias

OnError: TypeAlias = Callable[[Exception], object] | None

MAX_NOTES = 10


def report(kept: list[Exception], on_error: OnError, fatal: BaseException | None = None) -> None:
    """Hand each to `on_error`. With none, raise the first, or leave that to a `fatal` one."""
    errors = kept.copy()
    kept.clear()
    if on_error:
        for error in errors:
            on_error(error)
    elif errors:
        first = fatal or errors.pop(0)
        for error in errors[:MAX_NOTES]:
            first.add_note(f"also raised in this call: {error!r}")
        raise first
