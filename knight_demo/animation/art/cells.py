"""What every format is read into: cells, and tags that play them."""

from collections.abc import Mapping
from io import BytesIO

import pygame
from msgspec import Struct

from ...files import LoadError
from .limits import DAMAGED

Box = tuple[int, int, int, int]
CLEAR = (0, 0, 0, 0)


class Cell(Struct, frozen=True):
    """One frame as the artist saved it."""

    pixels: pygame.Surface
    size: tuple[int, int]  # before any trimming
    offset: tuple[int, int] = (0, 0)  # of the pixels within that
    seconds: float | None = None
    rotated: bool = False  # stored a quarter turn clockwise
    boxes: tuple[tuple[str, Box], ...] = ()  # by name, in the untrimmed frame

    def is_blank(self) -> bool:
        return not self.trimmed()[1]

    def trimmed(self) -> tuple[pygame.Surface, pygame.Rect]:
        """What is drawn, and where it lies in the untrimmed frame."""
        has_alpha = self.pixels.get_masks()[3]  # then only what is drawn need be converted
        image = self.pixels if has_alpha else with_alpha(self.pixels)
        if self.rotated:
            image = pygame.transform.rotate(image, 90)
        drawn = image.get_bounding_rect()
        return with_alpha(image.subsurface(drawn)), drawn.move(self.offset)


class Tag(Struct, frozen=True):
    cells: list[Cell]  # in playing order
    loop: bool = True
    plain: list[Cell] | None = None  # without the repeats of the tags inside it, if it has any


class Sheet(Struct, frozen=True):
    tags: Mapping[str, Tag] = {}
    named: Mapping[str, Cell] = {}  # the frames that have names


def with_alpha(image: pygame.Surface) -> pygame.Surface:
    """A copy in the quickest format. Unlike `convert_alpha`, this needs no window."""
    copy = pygame.Surface(image.get_size(), pygame.SRCALPHA)
    copy.blit(image, (0, 0))
    return copy


def decode(data: bytes, kind: str) -> pygame.Surface:
    """A picture whose size has been checked."""
    try:
        return pygame.image.load(BytesIO(data), kind)
    except pygame.error as error:
        if "mem" in str(error).lower():  # "Out of memory", or one decoder's "outofmem"
            raise MemoryError from None
        raise LoadError(DAMAGED) from None


def cut_out(image: pygame.Surface, area: Box) -> pygame.Surface:
    """The part of its image that a sheet points to."""
    (x, y, w, h), (width, height) = area, image.get_size()
    if x + w > width or y + h > height:
        raise LoadError(f"it lies outside the {width}x{height} image; export both again")
    return image.subsurface(area)
