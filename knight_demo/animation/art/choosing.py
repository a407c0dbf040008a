"""Which cells of the art a clip's table means."""

from collections.abc import Mapping
from pathlib import Path

from ...files import LoadError, at
from ...fsm import unknown
from .character_file import CharacterFile, ClipTable
from .images import ArtCache, Cell, check_limit, locate
from .json_sheet import Tag


def cells_of(
    name: str,
    table: ClipTable,
    file: CharacterFile,
    tags: Mapping[str, Tag],
    folder: Path,
    art: ArtCache,
) -> list[Cell]:
    """In playing order."""
    if table.images and table.tag:
        raise LoadError("give images or tag, not both")
    cells = _from_images(table, file, folder, art) if table.images else _from_tag(name, table, tags)
    if table.frames:
        with at("frames"):
            check_frames(table.frames, len(cells))
        cells = [cells[index] for index in table.frames]
    return cells


def check_frames(frames: list[int], length: int) -> None:
    if frames and max(frames) >= length:
        raise LoadError(f"no frame {max(frames)}; they count from 0 to {length - 1}")


def _from_images(table: ClipTable, file: CharacterFile, folder: Path, art: ArtCache) -> list[Cell]:
    cells: list[Cell] = []
    for image in [table.images] if isinstance(table.images, str) else table.images:
        for path in art.find(locate(folder, image)):
            rows = art.cut(path, table.frame_size or file.frame_size)
            cells += _picked(rows, table, path)
            check_limit("frames in clips", len(cells))
    return cells


def _picked(rows: list[list[Cell]], table: ClipTable, path: Path) -> list[Cell]:
    """The whole grid, or one row or column less the blank cells at its end."""
    if table.row is not None and table.column is not None:
        raise LoadError("give row or column, not both")
    if table.row is not None:
        kind, index, count = "row", table.row, len(rows)
    elif table.column is not None:
        kind, index, count = "column", table.column, len(rows[0])
    else:
        return [cell for row in rows for cell in row]
    if index >= count:
        raise LoadError(
            f"{path.name} has no {kind} {index}, only 0 to {count - 1};"
            f" correct frame_size, {kind} or directions"
        )
    cells = list(rows[index]) if kind == "row" else [row[index] for row in rows]
    while cells and cells[-1].is_blank():
        cells.pop()
    if not cells:
        raise LoadError(f"{kind} {index} of {path.name} is blank; they count from 0")
    return cells


def _from_tag(name: str, table: ClipTable, tags: Mapping[str, Tag]) -> list[Cell]:
    if not tags:
        raise LoadError('it has no art; add images = ["..."], or name a sheet at the top')
    for key in ("frame_size", "row", "column"):
        if getattr(table, key) is not None:
            raise LoadError(f"{key} cuts images, and this clip comes from the sheet; take it out")
    if (tag := table.tag or name) not in tags:
        raise LoadError(f"it has no images, and the sheet has {unknown('tag', tag, tags)}")
    return tags[tag].cells
