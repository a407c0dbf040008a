"""Lay pixels over pixels as a paint program does, where both may be half clear."""

from functools import cache
from itertools import chain

import pygame
from pygame import Mask, Rect, Surface

Pixels = bytes | bytearray  # red, green, blue and alpha, row by row


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.pixels = bytearray(4 * size[0] * size[1])
        self.image = pygame.image.frombuffer(self.pixels, size, "RGBA")

    def draw(self, pixels: Pixels, size: tuple[int, int], corner: tuple[int, int]) -> None:
        """A blit is right but where both pixels are half clear: it takes the lower for opaque."""
        image = pygame.image.frombuffer(pixels, size, "RGBA")
        area = image.get_rect(topleft=corner).clip(self.image.get_rect())
        if not area:
            return
        above = image.subsurface(area.move(-corner[0], -corner[1]))
        below = self.image.subsurface(area)
        if both := _both_half_clear(above, below):
            mixed = _mixed(above.subsurface(both), below.subsurface(both))
            below.blit(above, (0, 0))
            below.fill((0, 0, 0, 0), both)
            below.blit(mixed, both)
        else:
            below.blit(above, (0, 0))


def faded(pixels: Pixels, opacity: int) -> Pixels:
    if opacity == 255:
        return pixels
    pixels = bytearray(pixels)
    pixels[3::4] = pixels[3::4].translate(_fading(opacity))
    return pixels


def _both_half_clear(above: Surface, below: Surface) -> Rect | None:
    """A rectangle around every such pixel."""
    upper = _half_clear(above)
    if not upper.count():
        return None
    both = upper.overlap_mask(_half_clear(below), (0, 0))
    return both.to_surface(unsetcolor=(0, 0, 0, 0)).get_bounding_rect() if both.count() else None


def _half_clear(image: Surface) -> Mask:
    mask = pygame.mask.from_surface(image, threshold=0)
    mask.erase(pygame.mask.from_surface(image, threshold=254), (0, 0))
    return mask


def _mixed(above: Surface, below: Surface) -> Surface:
    """Blit with the upper pixel's share of the two, then put the true alpha back."""
    size = above.get_size()
    upper, lower = (bytearray(pygame.image.tobytes(image, "RGBA")) for image in (above, below))
    blends = bytes(chain.from_iterable(map(_blend, upper[3::4], lower[3::4])))
    upper[3::4] = blends[0::2]
    mixed = pygame.image.frombuffer(lower, size, "RGBA")
    mixed.blit(pygame.image.frombuffer(upper, size, "RGBA"), (0, 0))
    lower[3::4] = blends[1::2]
    return mixed


@cache
def _blend(upper: int, lower: int) -> tuple[int, int]:
    """For two alphas: the upper one's share of the colour, and the alpha of both."""
    alpha = upper + lower - round(upper * lower / 255)
    return round(255 * upper / (alpha or 1)), alpha


@cache
def _fading(opacity: int) -> bytes:
    return bytes(round(alpha * opacity / 255) for alpha in range(256))
