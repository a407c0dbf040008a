"""The keys of a character file."""

from pathlib import Path
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from .files import at, convert, read_toml
from .images import MAX_SIDE

MAX_STATES = 1000

Fps = Annotated[float, Meta(ge=0.001, le=1000)]
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Coordinate = Annotated[int, Meta(ge=-MAX_SIDE, le=MAX_SIDE)]
Index = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(min_length=1)]

T = TypeVar("T")


class ClipTable(Struct, forbid_unknown_fields=True):
    images: Name | list[Name] = []
    tag: Name | None = None
    frames: Annotated[list[Index], Meta(min_length=1)] | None = None
    frame_size: tuple[Side, Side] | None = None
    anchor: tuple[Coordinate, Coordinate] | None = None
    fps: Fps | None = None
    events: dict[str, list[Index]] = {}


class StateTable(Struct, forbid_unknown_fields=True):
    clip: Name | None = None
    loop: bool = False
    move_speed: Annotated[float, Meta(ge=-100_000, le=100_000)] = 0
    interruptible: bool = False
    interrupt: bool = False
    to: list[str] = []


class CharacterFile(Struct, forbid_unknown_fields=True):
    sheet: Name | None = None
    anchor: tuple[Coordinate, Coordinate] | None = None
    frame_size: tuple[Side, Side] | None = None
    fps: Fps = 15
    initial: Name | None = None
    clips: dict[Name, Any] = {}
    states: dict[Name, Any] = {}


def read_character_file(path: Path) -> CharacterFile:
    return convert(read_toml(path), CharacterFile)


def tables(group: str, data: dict[str, Any], kind: type[T]) -> dict[str, T]:
    """Convert each named table by itself, so that a complaint can name it."""
    converted = {}
    for name, table in data.items():
        with at(f"[{group}.{name}]"):
            converted[name] = convert(table, kind)
    return converted
