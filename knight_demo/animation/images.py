"""Find and load PNG files, and cut them into cells."""

import glob
import re
import struct
from dataclasses import dataclass
from pathlib import Path

import pygame

from .files import LoadError, at

MAX_SIDE = 32_768
MAX_IMAGE_PIXELS = 8192 * 8192
MAX_PIXELS = 4 * MAX_IMAGE_PIXELS  # in one character's images and frames together
MAX_FRAMES = 50_000

PNG_HEADER = struct.Struct(">16sII")
PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


@dataclass(frozen=True, slots=True, eq=False)
class Cell:
    """One frame as the artist saved it."""

    pixels: pygame.Surface
    size: tuple[int, int]  # before any trimming
    offset: tuple[int, int] = (0, 0)  # of the pixels within that
    seconds: float | None = None


class Album:
    """One character's images, each decoded once, and the tally that keeps it within limits."""

    def __init__(self) -> None:
        self._images: dict[Path, pygame.Surface] = {}
        self._frames = self._pixels = 0

    def count(self, *, frames: int = 0, pixels: int = 0) -> None:
        """Call before doing the work, so that a refusal is quick."""
        self._frames += frames
        self._pixels += pixels
        if self._frames > MAX_FRAMES:
            raise LoadError(f"the character is over the limit of {MAX_FRAMES:,} frames")
        if self._pixels > MAX_PIXELS:
            raise LoadError(f"the character is over the limit of {MAX_PIXELS:,} pixels")

    def image(self, path: Path) -> pygame.Surface:
        if path not in self._images:
            with at(path.name):
                self._images[path] = self._load(path)
        return self._images[path]

    def cut(self, path: Path, frame_size: tuple[int, int] | None) -> list[Cell]:
        """A strip or a grid, row by row. With no frame size the image is one frame."""
        image = self.image(path)
        width, height = image.get_size()
        w, h = size = frame_size or (width, height)
        if width % w or height % h:
            raise LoadError(
                f"{path.name} is {width}x{height}, which {w}x{h} frames do not divide;"
                " correct frame_size"
            )
        self.count(frames=width // w * (height // h), pixels=width * height)
        corners = ((x, y) for y in range(0, height, h) for x in range(0, width, w))
        return [Cell(image.subsurface(corner, size), size) for corner in corners]

    def _load(self, path: Path) -> pygame.Surface:
        with path.open("rb") as file:
            start, w, h = PNG_HEADER.unpack(file.read(PNG_HEADER.size).ljust(PNG_HEADER.size))
        if start != PNG_START:
            raise LoadError("this is not a PNG image; export it as PNG")
        if max(w, h) > MAX_SIDE or w * h > MAX_IMAGE_PIXELS:
            raise LoadError(
                f"{w}x{h} is over the limit of {MAX_SIDE:,} pixels a side"
                f" and {MAX_IMAGE_PIXELS:,} in all"
            )
        self.count(pixels=w * h)
        try:
            saved = pygame.image.load(path)
        except pygame.error as error:
            raise LoadError(f"the image is damaged ({error}); export it again") from None
        # One blit gives any PNG the usual pixel format, and unlike convert_alpha needs no window.
        image = pygame.Surface((w, h), pygame.SRCALPHA)
        image.blit(saved, (0, 0))
        return image


def locate(folder: Path, name: str) -> Path:
    """A path as typed on any system."""
    return folder / name.replace("\\", "/")


def find_images(folder: Path, name: str) -> list[Path]:
    """The file of this name, the PNG files in the folder of this name, or a glob's matches."""
    path = locate(folder, name)
    if path.is_file():
        return [path]
    if path.is_dir():
        found = [file for file in path.iterdir() if file.suffix.lower() == ".png"]
    else:
        pattern = locate(Path(), name).as_posix()
        found = [folder / match for match in glob.glob(pattern, root_dir=folder)]  # noqa: PTH207
    found = [file for file in found if not file.name.startswith(".")]  # macOS leaves "._a.png"
    if not found:
        raise LoadError(f'no image "{name}" in {folder}; paths start at the character file')
    return sorted(found, key=_natural)


def _natural(path: Path) -> tuple[list[str | int], Path]:
    parts = re.split(r"([0-9]+)", str(path.with_suffix("")).casefold())
    return [int(part) if i % 2 else part for i, part in enumerate(parts)], path
