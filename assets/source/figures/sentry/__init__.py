"""The sentry: a brass cuirass over a teal coat, a horned helm and a halberd."""

from ...pixels import Picture
from ..biped import Build, Limb, Pose, Skeleton
from ..canvas import Canvas, Layer, darker, merged, painted
from ..geometry import Point, angle, between, heading, seen_from, wave, whole
from ..shapes import polygon, rounded
from . import parts

BUILD = Build(leg=10.2, arm=8, spine=18, shoulders=9, hips=3, toe=5)
POINT, BUTT = 50, 14  # the halberd's ends, from its grip


def draw(pose: Pose, phase: float) -> Picture:
    body = Skeleton(BUILD, pose)
    canvas = Canvas()
    canvas.add(darker(arm(body, body.far_arm)))
    canvas.add(darker(leg(body.far_leg)))
    canvas.add(leg(body.near_leg))
    canvas.add(coat(body))
    canvas.add(darker(tasset(body.far_leg, 3)), tasset(body.near_leg, -1), soft=True)
    canvas.add(parts.TORSO.at(body.chest, body.tilt))
    if pose.smear:
        canvas.add_light(pose.smear.layer("5"))
    canvas.add(halberd(body.grip, body.weapon))
    if abs(((body.far_arm.end - body.grip) / heading(body.weapon)).imag) < 3.3:
        canvas.add(parts.FIST.at(body.far_arm.end))  # its fingers close round the shaft
    canvas.add(
        parts.HELM.at(body.head, body.head_tilt),
        parts.EYES[pose.face].at(body.head, body.head_tilt),
    )
    canvas.add(arm(body, body.near_arm))
    if pose.face == "dazed":
        canvas.add_light(stars(body.on_head(17j), phase))
    return canvas.picture()


def arm(body: Skeleton, limb: Limb) -> Layer:
    return merged(
        limb.layer((3.2, 2.8, 2.2), "wxxy", "xxy"),
        parts.FIST.at(limb.end),
        parts.PAULDRON.at(limb.root, body.square_tilt),
    )


def leg(limb: Limb) -> Layer:
    return merged(
        limb.layer((4.2, 3.5, 2.6), "wx", "2334"),
        parts.KNEE.at(limb.joint + 1 - 1j),
        parts.BOOT.at(limb.end, limb.pitch),
    )


def coat(body: Skeleton) -> Layer:
    """Cloth from the belt to a hem that the thighs push about."""
    ahead = heading(body.tilt)
    hems = [between(leg.root, leg.joint, 0.7) for leg in (body.near_leg, body.far_leg)]
    back, front = sorted(hems, key=lambda hem: round((hem / ahead).real, 6))
    belt = body.on_torso(-7 + 1j), body.on_torso(7 + 1j)
    middle = between(back, front, 0.5) - 2j * ahead
    return rounded(polygon([*belt, front + 6 * ahead, middle, back - 6 * ahead]), "wxy")


def tasset(thigh: Limb, ahead: int) -> Layer:
    """A plate that hangs from the belt and swings with the thigh."""
    swing = angle((thigh.joint - thigh.root) * 1j)
    return parts.TASSET.at(thigh.root + ahead, 15 * whole(swing / 20))


def halberd(grip: Point, degrees: float) -> Layer:
    along, across = seen_from(grip, degrees)
    upright = degrees == 90  # carried so, its blade faces forward
    if upright:
        across = -across
    shaft = (along > -BUTT) & (along < POINT - 17) & (across >= 0) & (across <= 1)
    return merged(
        painted(shaft, "r"),
        painted(shaft & (across == 1), "R"),
        painted(shaft & (along < 3 - BUTT), "3"),
        parts.HALBERD_HEAD.at(grip + POINT * heading(degrees), degrees, upturned=upright),
    )


def stars(centre: Point, phase: float) -> Layer:
    """Three stars on a ring. Each takes the next one's place as the clip loops."""
    turns = [(phase + star) / 3 for star in range(3)]
    return merged(
        *(parts.STAR.at(centre + complex(13 * wave(t), 3 * wave(t + 0.25))) for t in turns)
    )
