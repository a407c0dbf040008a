"""Read the JSON that Aseprite and TexturePacker export."""

from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, NamedTuple

import pygame
from msgspec import Meta, Struct, field

from ...files import LoadError, at, check_name, convert, read_json
from ...fsm import unknown
from .images import MAX_SIDE, ArtCache, Cell

Length = Annotated[int, Meta(ge=0, le=MAX_SIDE)]
Offset = Annotated[int, Meta(ge=-MAX_SIDE, le=MAX_SIDE)]
Count = Annotated[int, Meta(ge=0, le=2**31)]

PICTURES = (".png", ".gif", ".ase", ".aseprite")
DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")


class Size(Struct):
    w: Length
    h: Length


class Area(Size):
    x: Length
    y: Length


class Corner(Struct):
    x: Offset = 0
    y: Offset = 0


class Entry(Struct, rename="camel"):
    frame: Area
    filename: str = ""
    rotated: bool = False
    sprite_source_size: Corner = field(default_factory=Corner)
    source_size: Size | None = None
    duration: Annotated[float, Meta(ge=1, le=3_600_000)] | None = None  # milliseconds


class FrameTag(Struct):
    name: str
    first: Count = field(name="from")
    last: Count = field(name="to")
    direction: str = "forward"
    repeat: Count = 0


class About(Struct, rename="camel"):
    image: str = ""
    frame_tags: list[FrameTag] = []


class Export(Struct):
    frames: dict[str, Any] | list[Any]
    meta: About = field(default_factory=About)
    animations: dict[str, Annotated[list[str], Meta(min_length=1)]] = {}


class Tag(NamedTuple):
    """A tag's cells in playing order."""

    cells: list[Cell]
    loop: bool = True


def read_sheet(path: Path, art: ArtCache) -> dict[str, Tag]:
    """Each tag or animation by name; with neither, the whole sheet as "default"."""
    art.files.append(path)
    if path.suffix.lower() in PICTURES:
        raise LoadError("this is an image; a sheet is the .json file exported with it")
    data = read_json(path)
    if not isinstance(data, dict) or not data.get("frames"):
        raise LoadError('it lists no "frames"; export the sheet as JSON, in hash or array form')
    export = convert(data, Export, strict=False)  # Aseprite writes "repeat": "2"
    art.count("frames", len(export.frames))
    art.count("tags", len(export.meta.frame_tags) + len(export.animations))
    image = art.image(_image_path(path, export.meta.image))
    cells, named = [], {}
    listed = export.frames.items() if isinstance(export.frames, dict) else enumerate(export.frames)
    for key, data in listed:
        with at(f"frame {key}"):
            entry = convert(data, Entry, strict=False)
            cells.append(_cell(entry, image))
        named[entry.filename or str(key)] = cells[-1]

    tags = {}
    for tag in export.meta.frame_tags:
        with at(f'tag "{tag.name}"'):
            check_name(tag.name)
            if tag.name in tags:
                raise LoadError("two tags have this name; rename one")
            tags[tag.name] = Tag(_played(tag, cells, art), loop=not tag.repeat)
    for name, members in export.animations.items():
        with at(f'animation "{name}"'):
            check_name(name)
            art.count("frames in tags", len(members))
            for member in members:
                if member not in named:
                    raise LoadError(f'no frame "{member}"; export the sheet again')
            tags[name] = Tag([named[member] for member in members])
    return tags or {"default": Tag(cells)}


def _image_path(sheet: Path, recorded: str) -> Path:
    """Exports record a folder on the artist's machine, so only the base name counts."""
    stem = sheet.stem.removesuffix(".aseprite").removesuffix(".ase")
    names = [PureWindowsPath(recorded).name, f"{sheet.stem}.png", f"{stem}.png"]
    paths = [sheet.parent / name for name in names if name]
    for path in paths:
        if path.is_file():
            return path
    raise LoadError(f'no image "{paths[0].name}"; put it beside the sheet')


def _cell(entry: Entry, image: pygame.Surface) -> Cell:
    box, corner, size = entry.frame, entry.sprite_source_size, entry.source_size or entry.frame
    area = pygame.Rect((box.x, box.y), (box.h, box.w) if entry.rotated else (box.w, box.h))
    width, height = image.get_size()
    if area.right > width or area.bottom > height:
        raise LoadError(f"it lies outside the {width}x{height} image; export both again")
    return Cell(
        image.subsurface(area),
        (size.w, size.h),
        (corner.x, corner.y),
        entry.duration and entry.duration / 1000,
        entry.rotated,
    )


def _played(tag: FrameTag, cells: list[Cell], art: ArtCache) -> list[Cell]:
    if tag.direction not in DIRECTIONS:
        raise LoadError(unknown("direction", tag.direction, DIRECTIONS))
    if not tag.first <= tag.last < len(cells):
        raise LoadError(
            f"it spans frames {tag.first} to {tag.last}, but the sheet has 0 to {len(cells) - 1};"
            " export every frame"
        )
    span = cells[tag.first : tag.last + 1][:: -1 if tag.direction.endswith("reverse") else 1]
    if tag.direction.startswith("pingpong") and len(span) > 1:
        cycle = span + span[-2:0:-1]
        length = tag.repeat * (len(span) - 1) + 1  # each direction is one play
    else:
        cycle, length = span, tag.repeat * len(span)
    length = length if tag.repeat else len(cycle)
    art.count("frames in tags", length)
    return [cycle[i % len(cycle)] for i in range(length)]
