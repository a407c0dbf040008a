"""The hound: deep in the chest, thin in the waist, in a spiked collar."""

from ...pixels import Picture
from ..canvas import Canvas, Layer, darker, merged
from ..gait import Foot
from ..geometry import Point, between, heading
from ..shapes import streamer, stroke
from . import parts, rig


def draw(pose: rig.Pose, phase: float) -> Picture:
    rump, chest, head = complex(*pose.rump), complex(*pose.chest), complex(*pose.head)
    canvas = Canvas()
    canvas.add(darker(leg(rump + 1, pose.hind[1], hind=True)))
    canvas.add(darker(leg(chest + 2 - 1j, pose.fore[1], hind=False)))
    # The near legs share the trunk's outline, or they would look pinned on.
    canvas.add(
        tail(rump, pose.tail, phase),
        trunk(rump, chest, head, pose.arch),
        leg(rump - 0.5j, pose.hind[0], hind=True),
        leg(chest + 1 - 1j, pose.fore[0], hind=False),
        hackles(rump, chest, head, pose.hackles),
    )
    canvas.add(
        parts.HEADS[pose.face].at(head, -pose.nod),
        parts.COLLAR.at(head - 3.5 * heading(-pose.nod) - 1j, -pose.nod),
        soft=True,
    )
    return canvas.picture()


def trunk(rump: Point, chest: Point, head: Point, arch: float) -> Layer:
    loin = between(rump, chest, 0.33) + 1j * (arch + 0.5)
    ribs = between(rump, chest, 0.7) + 0.5j * arch
    return merged(
        stroke((chest + 1, head), (4.4, 3), "tuuu"),
        stroke((rump, loin, ribs, chest), (3.2, 2.4, 4.2, 5), "sttuuv"),
    )


def hackles(rump: Point, chest: Point, head: Point, height: float) -> Layer:
    roots = [between(chest + 3j, rump + 3j, share) for share in (0, 0.2, 0.4)]
    roots.append(between(chest, head, 0.35) + 3j)
    spike = heading(130) * (3 + height)
    return merged(*(stroke((root, root + spike), (2, 0.5), "stt") for root in roots))


def leg(root: Point, foot: Foot, hind: bool) -> Layer:
    root, knee, hock, paw = rig.leg(root, foot, hind)
    return merged(
        stroke((knee, hock, paw), (1.7, 1.1, 1.1), "tuu"),
        stroke((root, knee), (3.4 if hind else 2.6, 1.7), "tuuuv"),
        parts.PAW.at(paw),
    )


def tail(rump: Point, degrees: float, phase: float) -> Layer:
    path = streamer(rump - 2 + 1j, 10, (degrees + 20, degrees - 30), 22, phase, links=5)
    return stroke(path, (1.3, 1.3, 1.1, 0.6), "tu")
