"""A character file's `[clips]`: pictures, timing, events and boxes, for each direction."""

from itertools import accumulate
from math import prod
from pathlib import Path

from msgspec.structs import replace
from pygame import Rect

from ..files import LoadError, at, check_name
from .art import (
    ArtCache,
    Cell,
    CharacterFile,
    Chooser,
    ClipTable,
    Sheet,
    by_direction,
    check_frames,
    check_limit,
    tables,
)
from .clip import Clip
from .frames import Frame


class ClipMaker:
    def __init__(self, file: CharacterFile, sheet: Sheet, folder: Path, art: ArtCache) -> None:
        self.file, self.tags, self.art = file, sheet.tags, art
        self.chooser = Chooser(file, sheet, folder, art)
        self.frames: dict[tuple[Cell, tuple[int, int]], Frame] = {}  # clips may share cells

    def clips(self) -> dict[str, Clip]:
        """One for each of the sheet's tags, and one for each table."""
        wanted = {name: ClipTable() for name in self.tags}
        wanted |= tables("clips", self.file.clips, ClipTable)
        if not wanted:
            raise LoadError('it has no art; add [clips.idle] with images = "...", or name a sheet')
        check_limit("clips", len(wanted))
        clips = {}
        for name, table in wanted.items():
            with at(f"[clips.{name}]"):
                first, *others = self._each_direction(name, table)
                clips[name] = replace(first, others=tuple(others))
        return clips

    def _each_direction(self, name: str, table: ClipTable) -> list[Clip]:
        ways = by_direction(table, self.file)
        if len(ways) == 1:
            return [self._clip(name, ways[direction], direction) for direction in ways]
        clips = []
        for direction, one_way in ways.items():
            with at(direction):
                clips.append(self._clip(name, one_way, direction))
        return clips

    def _clip(self, name: str, table: ClipTable, direction: str | None) -> Clip:
        cells = self.chooser.cells(name, table)
        self.art.count("frames in clips", len(cells))
        self.art.count("boxes", sum(len(cell.boxes) for cell in cells))
        frames = tuple(self._frame(cell, table.anchor or self.file.anchor) for cell in cells)
        ends = tuple(accumulate(self._seconds(table, cells)))
        boxes = self._boxes(table, frames)
        return Clip(name, frames, ends, _events(table, len(cells)), boxes, direction)

    def _frame(self, cell: Cell, anchor: tuple[int, int] | None) -> Frame:
        anchor = anchor or (cell.size[0] // 2, cell.size[1])
        if (cell, anchor) not in self.frames:
            self.art.count("pixels in frames", prod(cell.pixels.get_size()))
            self.frames[cell, anchor] = Frame(cell, anchor)
        return self.frames[cell, anchor]

    def _seconds(self, table: ClipTable, cells: list[Cell]) -> list[float]:
        if table.durations is not None:
            if len(table.durations) != len(cells):
                raise LoadError(
                    f"durations: there are {len(table.durations)} for {len(cells)} frames;"
                    " give one for each frame as it plays"
                )
            return [milliseconds / 1000 for milliseconds in table.durations]
        if table.fps:
            return [1 / table.fps] * len(cells)
        return [cell.seconds or 1 / self.file.fps for cell in cells]

    def _boxes(self, table: ClipTable, frames: tuple[Frame, ...]) -> dict[str, dict[int, Rect]]:
        """The art's own, unless the file, or above that the clip, has one of the same name."""
        boxes: dict[str, dict[int, tuple[int, int, int, int]]] = {}
        for index, frame in enumerate(frames):
            for name, box in frame.cell.boxes:
                boxes.setdefault(name, {})[index] = box
        for name, written in (self.file.boxes | table.boxes).items():
            with at(f"boxes.{name}"):
                check_name(name)
                if isinstance(written, dict):
                    check_frames(list(written), len(frames))
                    boxes[name] = written
                else:
                    boxes[name] = dict.fromkeys(range(len(frames)), written)
                self.art.count("boxes", len(boxes[name]))
        return {
            name: {index: frames[index].from_anchor(box) for index, box in by_frame.items()}
            for name, by_frame in boxes.items()
        }


def _events(table: ClipTable, length: int) -> dict[int, tuple[str, ...]]:
    events: dict[int, list[str]] = {}
    for event, frames in table.events.items():
        with at(f"events.{event}"):
            check_name(event)
            check_frames(frames, length)
        for frame in set(frames):
            events.setdefault(frame, []).append(event)
    return {frame: tuple(events[frame]) for frame in sorted(events)}
