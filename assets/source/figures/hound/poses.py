"""The hound's clips, one pose to a frame."""

from dataclasses import replace

from ..gait import Gait
from .rig import Pose

HIND = (-13, 0, 0), (-8, 0, 0)
FORE = (5, 0, 0), (9, 0, 0)
BRACED = (8, 0, 30), (12, 0, 30)
STAND = Pose((-10, 14), (4, 13), (12, 16), HIND, FORE, 185)
LOW = Pose((-14, 13), (-1, 8), (9, 8), HIND, BRACED, 130, "snarl", arch=2, hackles=3)
FALLEN = Pose((-11, 3), (3, 4), (13, 4), ((-21, 0, -90), (-4, 0, 70)),
              ((12, 0, 80), (17, 0, 80)), 200, "wince", hackles=0, arch=0)  # fmt: skip

# fmt: off
# Each row: rump, chest, head; hind feet; fore feet; tail.
# A planted paw moves back 9 pixels a frame. The body is off the ground on frames 2 and 5.
RUN = [
    Pose((-9, 12), (5, 14), (14, 17),  ((-10, 0, 0), (-4, 0, 15)),
         ((12, 7, -30), (9, 5, -70)),     165, "snarl"),
    Pose((-10, 13), (6, 15), (15, 17), ((-19, 0, -40), (-13, 0, -20)),
         ((19, 8, 70), (16, 7, 20)),      180, "snarl", arch=0),
    Pose((-11, 16), (6, 15), (15, 16), ((-25, 8, -100), (-22, 4, -75)),
         ((19, 4, 60), (20, 7, 75)),      185, "snarl", arch=-1),
    Pose((-10, 17), (5, 13), (14, 14), ((-20, 10, -90), (-22, 9, -100)),
         ((8, 0, 10), (14, 0, 35)),       165, "snarl", arch=0),
    Pose((-8, 16), (4, 12), (13, 14),  ((-7, 6, -30), (-12, 7, -60)),
         ((-1, 0, -35), (5, 0, -10)),     150, "snarl", arch=2),
    Pose((-7, 14), (4, 14), (13, 16),  ((-1, 2, 30), (1, 4, 30)),
         ((2, 5, -100), (-2, 3, -80)),    150, "snarl", arch=3),
]
ATTACK = [
    replace(STAND, chest=(3, 14), head=(11, 18), tail=140, face="snarl", hackles=2),
    replace(LOW, rump=(-12, 14), chest=(1, 11), head=(11, 13), hackles=2),
    LOW,
    replace(LOW, rump=(-15, 14), head=(9, 9), tail=115, face="gape", hackles=4),
    replace(LOW, rump=(-15, 12), chest=(-2, 7), head=(8, 7), tail=130, hackles=4),
    replace(LOW, rump=(-15, 9), chest=(-4, 7), head=(6, 7), tail=150, arch=3, hackles=4),
    Pose((-10, 10), (5, 11), (14, 12), ((-23, 0, -60), (-20, 0, -50)),
         ((15, 3, 30), (12, 2, -20)),     185, "gape", arch=0, hackles=2),
    Pose((-10, 12), (6, 11), (14, 12), ((-26, 7, -105), (-24, 4, -90)),
         ((19, 2, 75), (16, 1, 60)),      180, "gape", arch=-1, hackles=2),
    Pose((-9, 13), (5, 10), (13, 10),  ((-22, 8, -100), (-19, 6, -80)),
         ((11, 0, 40), (15, 0, 50)),      165, "snarl", arch=0, hackles=2),
    Pose((-7, 13), (4, 9), (12, 8),    ((-8, 0, 0), (-5, 1, 10)), BRACED, 130, arch=3),
    Pose((-9, 12), (4, 11), (13, 12),  ((-11, 1, -20), (-8, 0, 0)), BRACED, 160, arch=2),
    replace(STAND, head=(12, 14), fore=((6, 1, -20), (9, 0, 0))),
]
HURT = [
    Pose((-12, 12), (0, 16), (7, 22),  HIND, ((7, 6, -40), (10, 8, 0)), 230, "wince", nod=-35),
    Pose((-13, 11), (0, 14), (8, 19),  HIND, ((6, 2, -30), (9, 4, 0)),  250, "wince", nod=-20),
    Pose((-12, 12), (2, 11), (11, 12), HIND, FORE,                      240, "wince", arch=2),
    replace(STAND, head=(12, 15), tail=210, face="snarl"),
]
DEATH = [
    HURT[0],
    Pose((-13, 12), (-2, 19), (4, 26), HIND, ((7, 11, -20), (9, 15, 30)), 220, "gape", nod=-50),
    Pose((-13, 9), (0, 15), (8, 21),   HIND, ((9, 5, 10), (11, 8, 30)),   180, "wince", nod=-30),
    Pose((-12, 5), (2, 9), (11, 14),   FALLEN.hind, BRACED,               150, "wince", nod=-15),
    replace(FALLEN, head=(13, 7), tail=140),
    replace(FALLEN, rump=(-11, 4), chest=(3, 6), head=(13, 4), tail=150),
    replace(FALLEN, head=(13, 5), tail=175),
    FALLEN,
]
# fmt: on


def idle(frame: int) -> Pose:
    sink = [0, 0, 1, 1, 1, 1, 0, 0]
    return replace(STAND, chest=(4, 13 - sink[frame]), head=(12, 16 - sink[frame - 1]))


def walk(frame: int) -> Pose:
    """Each fore paw lands a quarter of a cycle after the hind paw on its side."""
    hind = Gait(frames=8, down=5, step=3, front=-5, lift=2)
    fore = hind._replace(front=12, lift=3)
    sink = [1, 0, 0, 1]
    return Pose(
        rump=(-10, 14 - sink[frame % 4]),
        chest=(4, 14 - sink[frame % 4 - 2]),
        head=(12, 15 - sink[frame % 4 - 3]),
        hind=hind.feet(frame),
        fore=fore.feet(frame - 2),
        tail=200,
    )


def pant(frame: int) -> Pose:
    """The ribs heave twice a loop, and the hanging head follows a frame late."""
    heave = [0, 2, 1]
    return Pose(
        rump=(-10, 12),
        chest=(3, 10 + heave[frame % 3] // 2),
        head=(12, 8 + heave[frame % 3 - 1] // 2),
        hind=((-14, 0, 0), (-8, 0, 0)),
        fore=((2, 0, 0), (8, 0, 20)),
        tail=205,
        face="pant" if frame % 3 else "gasp",
        arch=heave[frame % 3] - 0.5,
        hackles=-1,
    )


CLIPS = {
    "idle": [idle(frame) for frame in range(8)],
    "walk": [walk(frame) for frame in range(8)],
    "run": RUN,
    "attack": ATTACK,
    "hurt": HURT,
    "death": DEATH,
    "pant": [pant(frame) for frame in range(6)],
}
