"""Lay pixels over pixels as a paint program does, where both may be half clear."""

from functools import cache
from operator import getitem

import pygame
from pygame import Mask, Rect, Surface

Pixels = bytes | bytearray  # red, green, blue and alpha, row by row
BYTES = bytes(range(256))


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.pixels = bytearray(4 * size[0] * size[1])
        self.image = pygame.image.frombuffer(self.pixels, size, "RGBA")
        self._drawn = Rect(0, 0, 0, 0)  # around all that is on it

    def draw(self, pixels: Pixels, size: tuple[int, int], corner: tuple[int, int]) -> None:
        """A blit is right but where both pixels are half clear: it takes the lower for opaque."""
        image = pygame.image.frombuffer(pixels, size, "RGBA")
        area = image.get_rect(topleft=corner).clip(self.image.get_rect())
        if not area:
            return
        above = image.subsurface(area.move(-corner[0], -corner[1]))
        below = self.image.subsurface(area)
        if area.colliderect(self._drawn) and (both := _both_half_clear(above, below)):
            mixed = _mixed(above.subsurface(both), below.subsurface(both))
            if both.size != area.size:
                below.blit(above, (0, 0))
            below.fill((0, 0, 0, 0), both)
            below.blit(mixed, both)
        else:
            below.blit(above, (0, 0))
        self._drawn = area.union(self._drawn or area)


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
    if 2 * both.count() > above.width * above.height:  # no smaller one is worth finding
        return above.get_rect()
    return both.to_surface(unsetcolor=(0, 0, 0, 0)).get_bounding_rect() if both.count() else None


def _half_clear(image: Surface) -> Mask:
    mask = pygame.mask.from_surface(image, threshold=0)
    mask.erase(pygame.mask.from_surface(image, threshold=254), (0, 0))
    return mask


def _mixed(above: Surface, below: Surface) -> Surface:
    """Blit with the upper pixel's share of the two, then put the true alpha back."""
    size = above.get_size()
    upper, lower = (bytearray(pygame.image.tobytes(image, "RGBA")) for image in (above, below))
    upper[3::4], alphas = _look_up(upper[3::4], lower[3::4])
    mixed = pygame.image.frombuffer(lower, size, "RGBA")
    mixed.blit(pygame.image.frombuffer(upper, size, "RGBA"), (0, 0))
    lower[3::4] = alphas
    return mixed


def _look_up(upper: Pixels, lower: Pixels) -> tuple[bytes, bytes]:
    """For these alphas over those, the upper's share of each pixel, and the pixel's alpha."""
    uppers, lowers = _values(upper), _values(lower)
    over = {alpha: _over(alpha) for alpha in uppers}
    if len(uppers) * len(lowers) > 256:
        both = b"".join(map(getitem, map(over.__getitem__, upper), lower))
        return both[::2], both[1::2]
    # Pixel art has few alphas, so one byte can number each pair, and `translate` is far quicker.
    rows = upper.translate(bytes.maketrans(uppers, BYTES[:: len(lowers)][: len(uppers)]))
    columns = lower.translate(bytes.maketrans(lowers, BYTES[: len(lowers)]))
    pairs = (int.from_bytes(rows) + int.from_bytes(columns)).to_bytes(len(rows))  # none carries
    table = b"".join(over[a][b] for a in uppers for b in lowers).ljust(512)
    return pairs.translate(table[::2]), pairs.translate(table[1::2])


def _values(data: Pixels) -> bytes:
    """Those that occur, in order."""
    return BYTES.translate(None, BYTES.translate(None, data))


@cache
def _over(upper: int) -> list[bytes]:
    """For this alpha over each other one: its share of the colour, and the alpha of the two."""
    alphas = (upper + lower - round(upper * lower / 255) for lower in range(256))
    return [bytes([round(255 * upper / (alpha or 1)), alpha]) for alpha in alphas]


@cache
def _fading(opacity: int) -> bytes:
    return bytes(round(alpha * opacity / 255) for alpha in range(256))
