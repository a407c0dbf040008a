"""The whole world as data, and that data as a file."""

import os
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ..controller import Intent
from ..files import LoadError, at, convert, read_json
from ..messages import Message
from .combat import FighterSave

VERSION = 1

Tick = Annotated[int, Meta(ge=-1, le=2**48)]
Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]


class Cue(Struct, frozen=True):
    """Something happened that can be seen or heard."""

    tick: Tick
    name: str
    x: Coordinate
    height: Coordinate


class Versioned(Struct):
    version: int = 0


class Save(Struct):
    version: int
    tick: Tick
    hit_stop: Annotated[int, Meta(ge=0, le=60)]
    intent: Intent
    machines: dict[str, dict[str, Any]]
    knight: FighterSave
    foes: list[FighterSave]
    log: list[tuple[Tick, Message]]
    cues: list[Cue]


def read_save(path: Path) -> Save:
    with at(path):
        data = read_json(path)
        version = convert(data, Versioned).version
        if version < 1:
            raise LoadError("this is not a save; F5 or --save makes one")
        if version > VERSION:
            raise LoadError(f"this save has format {version}; update Knight Demo to open it")
        return convert(data, Save)


def write_save(path: Path, save: Save) -> None:
    """The old file stays whole until the new one is safely on disk."""
    with at(path):
        path = path.resolve()  # through a link, not over it
        draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(msgspec.json.encode(save) + b"\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
