"""A flipbook: frames, their timing, and what happens on them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Mapping
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace
from pygame import Rect

from ..fsm import INSTANT
from .directions import MIRRORED, nearest, with_mirrors
from .frames import Frame, mirrored


class Clip(Struct, frozen=True, eq=False, dict=True):
    name: str
    frames: tuple[Frame, ...]
    ends: tuple[float, ...]  # seconds from the clip's start to the end of each frame
    events: Mapping[int, tuple[str, ...]] = {}  # by frame
    boxes: Mapping[str, Mapping[int, Rect]] = {}  # by name and frame, from the anchor
    direction: str | None = "right"  # that these frames face; None if they serve every way
    others: tuple[Clip, ...] = ()  # the same clip as drawn for other directions

    @property
    def seconds(self) -> float:
        return self.ends[-1]

    @property
    def drawn(self) -> tuple[Clip, ...]:
        """One for each direction that has art of its own."""
        return (self, *self.others)

    def start_of(self, frame: int) -> float:
        return self.ends[frame - 1] if frame else 0.0

    def frame_at(self, seconds: float) -> int:
        """The frame that shows so long after the start; from the end on, the last."""
        return min(bisect_right(self.ends, seconds + INSTANT), len(self.ends) - 1)

    def events_until(self, frame: int) -> list[str]:
        """Those of this frame and all before it."""
        return [name for at, names in self.events.items() if at <= frame for name in names]

    def frames_with(self, event: str) -> list[int]:
        return [frame for frame, names in self.events.items() if event in names]

    def without(self, event: str) -> Clip:
        others = {at: tuple(n for n in names if n != event) for at, names in self.events.items()}
        return replace(self, events={at: names for at, names in others.items() if names})

    def describe_events(self) -> str:
        return ", ".join(f"{name} on {i}" for i, names in self.events.items() for name in names)

    def facing(self, direction: str) -> Clip:
        """The nearest to this direction that is drawn, or that mirroring gives."""
        if direction not in self._by_direction:
            self._by_direction[direction] = self._turned(direction)
        return self._by_direction[direction]

    def changed(self, change: Callable[[Clip], Clip]) -> Clip:
        """This clip with the same change made in every direction."""
        return replace(change(self), others=tuple(map(change, self.others)))

    @cached_property
    def _by_direction(self) -> dict[str, Clip]:
        return {clip.direction: clip for clip in self.drawn if clip.direction}

    def _turned(self, direction: str) -> Clip:
        drawn = {clip.direction: clip for clip in self.drawn if clip.direction}
        if not drawn:
            return self
        closest = nearest(direction, with_mirrors(drawn), current="down_right")
        if closest != direction:
            return self.facing(closest)
        other = drawn[MIRRORED[direction]]
        boxes = {
            name: {frame: mirrored(box) for frame, box in by_frame.items()}
            for name, by_frame in other.boxes.items()
        }
        frames = tuple(frame.mirror for frame in other.frames)
        return replace(other, frames=frames, boxes=boxes, direction=direction, others=())
