"""The animator as a pygame sprite."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec
import pygame

from .animator import Animator, parse
from .character import Character

Coordinate = Annotated[float, msgspec.Meta(ge=-1e9, le=1e9)]


class Placement(msgspec.Struct):
    """What a sprite adds to its animator's snapshot."""

    position: tuple[Coordinate, Coordinate]
    facing_left: bool


class AnimatedSprite(Animator, pygame.sprite.Sprite):
    """Move it by `position`, where its anchor stands. `image` is shared: copy it to change it."""

    __slots__ = ("image",)  # a plain attribute is quicker to draw than Sprite's property
    image: pygame.Surface

    def __init__(
        self,
        character: Character,
        position: Sequence[float] | pygame.Vector2 = (0, 0),
        *groups: "pygame.sprite.AbstractGroup[Any]",
        scale: int = 1,
        playback_speed: float = 1.0,
    ) -> None:
        if not isinstance(character, Character):
            raise TypeError(f"give the result of load_character(), not {character!r}")
        self._position = pygame.Vector2(position)
        self._look = 1  # the scale, negative while facing left
        Animator.__init__(self, character, playback_speed)
        self.scale = scale
        pygame.sprite.Sprite.__init__(self, *groups)

    @property
    def position(self) -> pygame.Vector2:
        return self._position

    @position.setter
    def position(self, position: Sequence[float] | pygame.Vector2) -> None:
        self._position = pygame.Vector2(position)

    @property
    def rect(self) -> pygame.Rect:
        """Where `image` goes: a new rectangle each time, derived from `position`."""
        return self._box.move(self._position // 1)

    @rect.setter
    def rect(self, rect: pygame.Rect) -> None:
        self._position += pygame.Vector2(rect.topleft) - self.rect.topleft

    @property
    def facing_left(self) -> bool:
        return self._look < 0

    @facing_left.setter
    def facing_left(self, left: bool) -> None:
        if bool(left) != (self._look < 0):
            self._look = -self._look
            self._show()

    @property
    def scale(self) -> int:
        return abs(self._look)

    @scale.setter
    def scale(self, scale: int) -> None:
        if not isinstance(scale, int) or scale < 1:
            raise ValueError(f"scale must be a whole number from 1 up, not {scale!r}")
        self._look = -scale if self.facing_left else scale
        self._show()

    @property
    def move_speed(self) -> float:
        """Pixels a second at which this state's feet do not slide, at this scale and speed."""
        return self.playing.move_speed * self.scale * self.playback_speed

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"position": [*self._position], "facing_left": self.facing_left}

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        placement = parse(snapshot, Placement)
        super().restore(snapshot)
        self.position, self.facing_left = placement.position, placement.facing_left

    def _show(self) -> None:
        self.image, self._box = self.playing.clip.frames[self.frame][self._look]
