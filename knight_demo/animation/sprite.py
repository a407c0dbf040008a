"""The animator as a pygame sprite: a picture in a place."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import Any, NoReturn

import pygame
from pygame import Rect, Vector2

from ..fsm import ChartError, unknown
from .attributes import Attributes
from .character import Character
from .frames import scaled
from .snapshots import parse, resume, save

MAX_ENLARGED_SIDE = 16_384  # pixels


class AnimatedSprite(Attributes, pygame.sprite.Sprite):
    """Move it by `position`, where its anchor stands, or by `rect`. `image` is shared."""

    # A plain attribute is quicker to draw than Sprite's `image` property.
    __slots__ = (
        *("image", "_scale", "_looks", "_box"),
        *("_position", "_rect", "_placed_at", "_placed_rect"),
    )
    image: pygame.Surface

    def __init__(
        self,
        character: Character,
        position: Sequence[float] | Vector2 = (0, 0),
        *groups: "pygame.sprite.AbstractGroup[Any]",
        scale: float = 1,
        playback_speed: float = 1.0,
    ) -> None:
        if not isinstance(character, Character):
            raise TypeError(f"give the result of load_character(), not {character!r}")
        self._position, self._placed_at = Vector2(position), Vector2(position)
        self._rect, self._placed_rect = Rect(), Rect()
        self._scale, self._looks = _checked(scale, character), character.looks(scale)
        super().__init__(character)
        self.playback_speed = playback_speed
        self.add(*groups)
        if isinstance(self, pygame.sprite.DirtySprite):
            self.dirty = 2  # always, since it animates

    # Both `position` and `rect` can be changed in place, so each look at one catches up with both.

    @property
    def position(self) -> Vector2:
        if self._rect != self._placed_rect:
            self._place()
        return self._position

    @position.setter
    def position(self, position: Sequence[float] | Vector2) -> None:
        self._position = Vector2(position)
        self._rect.update(self._placed_rect)

    @property
    def rect(self) -> Rect:
        """Where `image` goes. Moving it moves the sprite; its size follows the frame."""
        if self._position != self._placed_at or self._rect != self._placed_rect:
            self._place()
        return self._rect

    @rect.setter
    def rect(self, rect: Rect) -> None:
        corner = Rect(rect).topleft
        self.rect.topleft = corner

    def _place(self) -> None:
        rect, placed = self._rect, self._placed_rect
        if rect != placed and rect.size == placed.size:
            self._position += (rect.x - placed.x, rect.y - placed.y)
        self._placed_at = +self._position  # a copy, and far quicker than copy()
        self._placed_rect = self._box.move(self._position // 1)
        rect.update(self._placed_rect)

    def _show(self) -> None:
        playhead = self._walker.playhead
        self.image, self._box = self._looks(playhead.clip.frames[playhead.frame])
        self._place()

    @property
    def scale(self) -> float:
        return self._scale

    @scale.setter
    def scale(self, scale: float) -> None:
        self._scale, self._looks = _checked(scale, self.character), self.character.looks(scale)
        self._show()

    @property
    def move_speed(self) -> float:
        """Pixels a second at which this state's feet do not slide, at this scale and speed."""
        return self._walker.playing.move_speed * self._scale * self._playback_speed

    def frame_box(self, name: str) -> Rect | None:
        """This frame's box of that name, in the world; None on a frame that has none."""
        if name not in self.character.boxes:
            raise ChartError(unknown("box", name, sorted(self.character.boxes)))
        box = self._walker.playhead.clip.boxes.get(name, {}).get(self._walker.playhead.frame)
        if box is None:
            return None
        return scaled(box, self._scale * self.character.scale).move(self.position // 1)

    # Saving

    def snapshot(self) -> dict[str, Any]:
        """Plain data, ready for JSON."""
        return save(self._walker) | {
            "position": list(self.position),
            "scale": self._scale,
            "playback_speed": self._playback_speed,
        }

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """Carry on from a snapshot. No callback runs, and a bad one changes nothing."""
        saved = parse(snapshot, self.character)
        try:
            scale = _checked(saved.scale or self._scale, self.character)
        except ValueError as error:
            raise ChartError(f"stale snapshot: {error}") from None
        resume(self._walker, saved)
        self.position, self.scale = saved.position, scale
        if saved.playback_speed is not None:
            self._playback_speed = saved.playback_speed

    def __reduce_ex__(self, _protocol: object) -> NoReturn:
        raise TypeError("a sprite cannot be copied; make another, and restore(snapshot()) into it")


def _checked(scale: float, character: Character) -> float:
    if not (isinstance(scale, int | float) and 0 < scale < inf):
        raise ValueError(f"scale must be a number above 0, not {scale!r}")
    zoom = scale * character.scale
    if zoom > 1 and zoom * character.largest_side > MAX_ENLARGED_SIDE:
        raise ValueError(
            f"scale {scale:g} would make a frame over {MAX_ENLARGED_SIDE:,} pixels wide"
        )
    return scale
