"""Load each of a character's images once, and cut it into cells."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from ...files import LoadError, at, read_bytes
from .cells import CLEAR, Cell, with_alpha
from .finding import Folders
from .limits import DAMAGED, MAX_IMAGE_MB, Tally
from .png import read_png
from .timeline import FrameTag

ASEPRITE = b"\xe0\xa5"  # after the file's length


class Grid(NamedTuple):
    frame_size: tuple[int, int] | None = None
    margin: int = 0
    spacing: int = 0


class Animation(NamedTuple):
    """What an image file holds. A still has one cell, and only Aseprite's files have tags."""

    cells: list[Cell]
    tags: list[FrameTag]


class ArtCache(Tally):
    """One character's art, each piece made once, and the tally that keeps it within limits."""

    def __init__(self, colour_key: tuple[int, int, int] | None = None) -> None:
        super().__init__()
        self.files: list[Path] = []  # every one read
        self.folders = Folders(self)
        self._colour_key = colour_key
        self._inherited: dict[Path, Animation] = {}  # decoded, but not yet counted
        self._animations: dict[Path, Animation] = {}
        self._cuts: dict[tuple[Path, Grid], list[list[Cell]]] = {}

    def afresh(self, colour_key: tuple[int, int, int] | None) -> "ArtCache":
        """A cache to load the same art again, which takes over what this one has decoded."""
        heir = ArtCache(colour_key)
        heir._inherited = self._inherited | self._animations
        return heir

    def animation(self, path: Path) -> Animation:
        if path not in self._animations:
            self.files.append(path)
            with _refusing_damage():
                if path in self._inherited:
                    cells, tags = self._inherited.pop(path)
                    self.count_image(*cells[0].size, len(cells))
                else:
                    cells, tags = self._read(read_bytes(path, MAX_IMAGE_MB))
                if self._colour_key:
                    cells = [_keyed(cell, self._colour_key) for cell in cells]
            self._animations[path] = Animation(cells, tags)
        return self._animations[path]

    def image(self, path: Path) -> pygame.Surface:
        """A still, or an animation's first frame."""
        with at(path.name):
            return self.animation(path).cells[0].pixels

    def cut(self, path: Path, grid: Grid) -> list[list[Cell]]:
        """The rows of a strip or a grid. An animation's frames lie side by side."""
        if (path, grid) not in self._cuts:
            size = self.image(path).get_size()
            cells = self.animation(path).cells
            if grid.frame_size in (None, size) and not grid.margin:
                self._cuts[path, grid] = [cells]
            else:
                self._cuts[path, grid] = self._rows(cells, *_lines(path, size, grid))
        return self._cuts[path, grid]

    def _read(self, data: bytes) -> Animation:
        """By how the file starts. Most games use PNG alone, so other readers are imported late."""
        if data[4:6] == ASEPRITE:  # first, since its length may spell "BM"
            from .aseprite import read_aseprite

            return Animation(*read_aseprite(data, self))
        if data.startswith(b"\x89PNG"):
            return Animation(read_png(data, self), [])
        if data.startswith(b"GIF8"):
            from .gif import read_gif

            return Animation(read_gif(data, self), [])
        if data.startswith(b"BM"):
            from .bmp import read_bmp

            return Animation(read_bmp(data, self), [])
        if data.startswith(b"version https://git-lfs"):
            raise LoadError("this is only a pointer to the image; fetch it with `git lfs pull`")
        raise LoadError("this is not a PNG, GIF, BMP or Aseprite image; export it as PNG")

    def _rows(
        self, cells: list[Cell], size: tuple[int, int], lefts: range, tops: range
    ) -> list[list[Cell]]:
        self.count("frames", len(cells) * len(lefts) * len(tops))
        return [
            [
                Cell(cell.pixels.subsurface((x, y), size), size, seconds=cell.seconds)
                for cell in cells
                for x in lefts
            ]
            for y in tops
        ]


def _lines(path: Path, size: tuple[int, int], grid: Grid) -> tuple[tuple[int, int], range, range]:
    """The size of a grid's cells, and where its columns and rows start."""
    (width, height), (_, margin, spacing) = size, grid
    if not grid.frame_size:
        raise LoadError("margin is for a grid; add frame_size")
    w, h = grid.frame_size
    lefts = range(margin, width - w + 1, w + spacing)
    tops = range(margin, height - h + 1, h + spacing)
    # Spaced sheets end in any amount of slack, so only a plain grid must come out even.
    if not (lefts and tops) or (not (margin or spacing) and (width % w or height % h)):
        raise LoadError(
            f"{path.name} is {width}x{height}, which {w}x{h} frames do not divide;"
            " correct frame_size, margin or spacing"
        )
    return (w, h), lefts, tops


def _keyed(cell: Cell, colour: tuple[int, int, int]) -> Cell:
    image = with_alpha(cell.pixels)
    with pygame.PixelArray(image) as pixels:
        pixels.replace(colour, CLEAR)
    return replace(cell, pixels=image)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """The readers take a file at its word, and run off the end of one that is cut short."""
    try:
        yield
    except (struct.error, IndexError):
        raise LoadError(DAMAGED) from None
    except pygame.error:  # every size has been checked, so only memory can fail a new surface
        raise MemoryError from None
