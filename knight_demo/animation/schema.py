"""The keys of a character file."""

from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

from msgspec import Meta, Struct

from .files import LoadError, at, check_name, convert, read_toml
from .images import MAX_SIDE

Fps = Annotated[float, Meta(ge=0.001, le=1000)]
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Coordinate = Annotated[int, Meta(ge=-MAX_SIDE, le=MAX_SIDE)]
Index = Annotated[int, Meta(ge=0, le=2**31)]
Name = Annotated[str, Meta(min_length=1)]

T = TypeVar("T", bound="Table")


class Table(Struct, forbid_unknown_fields=True):
    EXAMPLES: ClassVar = {  # the cure for a value of the wrong kind
        "sheet": '"hero.json"',
        "anchor": "[55, 80]",
        "frame_size": "[120, 80]",
        "fps": "15",
        "initial": '"idle"',
        "images": '["run.png"]',
        "tag": '"Run"',
        "frames": "[0, 1, 2]",
        "events": "{ hit = [1] }",
        "clip": '"idle"',
        "loop": "true",
        "move_speed": "120",
        "interruptible": "true",
        "interrupt": "true",
        "to": '["idle"]',
    }


class ClipTable(Table):
    images: Name | list[Name] = []
    tag: Name | None = None
    frames: Annotated[list[Index], Meta(min_length=1)] | None = None
    frame_size: tuple[Side, Side] | None = None
    anchor: tuple[Coordinate, Coordinate] | None = None
    fps: Fps | None = None
    events: dict[str, list[Index]] = {}


class StateTable(Table):
    clip: Name | None = None
    loop: bool = False
    move_speed: Annotated[float, Meta(ge=-100_000, le=100_000)] = 0
    interruptible: bool = False
    interrupt: bool = False
    to: list[str] = []


class CharacterFile(Table):
    sheet: Name | None = None
    anchor: tuple[Coordinate, Coordinate] | None = None
    frame_size: tuple[Side, Side] | None = None
    fps: Fps = 15
    initial: Name | None = None
    clips: dict[str, Any] = {}
    states: dict[str, Any] = {}


def read_character_file(path: Path) -> CharacterFile:
    return convert(read_toml(path), CharacterFile)


def tables(group: str, data: dict[str, Any], kind: type[T]) -> dict[str, T]:
    """Convert each named table by itself, so that a complaint can name it."""
    converted = {}
    for name, table in data.items():
        with at(f"[{group}.{name}]"):
            check_name(name)
            for key in ("sheet", "initial"):
                if isinstance(table, dict) and key in table:
                    raise LoadError(f"{key} belongs to the whole file; move it above every [table]")
            converted[name] = convert(table, kind)
    return converted
