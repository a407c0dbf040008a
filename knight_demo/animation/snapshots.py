"""What a sprite's snapshot holds, and whether one fits a character."""

from collections.abc import Mapping
from math import inf
from typing import Annotated, Any

from msgspec import Meta, Struct

from ..files import LoadError, convert
from ..fsm import ChartError
from .character import Character
from .directions import ANGLES, nearest
from .requests import check_route, look_up
from .routes import Walker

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


def save(walker: Walker) -> dict[str, Any]:
    """All but the position, the scale and the playback speed."""
    playhead = walker.playhead
    return {
        "machine": walker.machine.snapshot(with_context=False),
        "target": walker.target,
        "waiting": walker.waiting,
        "patience": None if walker.patience == inf else max(walker.patience, 0.0),
        "goal": walker.goal,
        "direction": walker.facing,
        "facing_left": "left" in walker.facing,
        "time": min(playhead.time, playhead.clip.seconds),  # a held frame goes on counting
        "started": not playhead.pending,
        "finished": playhead.finished,
        "pending": list(playhead.pending or ()),
        "early": list(playhead.early),
    }


def resume(walker: Walker, saved: Snapshot) -> None:
    character = walker.character
    walker.machine.restore(saved.machine, with_context=False)
    walker.target, walker.waiting = saved.target, saved.waiting
    walker.patience = saved.patience if saved.waiting and saved.patience is not None else inf
    walker.goal = saved.goal if saved.goal in character.states else saved.waiting or saved.target
    direction = saved.direction or ("left" if saved.facing_left else "right")
    walker.facing = nearest(direction, character.directions, walker.facing)
    walker.start(walker.machine.state)
    if saved.started or saved.pending:
        playhead = walker.playhead
        finished = saved.finished and not playhead.loop
        playhead.seek(playhead.clip.seconds if finished else saved.time, finished)
        playhead.pending, playhead.early = tuple(saved.pending or ()), tuple(saved.early)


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
