"""The keys of a character file."""

from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, TypeVar, get_args

from msgspec import Meta, Struct, field

from ...files import MAX_TOML_MB, LoadError, at, check_name, convert, parse_toml, read_text
from .limits import MAX_SIDE

Fps = Annotated[float, Meta(ge=0.001, le=1000)]
Milliseconds = Annotated[float, Meta(ge=1, le=3_600_000)]
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Coordinate = Annotated[int, Meta(ge=-MAX_SIDE, le=MAX_SIDE)]
Index = Annotated[int, Meta(ge=0, le=2**31)]
Gap = Annotated[int, Meta(ge=0, le=MAX_SIDE)]
Level = Annotated[int, Meta(ge=0, le=255)]
Name = Annotated[str, Meta(min_length=1)]
Box = tuple[Coordinate, Coordinate, Side, Side]
Direction = Literal["right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"]
DIRECTIONS: tuple[str, ...] = get_args(Direction)

T = TypeVar("T", bound="Table")


class Table(Struct, forbid_unknown_fields=True):
    EXAMPLES: ClassVar = {  # the cure for a value of the wrong kind
        "sheet": '"hero.json"',
        "anchor": "[55, 80]",
        "frame_size": "[120, 80]",
        "fps": "15",
        "initial": '"idle"',
        "buffer": "0.15",
        "faces": '"left"',
        "scale": "0.25",
        "directions": '["down", "up", "left", "right"]',
        "directions_in": '"columns"',
        "images": '["run.png"]',
        "tag": '"Run"',
        "names": '"walk*"',
        "colour_key": "[255, 0, 255]",
        "margin": "1",
        "spacing": "1",
        "row": "1",
        "column": "1",
        "frames": "[0, 1, 2] or { from = 8, to = 15 }",
        "durations": "[80, 80, 240]",
        "events": "{ hit = [1] }",
        "boxes": "{ hurt = [48, 40, 16, 40], hit = { 2 = [70, 30, 44, 34] } }",
        "clip": '"idle"',
        "loop": "true",
        "move_speed": "120",
        "interruptible": "true",
        "interrupt": "true",
        "action": "true",
        "to": '["idle"]',
        "cancel": "{ roll = { from = 4, to = 6 } }",
        "redirect": '{ attack1 = "attack2" }',
        **dict.fromkeys(DIRECTIONS, '{ images = "walk_back.png" }'),
    }


class Span(Table):
    """Frames from one to another, both included."""

    first: Index = field(default=0, name="from")
    last: Index | None = field(default=None, name="to")


class ClipTable(Table):
    images: Name | list[Name] = []
    tag: Name | None = None
    names: Name | list[Name] = []
    row: Index | None = None
    column: Index | None = None
    frames: Annotated[list[Index], Meta(min_length=1)] | Span | None = None
    frame_size: tuple[Side, Side] | None = None
    margin: Gap | None = None
    spacing: Gap | None = None
    anchor: tuple[Coordinate, Coordinate] | None = None
    fps: Fps | None = None
    durations: list[Milliseconds] | None = None
    events: dict[str, list[Index]] = {}
    boxes: dict[str, Box | dict[Index, Box]] = {}
    directions: list[Direction] | None = None
    directions_in: Literal["rows", "columns"] | None = None
    # Any of the keys above, for one direction.
    right: dict[str, Any] | None = None
    down_right: dict[str, Any] | None = None
    down: dict[str, Any] | None = None
    down_left: dict[str, Any] | None = None
    left: dict[str, Any] | None = None
    up_left: dict[str, Any] | None = None
    up: dict[str, Any] | None = None
    up_right: dict[str, Any] | None = None


class StateTable(Table):
    clip: Name | None = None
    loop: bool = False
    move_speed: Annotated[float, Meta(ge=-100_000, le=100_000)] = 0
    interruptible: bool = False
    interrupt: bool = False
    action: bool | None = None
    to: str | list[str] = []
    cancel: dict[str, Span] = {}
    redirect: dict[str, str] = {}
    data: Any = {}


class CharacterFile(Table):
    EXAMPLES: ClassVar = Table.EXAMPLES | {
        "boxes": "{ hurt = [48, 40, 16, 40] }, and put boxes by frame in their clip"
    }

    sheet: Name | None = None
    anchor: tuple[Coordinate, Coordinate] | None = None
    frame_size: tuple[Side, Side] | None = None
    margin: Gap = 0
    spacing: Gap = 0
    colour_key: tuple[Level, Level, Level] | None = None
    fps: Fps = 15
    initial: Name | None = None
    buffer: Annotated[float, Meta(ge=0, le=3600)] | None = None
    faces: Literal["left", "right"] = "right"
    scale: Annotated[float, Meta(ge=0.001, le=100)] = 1
    directions: list[Direction] | None = None
    directions_in: Literal["rows", "columns"] = "rows"
    boxes: dict[str, Box] = {}
    clips: dict[str, Any] = {}
    states: dict[str, Any] = {}


def read_character_file(path: Path) -> CharacterFile:
    return parse_character_file(read_text(path, MAX_TOML_MB))


def parse_character_file(text: str) -> CharacterFile:
    return convert(parse_toml(text), CharacterFile)


def tables(group: str, data: dict[str, Any], kind: type[T]) -> dict[str, T]:
    """Convert each named table by itself, so that a complaint can name it."""
    converted = {}
    for name, table in data.items():
        with at(f"[{group}.{name}]"):
            check_name(name)
            for key in ("sheet", "initial", "buffer", "faces", "scale", "colour_key"):
                if isinstance(table, dict) and key in table:
                    raise LoadError(f"{key} belongs to the whole file; move it above every [table]")
            converted[name] = convert(table, kind)
    return converted
