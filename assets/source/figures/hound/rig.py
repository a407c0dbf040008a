"""The four-legged rig: a spine from rump to chest, and legs that walk on their toes."""

from dataclasses import dataclass

from ..gait import Foot
from ..geometry import Pair, Point, elbow, heading, snapped


@dataclass(frozen=True)
class Pose:
    rump: Pair
    chest: Pair
    head: Pair
    hind: tuple[Foot, Foot]  # near, far
    fore: tuple[Foot, Foot]
    tail: float  # the way it points
    face: str = "ahead"
    nod: float = 0  # degrees of nose down
    arch: float = 1  # pixels that the middle of the back rises
    hackles: float = 1  # pixels that the fur on the shoulders stands up


def leg(root: Point, foot: Foot, hind: bool) -> tuple[Point, Point, Point, Point]:
    """Hip, knee, hock and paw; or shoulder, elbow, wrist and paw, which fold the other way."""
    ahead, lift, pitch = foot
    paw = snapped(complex(ahead, lift + 2))
    hock = paw + (4.5 * heading(105 + pitch) if hind else 2.5 * heading(95 + pitch))
    return root, elbow(root, hock, 4.7 if hind else 4.3, 0.9 if hind else -0.8), hock, paw
