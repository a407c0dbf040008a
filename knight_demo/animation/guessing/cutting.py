"""Decide how each image is cut: not at all, as a strip, or as a grid of moves or of directions."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from math import prod
from pathlib import Path

from msgspec.structs import replace

from ...files import LoadError
from ..art import Grid
from .draft import Draft, Keys, some
from .figure import height
from .grid import Axis, Size, axes, square_size, usual_size
from .naming import Piece
from .rows import ends_in_caption, name_rows
from .views import Rows, views_in
from .words import GAITS, direction_in, move_of, split, unnumbered

VOTERS = 6  # images that decide the usual frame size
ENOUGH_PIXELS = 48_000_000  # beyond these, only clips that the knight can use are taken
NO_GRID = (
    "{}, which no even grid fits; if it holds several frames, set frame_size,"
    " and spacing or margin for any gaps between or around them"
)
MANY_SHEETS = "{}, packed as sheets of their own; a character has one sheet, so pack them together"


class Cutter:
    """Gives each piece the keys that choose its frames."""

    def __init__(self, draft: Draft, folder: Path) -> None:
        self.draft, self.folder, self.art = draft, folder, draft.art
        self._axes = cache(lambda file: axes(draft.art.image(file)))

    def cut(self, pieces: Sequence[Piece]) -> list[Piece]:
        """The pieces come with the idle and the gaits first."""
        pieces = [one for piece in self._affordable(pieces) for one in self._unravelled(piece)]
        pieces = self._without_twins(pieces)
        stills = [piece for piece in pieces if self._is_still(piece.files)]
        sizes = self._frame_sizes(stills)
        grids = {p: self.art.cut(p.files[0], Grid(size)) for p, size in sizes.items()}
        named = any(move_of(piece.label) in ("idle", *GAITS) for piece in pieces)
        views = self._views([grid for p, grid in grids.items() if not p.direction], named)
        if not (named or views) and (grid := next((p for p in grids if grids[p][1:]), None)):
            self._leave_out([piece for piece in pieces if piece is not grid], "beside the grid")
            self._doubt_grids([grid] if self._is_crowded(grid, sizes[grid]) else [])
            return self._by_row(grid, grids[grid], sizes[grid])

        cut = {sizes[piece] for piece, grid in grids.items() if grid[1:] or grid[0][1:]}
        self._doubt_grids(
            [p for p in stills if self._is_crowded(p, sizes[p])] if named or cut else stills[:1]
        )
        if named:
            pieces = self._without_strays(pieces, grids, views)
        grids = {piece: grid for piece, grid in grids.items() if sizes[piece] in cut}
        return [replace(piece, keys=self._keys(piece, grids.get(piece), views)) for piece in pieces]

    def _affordable(self, pieces: Sequence[Piece]) -> list[Piece]:
        kept, pixels = [], 0
        for piece in pieces:
            if move_of(piece.label) or pixels < ENOUGH_PIXELS:
                kept.append(piece)
                [cells] = self.art.cut(piece.files[0], Grid())
                pixels += prod(cells[0].size) * len(cells) * len(piece.files)
        self._leave_out([piece for piece in pieces if piece not in kept], "to save memory")
        return kept

    def _unravelled(self, piece: Piece) -> Iterator[Piece]:
        """Numbered files are frames, unless they are strips or animations: Attack1, Attack2."""
        if not piece.files[1:]:
            yield from self._tagged_views(piece) or [piece]
            return
        if any(map(self._is_one_frame, (piece.files[:1], piece.files[-1:]))):
            yield piece
            return
        for file in piece.files:
            label = piece.label + split(file.stem)[-1:]
            yield replace(piece, place=(*piece.place[:-1], file.stem), files=[file], label=label)

    def _tagged_views(self, piece: Piece) -> list[Piece]:
        """An Aseprite file of one move may have a tag for each direction."""
        views = [
            replace(piece, direction=way, keys={"frames": {"from": tag.first, "to": tag.last}})
            for tag in self.art.animation(piece.files[0]).tags
            if (way := direction_in(split(tag.name), upright=True))
        ]
        return views if any(view.direction in ("left", "right") for view in views) else []

    def _without_twins(self, pieces: Sequence[Piece]) -> list[Piece]:
        firsts: dict[object, Piece] = {}
        twins = [
            p for p in pieces if firsts.setdefault((p.label or p.place, p.direction), p) is not p
        ]
        self._leave_out(twins, "as second copies of their clips")
        return [*firsts.values()]

    def _without_strays(
        self, pieces: Sequence[Piece], grids: dict[Piece, Rows], views: Keys
    ) -> list[Piece]:
        """A pack also has icons, covers, enlarged previews, and one grid of everything."""
        shapes = {p: grids.get(p) or self.art.cut(p.files[0], Grid()) for p in pieces}
        first = shapes[pieces[0]]
        usual, tall, wrapped = first[0][0].size, height(first[0][:1]), first[1:] and first[0][1:]
        kept, strays, previews = list[Piece](), list[Piece](), list[Piece]()
        for piece, grid in shapes.items():
            alike = all(0.6 < a / b < 1.6 for a, b in zip(grid[0][0].size, usual, strict=True))
            one_move = views or wrapped or len(grid) == 1 or len(grid[0]) == 1
            if not move_of(piece.label):
                (kept if alike and one_move else strays).append(piece)
            else:
                enlarged = not alike and height(grid[0][:1]) > 2.5 * tall
                (previews if enlarged else kept).append(piece)
        self._leave_out(strays, "with no move's name and another shape")
        self._leave_out(previews, "as drawn at a larger scale")
        return kept

    def _is_still(self, files: Sequence[Path]) -> bool:
        return len(files) == 1 and len(self.art.cut(files[0], Grid())[0]) == 1

    def _is_one_frame(self, files: Sequence[Path]) -> bool:
        return self._is_still(files) and all(a.own_size == a.length for a in self._axes(files[0]))

    def _frame_sizes(self, stills: Sequence[Piece]) -> dict[Piece, Size]:
        pairs = {piece: self._axes(piece.files[0]) for piece in stills}
        if not pairs:
            return {}
        voters = [pairs[piece] for piece in stills if move_of(piece.label)] or [pairs[stills[0]]]
        wide, high = (usual_size(axis) for axis in zip(*voters[:VOTERS], strict=True))
        return {p: self._size(p, *pair, (wide, high)) for p, pair in pairs.items()}

    def _size(self, piece: Piece, across: Axis, down: Axis, usual: Size) -> Size:
        wide, high = across.size(usual[0]), down.size(usual[1])
        if wide == across.length and (square := square_size(across, down)):
            self.draft.doubts.append(f"frame_size, since {piece.title} has no gaps to tell it by")
            return square
        return wide, high

    def _is_crowded(self, piece: Piece, size: Size) -> bool:
        across, down = self._axes(piece.files[0])
        return across.drawings(size[0]) > 1 or down.drawings(size[1]) > 1

    def _doubt_grids(self, pieces: Sequence[Piece]) -> None:
        packed = [piece for piece in pieces if piece.files[0].with_suffix(".json").is_file()]
        for doubt, these in (
            (MANY_SHEETS, packed),
            (NO_GRID, [p for p in pieces if p not in packed]),
        ):
            if these:
                self.draft.doubts.append(doubt.format(some(piece.title for piece in these)))

    def _views(self, grids: Sequence[Rows], named: bool) -> Keys:
        """The directions, if the grids have a row or a column for each."""
        for grid in grids[: 2 if named else 1]:
            gait = grids[1] if named and grids[1:] and grid is grids[0] else None
            if keys := views_in(grid, gait):
                kind = keys["directions_in"]
                self.draft.doubts.append(f"directions, whose order is read from the {kind}")
                return keys
        return {}

    def _keys(self, piece: Piece, grid: Rows | None, views: Keys) -> Keys:
        keys: Keys = {"images": self._typed(piece.files)} | piece.keys
        if not grid:
            return keys
        keys["frame_size"] = grid[0][0].size
        in_rows = views.get("directions_in") == "rows"
        if views and len(grid if in_rows else grid[0]) == len(views["directions"]):
            if in_rows and move_of(piece.label) != "death" and ends_in_caption(grid[0]):
                keys["frames"] = {"from": 0, "to": len(grid[0]) - 2}
            return keys | ({"directions": views["directions"]} if in_rows else views)
        cells = [cell for row in grid for cell in row]
        last = next((i for i in reversed(range(len(cells))) if not cells[i].is_blank()), 0)
        return keys if last == len(cells) - 1 else keys | {"frames": {"from": 0, "to": last}}

    def _by_row(self, piece: Piece, grid: Rows, size: Size) -> list[Piece]:
        self.draft.doubts.append("the clips' names, which only come from how each row looks")
        keys = {"images": self._typed(piece.files), "frame_size": size}
        return [
            replace(piece, label=split(name), keys=keys | {"row": row})
            for row, name in name_rows(grid).items()
        ]

    def _typed(self, files: Sequence[Path]) -> str | list[str]:
        """The shortest way to name just these."""
        if not files[1:]:
            return relative(files[0], self.folder)
        folder = files[0].parent
        start = unnumbered(files[0].stem)
        for path in (folder, folder / f"{start}*", folder / f"{start}[0-9]*"):
            with suppress(LoadError):  # a name may have a pattern's marks in it
                if self.art.folders.find(path) == files:
                    return relative(path, self.folder)
        return [relative(file, self.folder) for file in files]

    def _leave_out(self, pieces: Sequence[Piece], why: str) -> None:
        if pieces:
            self.draft.remarks.append(
                f"Left out, {why}: {some(p.title or p.files[0].name for p in pieces)}"
            )


def relative(path: Path, folder: Path) -> str:
    """As a character file in this folder names it. Another drive has no relative path."""
    return Path(os.path.relpath(path, folder) if path.anchor == folder.anchor else path).as_posix()
