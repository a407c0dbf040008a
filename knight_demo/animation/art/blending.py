"""Lay pixels over pixels as a paint program does, where both may be half clear."""

from functools import cache

import pygame

Pixels = bytes | bytearray  # red, green, blue and alpha, row by row


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.pixels = bytearray(4 * size[0] * size[1])
        self.image = pygame.image.frombuffer(self.pixels, size, "RGBA")
        self._soft: pygame.Rect | None = None  # around all that may be half clear

    def draw(self, pixels: Pixels, size: tuple[int, int], corner: tuple[int, int]) -> None:
        """A blit takes what lies below for opaque, unless it is wholly clear."""
        image = pygame.image.frombuffer(pixels, size, "RGBA")
        if not pixels[3::4].translate(None, b"\0\xff"):
            self.image.blit(image, corner)
            return
        area = image.get_rect(topleft=corner).clip(self.image.get_rect())
        if not self._soft or not (both := area.clip(self._soft)):
            self.image.blit(image, corner)
        else:
            above = image.subsurface(both.move(-corner[0], -corner[1]))
            mixed = _mixed(above, self.image.subsurface(both))
            self.image.blit(image, corner)
            self.image.fill((0, 0, 0, 0), both)
            self.image.blit(mixed, both)
        self._soft = area.union(self._soft or area)


def faded(pixels: Pixels, opacity: int) -> Pixels:
    if opacity == 255:
        return pixels
    pixels = bytearray(pixels)
    pixels[3::4] = pixels[3::4].translate(_fading(opacity))
    return pixels


def _mixed(above: pygame.Surface, below: pygame.Surface) -> pygame.Surface:
    """Blit with the share that the upper pixel has of the two, then put the true alpha back."""
    size = above.get_size()
    upper, lower = (bytearray(pygame.image.tobytes(image, "RGBA")) for image in (above, below))
    pairs = bytearray(len(upper) // 2)
    pairs[0::2], pairs[1::2] = upper[3::4], lower[3::4]
    shares, alphas = _tables()
    keys = memoryview(pairs).cast("H")
    upper[3::4] = bytes(map(shares.__getitem__, keys))
    mixed = pygame.image.frombuffer(lower, size, "RGBA")
    mixed.blit(pygame.image.frombuffer(upper, size, "RGBA"), (0, 0))
    lower[3::4] = bytes(map(alphas.__getitem__, keys))
    return mixed


@cache
def _tables() -> tuple[bytes, bytes]:
    alphas = [s + d - s * d / 255 for d in range(256) for s in range(256)]
    shares = (round(255 * (i % 256) / (alpha or 1)) for i, alpha in enumerate(alphas))
    return bytes(shares), bytes(map(round, alphas))


@cache
def _fading(opacity: int) -> bytes:
    return bytes(round(alpha * opacity / 255) for alpha in range(256))
