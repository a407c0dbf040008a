"""Let a chart name an actor's plain methods as its hooks and guards."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from ..fsm import Guard, Hook, Update

A = TypeVar("A")


def do(method: Callable[[A], object]) -> Hook[A]:
    return lambda machine, _event: method(machine.context)


def check(method: Callable[[A], bool]) -> Guard[A]:
    """The guard keeps the method's name, which the inspector shows."""
    return wraps(method)(lambda actor, _event: method(actor))


def each_tick(method: Callable[[A], str | None]) -> Update[A]:
    return lambda machine, _dt: method(machine.context)
