"""The coward: a hunched goblin, all ears, with a club too big for him."""

from ...pixels import Picture
from ..biped import Build, Limb, Pose, Skeleton
from ..canvas import Canvas, Layer, darker, merged
from ..geometry import Point
from ..shapes import streamer, stroke
from . import parts

BUILD = Build(leg=5, arm=5.5, spine=9, shoulders=4, hips=1, toe=5)


def draw(pose: Pose, phase: float) -> Picture:
    body = Skeleton(BUILD, pose)
    ears = 192 - 50 * pose.wind + body.head_tilt  # he has no cloak, so the wind lifts his ears
    canvas = Canvas()
    canvas.add(darker(arm(body.far_arm)))
    canvas.add(darker(leg(body.far_leg)))
    canvas.add(leg(body.near_leg))
    canvas.add(parts.TORSO.at(body.chest, body.tilt))
    canvas.add(darker(ear(body.on_head(4 + 6j), ears - 45, 10, phase)))
    canvas.add(
        parts.HEADS[pose.face].at(body.head, body.head_tilt),
        ear(body.on_head(-3 + 4j), ears, 12, phase),
    )
    if pose.smear:
        canvas.add_light(pose.smear.layer("uv5"))
    canvas.add(parts.CLUB.at(body.grip, body.weapon, upturned=body.weapon > 90))  # lit side up
    canvas.add(arm(body.near_arm))
    return canvas.picture()


def arm(limb: Limb) -> Layer:
    return merged(limb.layer((1.8, 1.3, 1.5), "fFF", "fFh"), parts.FIST.at(limb.end))


def leg(limb: Limb) -> Layer:
    return merged(limb.layer((2.2, 1.6, 1.2), "fFF", "fFF"), parts.FOOT.at(limb.end, limb.pitch))


def ear(root: Point, degrees: float, length: float, phase: float) -> Layer:
    path = streamer(root, length, (degrees - 12, degrees + 8), 10, phase, links=4)
    return merged(stroke(path, (2, 2.9, 2, 0.6), "fFh"), stroke(path[:4], (0.4, 1.1, 0.6), "r"))
