"""The knight: plate armour, a blue surcoat, a red cape, sword and shield."""

import numpy as np

from ...pixels import Picture
from ..biped import Build, Limb, Pose, Skeleton
from ..canvas import Canvas, Layer, darker, merged, painted
from ..geometry import Point, heading, seen_from
from ..shapes import streamer, stroke, trimmed
from . import parts

BUILD = Build(leg=9.6, arm=6.5, spine=13, shoulders=6.5, hips=2, toe=4)
BLADE = 24
LOW_HIP = 13  # any lower and the tabard would hide the legs


def draw(pose: Pose, phase: float) -> Picture:
    body = Skeleton(BUILD, pose)
    if pose.wind > 1:
        phase *= 2  # cloth snaps faster in a strong wind
    canvas = Canvas()
    if pose.smear:
        canvas.add_light(pose.smear.layer("c45"))
    if pose.spin:
        canvas.add(sword(body.grip, body.weapon))  # in front, it would cut the ball in two
    canvas.add(cape(body, pose, phase))
    canvas.add(darker(arm(body, body.far_arm)))
    canvas.add(darker(leg(body.far_leg)))
    canvas.add(parts.SHIELD.at(body.far_arm.end, body.square_tilt))
    canvas.add(leg(body.near_leg))
    if pose.hip[1] > LOW_HIP:
        canvas.add(tabard(body, pose, phase))
    torso = parts.CHEST if pose.twist > 0 else parts.BACK
    canvas.add(torso.at(body.chest, body.tilt), soft=True)
    canvas.add(parts.MANTLE.at(body.neck, body.tilt), soft=True)
    canvas.add(plume(body, pose, phase))
    if not pose.spin:
        canvas.add(sword(body.grip, body.weapon))
    canvas.add(arm(body, body.near_arm))
    canvas.add(parts.HELMS[pose.face].at(body.head, body.head_tilt))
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


def sword(grip: Point, degrees: float) -> Layer:
    along, across = seen_from(grip, degrees)
    if heading(degrees).real < -0.01:
        across = -across  # the upper edge always catches the light
    # A slanting blade needs a fourth row to look as broad as a level one.
    slanting = 25 < degrees % 90 < 65
    taper = np.minimum(1.6, (BLADE - along) / 2.5)
    blade = (along > 3) & (abs(across + 0.5 * slanting) < taper)
    guard = (abs(along - 3) < 1) & (abs(across) <= 4)
    return merged(
        painted((abs(along) < 3.2) & (across == 0), "g"),
        painted(blade, "3"),
        painted(blade & (across >= -slanting), "4"),
        painted(blade & (across > -slanting), "5"),
        painted(guard, "g"),
        painted(guard & (across >= -1), "G"),
    )


def cape(body: Skeleton, pose: Pose, phase: float) -> Layer:
    """Three folds, each rippling a little after the one above it."""
    root = body.neck + (-3 - 2j) * heading(body.tilt)
    first, last = 262 - 72 * pose.wind, 265 - 92 * pose.wind
    if pose.spin:
        first, last = 165 - pose.spin, 300 - pose.spin  # wrapped round the rolling body
    flutter = 10 + 24 * min(abs(pose.wind), 1)
    folds = []
    for fold, bands in ((2, "q"), (1, "qrr"), (0, "rRR")):
        angles = first + 11 * fold, last + 13 * fold
        path = streamer(root, 29 - 3 * fold, angles, flutter, phase - 0.1 * fold, links=10)
        folds.append(stroke(path, (2.4, 3, 3.6, 4, 3.4, 0.8), bands))
    return trimmed(merged(*folds))


def tabard(body: Skeleton, pose: Pose, phase: float) -> Layer:
    """The flap of the surcoat below the belt."""
    hang = 275 - pose.spin
    angles = hang - 10 * pose.wind, hang - 45 * pose.wind
    path = streamer(body.on_torso(2), 8, angles, 15 * pose.wind, phase, links=4)
    flap = stroke(path, (3, 2.8), "bBB")
    along, _ = seen_from(path[-1], angles[1])
    return merged(flap, painted((flap > 0) & (along > -0.5), "G")) * (along < 1)


def plume(body: Skeleton, pose: Pose, phase: float) -> Layer:
    wind = min(max(pose.wind, 0), 1.5)
    first, last = 135 + 15 * wind, 285 - 85 * wind
    if pose.spin:
        first, last = 170, 265  # lies along the curve of the roll
    path = streamer(
        body.on_head(-1 + 9j), 15, (first + body.head_tilt, last + body.head_tilt), 28, phase
    )
    return trimmed(stroke(path, (1.4, 2.2, 2.2, 1.6, 0.8), "rRRo"))
