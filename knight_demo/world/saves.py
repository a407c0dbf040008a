"""The whole world as data, and that data as a file."""

from itertools import count
from pathlib import Path
from shutil import copyfile
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ..animation import Character
from ..files import LoadError, at, convert, read_json, write_whole
from ..messages import Message
from . import level
from .actor import Cue, Tick
from .cast import Moves
from .migrations import SaveFormat1, from_format_1

VERSION = 2

Count = Annotated[int, Meta(ge=0, le=2**48)]


class Progress(Struct, frozen=True):
    """Of one game, from the yard to the beacon."""

    checkpoint: Annotated[float, Meta(ge=0, le=level.WIDTH)] = level.START
    started: Tick = 0
    finished: Tick | None = None
    wounds: Count = 0


class Save(Struct):
    version: int
    tick: Tick
    hit_stop: Annotated[int, Meta(ge=0, le=60)]
    moves: Moves
    progress: Progress
    parts: dict[str, Any]  # each saves and restores itself
    foes: dict[str, Any]  # by post
    log: list[tuple[Tick, Message]]
    cues: list[Cue]


class Versioned(Struct):
    version: int = 0


def read_save(path: Path, knight: Character) -> Save:
    """Of any format. An older one needs the classic knight's timing to be made whole."""
    with at(path):
        save = _read(path)
        return save if isinstance(save, Save) else convert(from_format_1(save, knight), Save)


def is_save(path: Path) -> bool:
    """Whether this is a whole save of a format that we know."""
    try:
        with at(path):
            _read(path)
    except LoadError:
        return False
    return True


def write_save(path: Path, save: Save) -> None:
    write_whole(path, msgspec.json.encode(save) + b"\n")


def keep_a_copy(path: Path) -> Path:
    """Beside it, under a name that is free."""
    names = (path.with_stem(f"{path.stem}-kept-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    with at(copy):
        return copyfile(path, copy)


def _read(path: Path) -> Save | SaveFormat1:
    data = read_json(path)
    version = convert(data, Versioned).version
    if version < 1:
        raise LoadError("this is not a save; F5 or --save makes one")
    if version > VERSION:
        raise LoadError(f"this save has format {version}; update Knight Demo to open it")
    return convert(data, SaveFormat1) if version == 1 else convert(data, Save)
