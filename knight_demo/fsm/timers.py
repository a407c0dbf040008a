"""The clocks of a machine's active states."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from .moves import Move
from .nodes import Timer
from .states import ChartError

INSTANT = 1e-6  # seconds: sixtieths must add up to a half, and to an hour
MAX_STEPS = 10_000  # with no time passing
MAX_CATCH_UP = 1_000_000  # steps in one update


class RunningTimer(NamedTuple):
    state: str
    delay: float
    elapsed: float


@dataclass(slots=True)
class Clock:
    """One machine's run of one timer."""

    timer: Timer
    delay: float  # as it was drawn, if it is computed
    elapsed: float = 0.0
    spent: bool = False

    def reading(self) -> RunningTimer:
        return RunningTimer(self.timer.state.path, self.delay, self.elapsed)


def carry_over(
    move: Move, clocks: tuple[Clock, ...], context: object, errors: list[Exception]
) -> tuple[Clock, ...]:
    """The clocks of the states that stay, then new ones for those entered, shortest first."""
    running = [clock for clock in clocks if clock.timer.state not in move.left]
    for state in move.entered:
        started = [_start(timer, context, errors) for timer in state.timers]
        running += sorted(started, key=lambda clock: clock.delay)
    return tuple(running)


def _start(timer: Timer, context: object, errors: list[Exception]) -> Clock:
    """A delay that cannot be computed is an error, and never fires."""
    if not callable(timer.delay):
        return Clock(timer, timer.delay)
    try:
        if is_seconds(delay := timer.delay(context)):
            return Clock(timer, delay)
        where = f'state "{timer.state.path}", {timer.name}'
        raise ChartError(f"{where}: {delay!r} is no number of seconds")
    except Exception as error:
        errors.append(error)
        return Clock(timer, 0.0, spent=True)


def advance(clocks: tuple[Clock, ...], seconds: float) -> tuple[Timer | None, float]:
    """Run the clocks until one is due. Give its timer, if any, and the seconds left over."""
    due, wait = None, seconds
    for clock in clocks:  # on a tie the later, so the innermost, wins
        left = clock.delay - clock.elapsed
        if left <= wait + INSTANT and not clock.spent:
            due, wait = clock, max(0.0, min(wait, left))
    for clock in clocks:
        clock.elapsed += wait
    if due is None:
        return None, 0.0
    due.spent = True
    return due.timer, seconds - wait


def check_progress(state: str, steps: int, passed: float, dt: float) -> None:
    """Give up on an update that has got so little way in so many steps that it would hang."""
    if steps > MAX_STEPS and steps * dt >= MAX_CATCH_UP * passed:
        raise ChartError(
            f'still not settled in "{state}" after {MAX_STEPS:,} steps and {passed:g} of {dt:g} s;'
            " something repeats with no time passing, or dt is not the time since the last update"
        )


def is_seconds(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < inf
