"""Let a chart name an actor's plain methods as its hooks and guards."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from ..fsm.states import Guard, Hook, Update

Actor = TypeVar("Actor")


def do(method: Callable[[Actor], object]) -> Hook[Actor]:
    return lambda machine, _event: method(machine.context)


def when(method: Callable[[Actor], bool]) -> Guard[Actor]:
    return lambda actor, _event: method(actor)


def each_tick(method: Callable[[Actor], str | None]) -> Update[Actor]:
    return lambda machine, _dt: method(machine.context)
