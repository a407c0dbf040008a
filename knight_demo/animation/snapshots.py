"""What a sprite's snapshot holds, and whether one fits a character."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from ..files import LoadError, convert
from ..fsm import ChartError
from .character import Character
from .directions import ANGLES
from .requests import check_route, look_up

Amount = Annotated[float, Meta(ge=0, le=1e12)]
Coordinate = Annotated[float, Meta(ge=-1e9, le=1e9)]


class Snapshot(Struct):
    """The first release stored none of the keys that have a default."""

    machine: dict[str, Any]
    target: str | None
    waiting: str | None
    time: Amount
    started: bool  # whether the first frame's events have fired
    finished: bool
    position: tuple[Coordinate, Coordinate]
    facing_left: bool
    direction: str | None = None
    scale: Annotated[float, Meta(gt=0)] | None = None
    playback_speed: Amount | None = None
    goal: str | None = None
    patience: Amount | None = None  # seconds for which the waiting one-shot may go on waiting
    pending: list[str] | None = None  # events that the next update owes
    early: list[str] = []  # events that came before a turn, and must not come again


def parse(snapshot: Mapping[str, Any], character: Character) -> Snapshot:
    try:
        saved = convert(snapshot, Snapshot)
        if saved.direction not in (None, *ANGLES):
            raise LoadError(f'"{saved.direction}" is no direction')
    except LoadError as error:
        raise ChartError(f"damaged snapshot: {error}") from None
    try:
        _check_fit(saved, character)
    except ChartError as error:
        raise ChartError(f"stale snapshot: {error}") from None
    return saved


def _check_fit(saved: Snapshot, character: Character) -> None:
    """The character may have been edited since."""
    source = str(saved.machine.get("state"))
    look_up(character, source)
    for name, loop in ((saved.waiting, False), (saved.target, True)):
        if name is not None:
            if look_up(character, name).loop != loop:
                raise ChartError(f'"{name}" {"no longer" if loop else "now"} loops')
            check_route(character, source, name)
            source = name
