"""Open whatever a person may give or drop, and point out what looks wrong in it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ...files import LoadError, at
from ..art import Cell, parse_character_file
from ..character import Character
from ..loading import from_file, load_character
from .draft import some
from .gathering import root_of
from .grid import axes, strip_size
from .guess import guess

USUAL_FILE = "character.toml"


class Opened(NamedTuple):
    character: Character
    doubts: Sequence[str] = ()  # about what was guessed


def open_art(*paths: Path) -> Opened:
    """A character file, or sheets, images and folders. With none, our knight. Writes nothing."""
    if not paths:
        return Opened(load_character())
    if written := character_file(paths):
        return Opened(load_character(written))
    folder = root_of([path.resolve() for path in paths])
    draft = guess(paths, folder)
    with at(folder):
        file = parse_character_file(draft.text())
        art = from_file(file, folder, draft.art.afresh(file.colour_key), [*paths])
    clips = {name: art.clips[name] for name in draft.clips}  # less the sheet's, by their old names
    return Opened(replace(art, clips=clips), [*dict.fromkeys(draft.doubts)])


def character_file(paths: Sequence[Path]) -> Path | None:
    """One among these, or the usual one in this folder: what a person wrote beats a guess."""
    written = [path for path in paths if path.suffix.lower() == ".toml" and not path.is_dir()]
    if written[1:]:
        raise LoadError(f"{some(path.name for path in written)}: give one character file at a time")
    if len(paths) == 1 and (paths[0] / USUAL_FILE).is_file():
        return paths[0] / USUAL_FILE
    return written[0] if written else None


def oddities(character: Character) -> Iterator[str]:
    """What loads, but is seldom meant."""
    for name, clip in character.clips.items():
        cells = [[frame.cell for frame in way.frames] for way in clip.drawn]
        if size := _uncut(cells[0][0]):
            yield f'"{name}" looks like several frames in one; try frame_size = {list(size)}'
        blank = sorted({index for way in cells for index, c in enumerate(way) if c.is_blank()})
        if blank:
            yield (
                f'"{name}" has blank frames, {some(map(str, blank))};'
                " to leave them out, give it a row, or frames = { from = 0, to = ... }"
            )


def _uncut(cell: Cell) -> tuple[int, int] | None:
    if cell.size != cell.pixels.get_abs_parent().get_size():
        return None
    across, down = axes(cell.pixels)
    size = strip_size(across, down)
    return None if size == cell.size else size
