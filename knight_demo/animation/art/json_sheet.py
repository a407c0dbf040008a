"""Read the JSON that Aseprite and TexturePacker export, Phaser's form too."""

from pathlib import Path
from typing import Annotated, Any

import pygame
from msgspec import Meta, Struct, field

from ...files import LoadError, at, check_name, convert, parse_json, read_text
from .atlas import Fraction, Length, runs
from .cache import ArtCache
from .cells import Cell, Sheet, Tag, cut_out
from .export_order import timeline_numbers
from .timeline import Count, FrameTag, Slices, play_tags, with_slices

Frames = list[tuple[str, Cell]]  # by name, in file order


class Area(Struct):
    x: Length
    y: Length
    w: Length
    h: Length


class Bounds(Struct):
    x: Fraction = 0
    y: Fraction = 0
    w: Fraction = 0
    h: Fraction = 0

    def rounded(self) -> tuple[int, int, int, int]:
        return round(self.x), round(self.y), max(round(self.w), 0), max(round(self.h), 0)


class Entry(Struct, rename="camel"):
    frame: Area
    filename: str = ""
    rotated: bool = False
    sprite_source_size: Bounds = field(default_factory=Bounds)
    source_size: Bounds = field(default_factory=Bounds)
    duration: Annotated[float, Meta(ge=1, le=3_600_000)] | None = None  # milliseconds


class SliceKey(Struct):
    frame: Count
    bounds: Bounds


class Slice(Struct):
    name: str
    keys: list[SliceKey] = []


class About(Struct, rename="camel"):
    app: Any = ""
    image: str = ""
    frame_tags: list[FrameTag] = []
    slices: list[Slice] = []


class Texture(Struct):
    frames: dict[str, Any] | list[Any] = []
    image: str = ""


class Export(Struct):
    frames: dict[str, Any] | list[Any] | None = None
    textures: list[Texture] = []  # Phaser's form, which may span several images
    meta: About = field(default_factory=About)
    animations: dict[str, Annotated[list[str], Meta(min_length=1)]] = {}


def read_json_sheet(path: Path, art: ArtCache) -> Sheet:
    export = _export(read_text(path))
    meta = export.meta
    textures = [Texture(export.frames, meta.image)] if export.frames else export.textures
    if not any(texture.frames for texture in textures):
        raise LoadError('it lists no "frames"; export the sheet as JSON, in hash or array form')
    art.count("frames", sum(len(texture.frames) for texture in textures))
    art.count("tags", len(meta.frame_tags) + len(export.animations))
    frames: Frames = []
    for texture in filter(lambda texture: texture.frames, textures):
        image = art.image(art.folders.beside(path, texture.image, or_its_own=len(textures) == 1))
        frames += _frames(texture, image)

    by_aseprite = "aseprite" in str(meta.app) or frames[0][0].endswith((".ase", ".aseprite"))
    frames, tags = _on_timeline(frames, meta, by_aseprite, art)
    named = {name or str(index): cell for index, (name, cell) in enumerate(frames)}
    for name, members in export.animations.items():
        with at(f'animation "{name}"'):
            check_name(name)
            art.count("frames in tags", len(members))
            for member in members:
                if member not in named:
                    raise LoadError(f'no frame "{member}"; export the sheet again')
            tags[name] = Tag([named[member] for member in members])
    if not tags:
        tags = runs(frames, path.stem)
        if by_aseprite and len(tags) == 2:  # one timeline, which is in order as it is
            tags = {"default": tags["default"]}
    return Sheet(tags, named)


def _export(text: str) -> Export:
    data = parse_json(text)
    if not isinstance(data, dict):
        return Export()
    if isinstance(data.get("frames"), dict) and text.count('"frame"') > len(data["frames"]):
        import json  # only now, since it is slow to import

        data = json.loads(text, object_pairs_hook=_keeping_repeats)
    return convert(data, Export, strict=False)  # Aseprite writes "repeat": "2"


def _keeping_repeats(pairs: list[tuple[str, Any]]) -> object:
    """A hash of frames may repeat a name, and a table would keep only the last."""
    table = dict(pairs)
    if len(table) < len(pairs) and all(isinstance(v, dict) and "frame" in v for _, v in pairs):
        return [entry | {"filename": name} for name, entry in pairs]
    return table


def _frames(texture: Texture, image: pygame.Surface) -> Frames:
    frames, listed = [], texture.frames
    for key, data in listed.items() if isinstance(listed, dict) else enumerate(listed):
        with at(f"frame {key}"):
            entry = convert(data, Entry, strict=False)
            name = entry.filename or (key if isinstance(key, str) else "")
            frames.append((name, _cell(entry, image)))
    return frames


def _cell(entry: Entry, image: pygame.Surface) -> Cell:
    area, (x, y, w, h) = entry.frame, entry.sprite_source_size.rounded()
    # Inner Padding grows the frame on every side, and nothing else.
    padding, odd = divmod(area.w - w, 2)
    if not (w and h and padding > 0 and not odd and area.h - h == 2 * padding):
        padding, w, h = 0, area.w, area.h
    stored = (h, w) if entry.rotated else (w, h)
    *_, width, height = entry.source_size.rounded()
    return Cell(
        cut_out(image, (area.x + padding, area.y + padding, *stored)),
        (width or w, height or h),
        (x, y),
        entry.duration and entry.duration / 1000,
        entry.rotated,
    )


def _on_timeline(
    frames: Frames, meta: About, by_aseprite: bool, art: ArtCache
) -> tuple[Frames, dict[str, Tag]]:
    """The frames with their slices, and the tags."""
    if not (meta.frame_tags or meta.slices):
        return frames, {}
    names, tags = [name for name, _ in frames], meta.frame_tags
    try:
        numbers = timeline_numbers(names, tags) if by_aseprite else range(len(names))
    except LoadError:
        if tags:
            raise
        return frames, {}  # which still play in file order
    slices: Slices = [
        (each.name, {key.frame: key.bounds.rounded() for key in each.keys}) for each in meta.slices
    ]
    cells: dict[int, Cell] = {}
    for number, (_, cell) in zip(numbers, frames, strict=True):
        if not _alike(cells.setdefault(number, cell), cell, art):  # Split Tags repeats a frame
            raise LoadError(f"it has two pictures of frame {number}; export one file to a sheet")
    timeline = with_slices(cells, slices, art)
    if all(" #" in name for name in names):  # an export of one tag still lists them all
        tags = [tag for tag in tags if tag.first in timeline or tag.last in timeline] or tags
    frames = [(name, timeline[number]) for name, number in zip(names, numbers, strict=True)]
    return frames, play_tags(tags, timeline, art)


def _alike(one: Cell, other: Cell, art: ArtCache) -> bool:
    if one is other:
        return True
    art.count("pixels in layers", sum(c.pixels.width * c.pixels.height for c in (one, other)))
    return pygame.image.tobytes(one.pixels, "RGBA") == pygame.image.tobytes(other.pixels, "RGBA")
