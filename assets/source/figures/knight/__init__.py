"""The knight: plate armour, a blue surcoat, a red cape, sword and shield."""

from ...pixels import Picture
from ..biped import Build, Limb, Pose, Skeleton
from ..canvas import Canvas, Layer, darker, merged, painted
from ..geometry import heading, seen_from
from ..shapes import streamer, stroke, trimmed
from ..smears import Smear
from ..sword import sword
from . import parts
from .ball import Ball

BUILD = Build(leg=9.6, arm=6.5, spine=13, shoulders=6.5, hips=2, toe=4)
BLADE = 24
LOW_HIP = 13  # any lower and the tabard would hide the legs
SIDE_ON = 35  # the twist below which the chest and the shield turn out of sight


def draw(pose: Pose | Ball, phase: float) -> Picture:
    if isinstance(pose, Ball):
        return pose.picture()
    body = Skeleton(BUILD, pose)
    phase *= pose.ripples
    torso = parts.CHEST if pose.twist > SIDE_ON else parts.FLANK if pose.twist > 0 else parts.BACK
    shield = parts.TURNED_SHIELD if torso is parts.FLANK else parts.SHIELD
    # One outline for both, or a line of ink would cut the plume off.
    head = plume(body, pose, phase), parts.HELMS[pose.face].at(body.head, body.head_tilt)
    raised = body.grip.imag > body.neck.imag  # then the arm passes in front of the plume
    blade = sword(body.grip, body.weapon, BLADE * pose.length)
    canvas = Canvas()
    canvas.add(cape(body, pose, phase))
    canvas.add(darker(arm(body, body.far_arm)))
    canvas.add(darker(leg(body.far_leg)))
    canvas.add(shield.at(body.far_arm.end, body.square_tilt))
    canvas.add(leg(body.near_leg))
    if pose.hip[1] > LOW_HIP:
        canvas.add(tabard(body, pose, phase))
    canvas.add(torso.at(body.chest, body.tilt), soft=True)
    canvas.add(parts.MANTLE.at(body.neck, body.tilt), soft=True)
    if raised:
        canvas.add(*head)
    canvas.add(blade)
    if pose.smear:
        canvas.add_light(pose.smear.layer("c45"))
    if isinstance(pose.smear, Smear):
        canvas.add(blade, soft=True)  # an ink line would part the blade from its own trail
    canvas.add(arm(body, body.near_arm))
    if not raised:
        canvas.add(*head)
    return canvas.picture(pose.mirrored)


def arm(body: Skeleton, limb: Limb) -> Layer:
    return merged(
        limb.layer((2.3, 2.1, 1.9), "223", "234"),
        parts.FIST.at(limb.end),
        parts.PAULDRON.at(limb.root, body.square_tilt),
    )


def leg(limb: Limb) -> Layer:
    return merged(
        limb.layer((3.4, 2.6, 1.9), "2233", "2334"),
        parts.KNEE.at(limb.joint),
        parts.BOOT.at(limb.end, limb.pitch),
    )


def cape(body: Skeleton, pose: Pose, phase: float) -> Layer:
    """Three folds, each rippling a little after the one above it."""
    root = body.neck + (-3 - 2j) * heading(body.tilt)
    first, last = 262 - 72 * pose.wind, 265 - 92 * pose.wind
    flutter = 10 + 24 * min(abs(pose.wind), 1)
    folds = []
    for fold, bands in ((2, "q"), (1, "qrr"), (0, "rRR")):
        angles = first + 11 * fold, last + 13 * fold
        path = streamer(root, 29 - 3 * fold, angles, flutter, phase - 0.1 * fold, links=10)
        folds.append(stroke(path, (2.4, 3, 3.6, 4, 3.4, 0.8), bands))
    return trimmed(merged(*folds))


def tabard(body: Skeleton, pose: Pose, phase: float) -> Layer:
    """The surcoat below the belt: short over the hip, with a long flap in front."""
    angles = 275 - 10 * pose.wind, 275 - 45 * pose.wind
    path = streamer(body.on_torso(2), 8, angles, 15 * pose.wind, phase, links=4)
    flap = stroke(path, (3, 2.8), "bBB")
    along, _ = seen_from(path[-1], angles[1])
    skirt = stroke((body.on_torso(-2), body.on_torso(-2 - 2j)), (3, 3.4), "nnb")
    return merged(skirt, merged(flap, painted((flap > 0) & (along > -0.5), "G")) * (along < 1))


def plume(body: Skeleton, pose: Pose, phase: float) -> Layer:
    """Two locks that spring from inside the crown, the shorter in the other's shadow."""
    thrown = pose.wind <= -1  # forward over the crown, as he stops short
    wind = -pose.wind if thrown else min(max(pose.wind, 0.1), 1.6)
    first, last = 116 + 26 * wind, 280 - 78 * wind
    if thrown:
        first, last = 180 - first, 180 - last
    first, last = first + body.head_tilt, last + body.head_tilt
    root = body.on_head(1 + 8j)
    flutter = 10 + 14 * min(wind, 1)
    under = streamer(root, 11, (first + 16, last + 4), flutter, phase - 0.15)
    over = streamer(root, 17, (first, last), flutter, phase)
    return trimmed(
        merged(
            stroke(under, (1, 1.6, 1.6, 0.7), "r"), stroke(over, (1.2, 1.9, 2, 1.5, 0.7), "rRRo")
        )
    )
