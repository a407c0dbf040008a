"""The rig that the knight, the coward and the sentry share: a pose goes in, joints come out."""

from dataclasses import dataclass
from typing import NamedTuple

from .canvas import Layer, merged
from .gait import Foot, ankle
from .geometry import Pair, Point, elbow, heading, snapped, tidy
from .shapes import stroke
from .smears import Glint, Smear, Streaks


@dataclass(frozen=True)
class Pose:
    """One frame. Near limbs are on the viewer's side, and the near hand holds the weapon."""

    hip: Pair
    lean: float  # degrees forward
    twist: float  # 90 shows the chest, 0 the side, -90 the back
    near_foot: Foot
    far_foot: Foot
    near_hand: Pair  # from its shoulder
    far_hand: Pair
    weapon: float  # the way it points
    wind: float = 0.2  # cloth hangs at 0 and streams level behind at 1
    face: str = "ahead"
    ripples: int = 1  # how many run down the cloth in the course of the clip
    nod: float = 0  # degrees of chin down
    slump: float = 0  # pixels that the head and shoulders sink
    smear: Smear | Streaks | Glint | None = None
    length: float = 1  # the share of the weapon that shows, as it swings towards the viewer
    grip: Pair | None = None  # where the weapon's grip is, if not in the near hand
    mirrored: bool = False


class Build(NamedTuple):
    """A body's measures in pixels. Each limb has two bones of the length given."""

    leg: float
    arm: float
    spine: float
    shoulders: float  # from the spine to each
    hips: float
    toe: float


class Limb(NamedTuple):
    root: Point
    joint: Point
    end: Point
    pitch: float = 0  # of the foot

    def layer(self, radii: tuple[float, float, float], upper: str, lower: str) -> Layer:
        return merged(
            stroke((self.root, self.joint), radii[:2], upper),
            stroke((self.joint, self.end), radii[1:], lower),
        )


class Skeleton:
    """Where a pose puts the joints of a build."""

    def __init__(self, build: Build, pose: Pose) -> None:
        self._build = build
        self.tilt = -pose.lean
        # Parts with thin lines stay crisp by keeping upright until a lean passes 50 degrees.
        self.square_tilt = 90 * round(self.tilt / 100)
        self.head_tilt = -pose.nod
        self.weapon = tidy(pose.weapon)
        self.hip = snapped(complex(*pose.hip))
        self.chest = self.on_torso(-1j * pose.slump)  # where the torso is stamped
        self.neck = snapped(self.on_torso(1j * (build.spine - pose.slump)))
        # A level head on a leaning body is thrust forward; one that leans too stays in line.
        thrust = 3 * heading(pose.lean - pose.nod).imag
        self.head = snapped(self.neck + thrust * heading(self.head_tilt))

        across = build.shoulders * heading(pose.twist).imag
        self.near_arm = self._arm(-across, pose.near_hand)
        self.far_arm = self._arm(across, pose.far_hand)
        self.near_leg = self._leg(-build.hips, pose.near_foot)
        self.far_leg = self._leg(build.hips, pose.far_foot)
        self.grip = complex(*pose.grip) if pose.grip else self.near_arm.end

    def on_torso(self, offset: Point) -> Point:
        """A point given from the hip of an upright body."""
        return self.hip + offset * heading(self.tilt)

    def on_head(self, offset: Point) -> Point:
        """A point given from the neck under a level head."""
        return self.head + offset * heading(self.head_tilt)

    def _arm(self, across: float, hand: Pair) -> Limb:
        # The shoulders stay more level than the spine, or a lean would look like a hunch.
        level = heading(0.4 * self.tilt + 0.6 * self.head_tilt)
        shoulder = snapped(self.neck - 3j * heading(self.tilt) + across * level)
        end = snapped(shoulder + complex(*hand))
        return Limb(shoulder, elbow(shoulder, end, self._build.arm, bend=-0.7), end)

    def _leg(self, across: float, foot: Foot) -> Limb:
        root, end = self.hip + across, snapped(ankle(foot, self._build.toe))
        return Limb(root, elbow(root, end, self._build.leg, bend=0.9), end, foot[2])
