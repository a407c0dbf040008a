"""The knight: plate armour, a blue surcoat, a red cape, sword and shield."""

import numpy as np

from ...pixels import Picture
from ..biped import Build, Limb, Pose, Skeleton
from ..canvas import Canvas, Layer, darker, merged, painted
from ..geometry import Point, heading, seen_from
from ..shapes import streamer, stroke
from . import parts

BUILD = Build(leg=10, arm=6.5, spine=12, shoulders=6, hips=2, toe=4)
BLADE = 23


def draw(pose: Pose, phase: float) -> Picture:
    body = Skeleton(BUILD, pose)
    canvas = Canvas()
    canvas.add(cape(body, pose, phase))
    canvas.add(darker(arm(body.far_arm)))
    canvas.add(darker(leg(body.far_leg)))
    canvas.add(parts.SHIELD.at(body.far_arm.end, shield_tilt(body)))
    canvas.add(leg(body.near_leg))
    torso = parts.CHEST if pose.twist > 0 else parts.BACK
    canvas.add(body.skirt(4.5, 0.7, "nbB"), torso.at(body.chest, body.tilt))
    canvas.add(parts.MANTLE.at(body.neck, body.tilt), soft=True)
    canvas.add(plume(body, pose, phase), parts.HELMS[pose.face].at(body.neck, body.head_tilt))
    canvas.add(sword(body.grip, body.weapon))
    canvas.add(arm(body.near_arm), parts.PAULDRON.at(body.near_arm.root, shield_tilt(body)))
    if pose.smear:
        canvas.add_light(pose.smear.layer("c45"))
    return canvas.picture(pose.mirrored)


def shield_tilt(body: Skeleton) -> float:
    """Quarter turns only, which keep thin gold lines crisp."""
    return 90 * round(body.tilt / 90)


def arm(limb: Limb) -> Layer:
    return merged(limb.layer((2.2, 2, 1.7), "122", "234"), parts.FIST.at(limb.end))


def leg(limb: Limb) -> Layer:
    return merged(
        limb.layer((3.2, 2.4, 1.6), "1223", "2234"),
        parts.KNEE.at(limb.joint),
        parts.BOOT.at(limb.end, limb.pitch),
    )


def sword(grip: Point, degrees: float) -> Layer:
    along, across = seen_from(grip, degrees)
    if heading(degrees).real < -0.01:
        across = -across  # the upper edge always catches the light
    blade = (along > 3) & (abs(across) < np.minimum(1.5, (BLADE - along) * 0.45))
    guard = (abs(along - 3) < 1) & (abs(across) < 3.6)
    return merged(
        painted((abs(along) < 3.6) & (abs(across) < 0.9), "g"),
        painted(blade, "3"),
        painted(blade & (across > -0.4), "5"),
        painted(guard, "g"),
        painted(guard & (across > -1), "G"),
    )


def cape(body: Skeleton, pose: Pose, phase: float) -> Layer:
    """Three folds, each rippling a little after the one above it."""
    root = body.neck + (-3 - 2j) * heading(body.tilt)
    hang = 265 - pose.spin
    flutter = 8 + 18 * min(abs(pose.wind), 1)
    folds = []
    for spread, length, lag, bands in (
        (22, 21, 0.2, "q"),
        (10, 24, 0.1, "qrr"),
        (-2, 27, 0, "rRR"),
    ):
        angles = hang - 70 * pose.wind + spread, hang - 88 * pose.wind + spread
        path = streamer(root, length, angles, flutter, phase - lag)
        folds.append(stroke(path, (2, 2.8, 3.4, 3.6, 3.2, 0.8), bands))
    return merged(*folds)


def plume(body: Skeleton, pose: Pose, phase: float) -> Layer:
    angles = 135 + body.head_tilt + 20 * pose.wind, 290 + body.head_tilt - 100 * pose.wind
    path = streamer(body.on_head(-1 + 10j), 14, angles, 20, phase)
    return stroke(path, (1, 2.1, 2.1, 1.5, 0.6), "rRRo")
