"""Find and load PNG files, and cut them into cells."""

import fnmatch
import re
import struct
import zlib
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import pygame
from msgspec import Struct

from ...files import LoadError, at, read_bytes
from ...fsm import unknown

MAX_PNG_MB = 64
MAX_SIDE = 32_768
MAX_IMAGE_PIXELS = 8192 * 8192
LIMITS = {  # for one character
    "pixels in images": 2 * MAX_IMAGE_PIXELS,
    "pixels in frames": 2 * MAX_IMAGE_PIXELS,
    "frames": 50_000,
    "frames in tags": 50_000,
    "frames in clips": 50_000,
    "boxes": 500_000,  # counting one for each frame that it is on
    "tags": 1000,
    "clips": 1000,
    "states": 1000,
    "interrupts": 100,  # every state has an edge to each
}

PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
DAMAGED = "the image is damaged; export it again"
PICTURE_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")


class Cell(Struct, frozen=True):
    """One frame as the artist saved it."""

    pixels: pygame.Surface
    size: tuple[int, int]  # before any trimming
    offset: tuple[int, int] = (0, 0)  # of the pixels within that
    seconds: float | None = None
    rotated: bool = False  # stored a quarter turn clockwise
    boxes: tuple[tuple[str, tuple[int, int, int, int]], ...] = ()  # by name, in the untrimmed frame

    def is_blank(self) -> bool:
        return not self.trimmed()[1]

    def trimmed(self) -> tuple[pygame.Surface, pygame.Rect]:
        """What is drawn, and where it lies in the untrimmed frame."""
        # A blit gives any PNG the quickest format, and unlike convert_alpha needs no window.
        image = pygame.Surface(self.pixels.get_size(), pygame.SRCALPHA)
        image.blit(self.pixels, (0, 0))
        if self.rotated:
            image = pygame.transform.rotate(image, 90)
        drawn = image.get_bounding_rect()
        return image.subsurface(drawn).copy(), drawn.move(self.offset)


class ArtCache:
    """One character's art, each piece made once, and the tally that keeps it within limits."""

    def __init__(self) -> None:
        self.files: list[Path] = []  # every one read
        self._tally: Counter[str] = Counter()
        self._folders: dict[Path, dict[str, list[Path]]] = {}
        self._found: dict[Path, list[Path]] = {}
        self._images: dict[Path, pygame.Surface] = {}
        self._cuts: dict[tuple[Path, tuple[int, int]], list[list[Cell]]] = {}

    def count(self, what: str, more: int) -> None:
        """Call before doing the work, so that a refusal is quick."""
        self._tally[what] += more
        check_limit(what, self._tally[what])

    def find(self, path: Path) -> list[Path]:
        """This file, the PNG files in this folder, or those that match this name in any case."""
        if path.is_file():
            return [path]
        if path not in self._found:
            folder, pattern = (path, "*") if path.is_dir() else (path.parent, path.name)
            if not folder.is_dir():
                raise LoadError(
                    f'no folder "{folder}"; paths start at the character file,'
                    " and only their last part may be a pattern"
                )
            names = self._folders.get(folder) or self._folders.setdefault(folder, _pngs(folder))
            matches = fnmatch.filter(names, pattern.lower())
            if not matches:
                known = (files[0].name for files in names.values())
                where = f"in {folder}, " if folder.parts else ""
                raise LoadError(where + unknown("image", pattern, known))
            self._found[path] = sorted((p for name in matches for p in names[name]), key=_natural)
        return self._found[path]

    def image(self, path: Path) -> pygame.Surface:
        if path not in self._images:
            self.files.append(path)
            with at(path.name):
                self._images[path] = self._decode(read_bytes(path, MAX_PNG_MB))
        return self._images[path]

    def cut(self, path: Path, frame_size: tuple[int, int] | None) -> list[list[Cell]]:
        """The rows of a strip or a grid. With no frame size the image is one frame."""
        image = self.image(path)
        width, height = image.get_size()
        w, h = size = frame_size or (width, height)
        if width % w or height % h:
            raise LoadError(
                f"{path.name} is {width}x{height}, which {w}x{h} frames do not divide;"
                " correct frame_size"
            )
        if (path, size) not in self._cuts:
            self.count("frames", width // w * (height // h))
            self._cuts[path, size] = [
                [Cell(image.subsurface((x, y), size), size) for x in range(0, width, w)]
                for y in range(0, height, h)
            ]
        return self._cuts[path, size]

    def _decode(self, png: bytes) -> pygame.Surface:
        if not png.startswith(PNG_START) or len(png) < len(PNG_START) + 8:
            raise LoadError("this is not a PNG image; export it as PNG")
        w, h = struct.unpack_from(">II", png, len(PNG_START))
        if max(w, h) > MAX_SIDE or w * h > MAX_IMAGE_PIXELS:
            raise LoadError(
                f"{w}x{h} is over the limit of {MAX_SIDE:,} pixels a side"
                f" and {MAX_IMAGE_PIXELS:,} in all; export it smaller"
            )
        self.count("pixels in images", w * h)
        picture = BytesIO(b"".join([png[:8], *_picture_chunks(png)]))
        try:
            return pygame.image.load(picture, "png")
        except pygame.error:
            raise LoadError(DAMAGED) from None


def check_limit(what: str, amount: int) -> None:
    if amount > LIMITS[what]:
        raise LoadError(f"the character is over the limit of {LIMITS[what]:,} {what}; split it up")


def locate(folder: Path, name: str) -> Path:
    """A path as typed on any system."""
    return folder / name.replace("\\", "/")


def _picture_chunks(png: bytes) -> Iterator[bytes]:
    """The decoder would unpack comments however large, and complain of damage on stderr."""
    start, kind = 8, b""
    while kind != b"IEND":
        end = start + 12 + int.from_bytes(png[start : start + 4])
        chunk, kind, start = png[start:end], png[start + 4 : start + 8], end
        if end > len(png):
            raise LoadError(DAMAGED)
        if kind in PICTURE_CHUNKS:
            if zlib.crc32(chunk[4:-4]) != int.from_bytes(chunk[-4:]):
                raise LoadError(DAMAGED)
            yield chunk


def _pngs(folder: Path) -> dict[str, list[Path]]:
    """By name in lower case."""
    found: dict[str, list[Path]] = {}
    for file in sorted(folder.iterdir()):
        if file.suffix.lower() == ".png" and not file.name.startswith("."):  # macOS: "._a.png"
            found.setdefault(file.name.lower(), []).append(file)
    return found


def _natural(path: Path) -> list[str | int]:
    parts = re.split(r"([0-9]+)", path.stem.lower())
    return [int(part) if i % 2 else part for i, part in enumerate(parts)]
