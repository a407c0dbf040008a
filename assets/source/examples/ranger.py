"""A hooded ranger seen from above, with a row of frames for each way that he faces."""

from typing import NamedTuple

from ..figures.canvas import Canvas, Layer, darker, merged
from ..figures.geometry import ANCHOR_COLUMN, GROUND_ROW, Point, heading, snapped, tidy, wave
from ..figures.shapes import stroke
from ..figures.smears import Smear
from ..figures.sword import sword
from ..pixels import Picture
from . import ranger_parts as parts
from .shadow import shadowed

SIZE, ANCHOR = 48, (24, 32)
FEET = 24j  # well above the canvas's ground, so that a downward swing is not cut off


class View(NamedTuple):
    name: str
    facing: int  # degrees
    shoulder: Point  # of the sword arm, from the spine; the other is opposite
    feet: tuple[Point, Point]  # the one on the sword's side is last
    stride: Point
    reach: int  # pixels that a swing is pushed ahead, to clear his own head


VIEWS = (
    View("down", -90, -5.5, (2, -3), -1.4j, 0),
    View("up", 90, 4.5, (-3, 2), 1.4j, 3),
    View("right", 0, -1.5, (0, -1), 3.4, 1),
)


class Pose(NamedTuple):
    bob: int = 0
    nod: int = 0  # pixels that the head sinks
    step: float = 0  # 1 when the foot on the sword's side leads
    lift: float = 0  # of that foot if positive, and of the other if negative
    lunge: float = 0
    sword: float | None = None  # degrees from straight ahead, once it is drawn
    trail: tuple[float, float] | None = None  # the degrees it starts from, and its thickness


IDLE = [Pose(bob, nod, step=-0.3) for bob, nod in ((0, 0), (-1, -1), (-1, 0), (0, 1))]
WALK = [Pose(bob=n % 3 > 0, step=wave(n / 6 + 0.25), lift=-1.4 * wave(n / 6)) for n in range(6)]
ATTACK = [
    Pose(lunge=-1, step=-0.3, sword=117),
    Pose(bob=-1, lunge=-2, step=-0.5, sword=146),
    Pose(bob=-1, lunge=2, step=1, sword=-50, trail=(100, 0.5)),
    Pose(bob=-1, nod=1, lunge=2, step=1, sword=-72, trail=(15, 0.14)),
    Pose(lunge=1, step=0.4, sword=-60),
]


def clips() -> dict[str, list[list[Picture]]]:
    poses = {"idle": IDLE, "walk": WALK, "attack": ATTACK}
    return {
        name: [[draw(view, pose) for pose in clip] for view in VIEWS]
        for name, clip in poses.items()
    }


def draw(view: View, pose: Pose) -> Picture:
    ahead = heading(view.facing)
    hip = snapped(FEET + (3 + pose.bob) * 1j + pose.lunge * ahead)
    neck = hip + 7j
    swing = pose.step * view.stride
    shoulder, other = neck + view.shoulder - 1j, neck - view.shoulder - 1 - 1j
    free_arm = arm(other, other - 3j + swing)
    sword_arm = arm(shoulder, shoulder - 3j - swing)
    canvas = Canvas()
    if pose.sword is not None:
        centre, degrees = hip + 4j + view.reach * ahead, tidy(view.facing + pose.sword)
        hand = snapped(centre + 6 * heading(degrees))
        sword_arm = merged(sword(hand, degrees, 13, guard=2), arm(shoulder, hand))
        if pose.trail:
            start, thickness = pose.trail
            arc = view.facing + start, degrees
            trail = Smear((centre.real, centre.imag), (20, 18), *arc, thickness)
            canvas.add_light(trail.layer("c45"))

    side_on, armed = view.name == "right", pose.sword is not None
    if side_on:
        canvas.add(darker(free_arm))
        canvas.add(stroke((neck - 3, hip - 5 - abs(pose.step) + 2j), (1.4, 2.2), "wxx"))
    if armed and view.name == "up":
        canvas.add(sword_arm)
    for foot, side in zip(view.feet, (-1, 1), strict=True):
        lift = max(side * pose.lift, 0) * 1j
        boot = parts.BOOTS[view.name].at(FEET + foot + side * swing + lift)
        canvas.add(darker(boot) if side < 0 and side_on else boot)
    canvas.add(parts.TUNICS[view.name].at(hip - 1j))
    if not side_on:
        canvas.add(free_arm, soft=True)
    if not armed or view.name == "down":
        canvas.add(sword_arm, soft=not armed)
    canvas.add(parts.HOODS[view.name].at(neck - pose.nod * 1j), soft=True)
    if view.name == "up":
        canvas.add(parts.QUIVER.at(neck), soft=True)
    elif armed and side_on:
        canvas.add(sword_arm, soft=pose.trail is not None)

    left, top = ANCHOR_COLUMN - ANCHOR[0], GROUND_ROW - int(FEET.imag) + 2 - ANCHOR[1]
    return shadowed(canvas.picture()[top : top + SIZE, left : left + SIZE], ANCHOR, 7)


def arm(shoulder: Point, hand: Point) -> Layer:
    return merged(stroke((shoulder, hand), (1.4, 1.1), "xy"), parts.HAND.at(hand + 0.5))
