"""The part of the level that is on show."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from ..files import convert
from . import level

LOOK_AHEAD = 48  # pixels
EASE = 0.03  # of the way there, on each tick


class CameraSave(Struct):
    lead: Annotated[float, Meta(ge=-LOOK_AHEAD, le=LOOK_AHEAD)]
    left: Annotated[int, Meta(ge=0, le=level.WIDTH - level.VIEW[0])]


class Camera:
    def __init__(self) -> None:
        self.lead = 0.0  # how far east of the knight it looks
        self.left = 0  # the level's x at the left of the view

    def follow(self, x: float, forward: int) -> None:
        self.lead += (forward * LOOK_AHEAD - self.lead) * EASE
        self.left = left_edge(int(x) + round(self.lead))

    def snapshot(self) -> dict[str, Any]:
        return {"lead": self.lead, "left": self.left}

    def restore(self, snapshot: Any) -> None:
        saved = convert(snapshot, CameraSave)
        self.lead, self.left = saved.lead, saved.left


def left_edge(middle: int) -> int:
    width = level.VIEW[0]
    return min(max(middle - width // 2, 0), level.WIDTH - width)
