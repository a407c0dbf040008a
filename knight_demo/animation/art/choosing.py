"""Which cells of the art a clip's table means."""

from functools import cached_property
from math import prod
from pathlib import Path

from ...files import LoadError, at
from ...fsm import unknown
from .cache import ArtCache, Grid
from .cells import Cell, Sheet
from .character_file import CharacterFile, ClipTable, Span
from .finding import Names
from .limits import check_limit


class Chooser:
    """Finds the cells for the clips of one character file."""

    def __init__(self, file: CharacterFile, sheet: Sheet, folder: Path, art: ArtCache) -> None:
        self.file, self.sheet, self.folder, self.art = file, sheet, folder, art
        self._blank: dict[Cell, bool] = {}

    def cells(self, name: str, table: ClipTable) -> list[Cell]:
        """In playing order."""
        given = [key for key in ("images", "tag", "names") if getattr(table, key)]
        if len(given) > 1:
            raise LoadError(f"give {given[0]} or {given[1]}, not both")
        cells = self._from_images(table) if table.images else self._from_sheet(name, table)
        with at("frames"):
            return _chosen(cells, table.frames) if table.frames else cells

    def _from_images(self, table: ClipTable) -> list[Cell]:
        grid = Grid(
            table.frame_size or self.file.frame_size,
            self.file.margin if table.margin is None else table.margin,
            self.file.spacing if table.spacing is None else table.spacing,
        )
        cells: list[Cell] = []
        for image in _listed(table.images):
            for path in self.art.folders.find(self.art.folders.locate(self.folder, image)):
                cells += self._line(self.art.cut(path, grid), table, path)
                check_limit("frames in clips", len(cells))
        return cells

    def _line(self, rows: list[list[Cell]], table: ClipTable, path: Path) -> list[Cell]:
        """The whole grid, or a row or column less the blank cells at its end, or one cell."""
        if table.row is not None:
            rows = [rows[_within("row", table.row, len(rows), path)]]
        if table.column is not None:
            column = _within("column", table.column, len(rows[0]), path)
            rows = [[row[column]] for row in rows]
        cells = [cell for row in rows for cell in row]
        if table.row is None and table.column is None:
            return cells
        while cells and self._is_blank(cells[-1]):
            cells.pop()
        if not cells:
            line = f"row {table.row}" if table.column is None else f"column {table.column}"
            raise LoadError(f"{line} of {path.name} is blank; they count from 0")
        return cells

    def _is_blank(self, cell: Cell) -> bool:
        if cell not in self._blank:
            self.art.count("pixels in frames", prod(cell.size))
            self._blank[cell] = cell.is_blank()
        return self._blank[cell]

    def _from_sheet(self, name: str, table: ClipTable) -> list[Cell]:
        tags = self.sheet.tags
        if not tags:
            raise LoadError('it has no art; add images = ["..."], or name a sheet at the top')
        for key in ("frame_size", "margin", "spacing", "row", "column"):
            if getattr(table, key) is not None:
                raise LoadError(
                    f"{key} cuts images, and this clip comes from the sheet; take it out"
                )
        if table.names:
            with at("names"):
                return self._named(_listed(table.names))
        if (tag := table.tag or name) not in tags:
            raise LoadError(f"it has no images, and the sheet has {unknown('tag', tag, tags)}")
        return (table.frames and tags[tag].plain) or tags[tag].cells

    def _named(self, patterns: list[str]) -> list[Cell]:
        named, cells = self.sheet.named, []
        for pattern in patterns:
            if pattern in named:
                cells.append(named[pattern])
            elif found := self._names.matching(pattern) or self._names.matching(f"{pattern}.???"):
                cells += [named[name] for name in found]
            else:
                raise LoadError(f"the sheet has {unknown('frame', pattern, named)}")
            check_limit("frames in clips", len(cells))
        return cells

    @cached_property
    def _names(self) -> Names:
        return Names(self.sheet.named, self.art)


def check_frames(frames: list[int], length: int) -> None:
    if frames and max(frames) >= length:
        raise LoadError(f"no frame {max(frames)}; they count from 0 to {length - 1}")


def _within(kind: str, index: int, count: int, path: Path) -> int:
    if index >= count:
        raise LoadError(
            f"{path.name} has no {kind} {index}, only 0 to {count - 1};"
            f" correct frame_size, {kind} or directions"
        )
    return index


def _listed(names: str | list[str]) -> list[str]:
    return [names] if isinstance(names, str) else names


def _chosen(cells: list[Cell], frames: list[int] | Span) -> list[Cell]:
    if isinstance(frames, list):
        check_frames(frames, len(cells))
        return [cells[index] for index in frames]
    first, last = frames.first, len(cells) - 1 if frames.last is None else frames.last
    check_frames([first, last], len(cells))
    return cells[first : last + 1] if first <= last else cells[last : first + 1][::-1]
