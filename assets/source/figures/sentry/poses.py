"""The sentry's clips, one pose to a frame."""

from dataclasses import replace

from ..biped import Pose
from ..gait import Gait
from ..geometry import wave
from ..smears import Streaks

GUARD = Pose((0, 22), 4, 60, (-10, 0, 0), (8, 0, 0), (1, -14), (7, -5), 20)
FALLEN = Pose((-8, 6), -88, 15, (12, 0, 75), (10, 1, 60), (14, -1), (12, 0), 0, nod=-90,
              face="dark", grip=(4, 2))  # fmt: skip

# fmt: off
#        hip      lean twist  near foot      far foot     near hand  far hand halberd
ATTACK = [
    Pose((-1, 22),   0,  65, (-10, 0, 0),   (8, 0, 0),   (-2, -10), (6, -2),   14, face="glare"),
    Pose((-3, 22),  -4,  75, (-10, 0, 0),   (8, 0, 0),   (-7, -4),  (5, 0),     6, face="glare"),
    Pose((-5, 22),  -8,  85, (-10, 0, 0),   (8, 0, 10),  (-11, 1),  (6, 0),     0, face="glare",
         grip=(-19, 37)),
    Pose((-6, 22), -10,  90, (-10, 0, 0),   (8, 0, 20),  (-13, 2),  (5, -1),    0, face="glare",
         grip=(-23, 37)),
    Pose((-7, 22), -12,  90, (-10, 0, 0),   (7, 2, 20),  (-14, 2),  (5, -1),    0, face="glare",
         grip=(-26, 37)),
    Pose((-7, 22), -14,  90, (-10, 0, 0),   (7, 5, 20),  (-15, 3),  (5, -1),    0, face="glare",
         grip=(-27, 37)),
    Pose((-1, 22),   2,  80, (-10, 0, -10), (13, 3, 20), (-12, 0),  (6, 1),     0, face="glare",
         grip=(-17, 37)),
    Pose((7, 21),   16,  25, (-10, 0, -35), (17, 0, 0),  (15, 1),   (15, 3),    0, face="glare",
         grip=(10, 38), smear=Streaks((60, 38))),
    Pose((7, 21),   14,  25, (-10, 0, -35), (17, 0, 0),  (15, 1),   (15, 3),    0, face="glare",
         grip=(9, 38)),
    Pose((6, 21),   12,  35, (-10, 0, -25), (17, 0, 0),  (11, -3),  (12, 1),    3, grip=(6, 34)),
    Pose((4, 21),    9,  45, (-10, 0, -10), (14, 2, 0),  (5, -9),   (10, -3),  10),
    Pose((1, 22),    6,  55, (-10, 0, 0),   (9, 1, 0),   (2, -13),  (8, -5),   18),
]
HURT = [
    Pose((-3, 22), -16,  80, (-10, 0, 0),   (8, 2, 25),  (-2, -13), (8, -4),   30, face="glare",
         nod=-20),
    Pose((-5, 21), -10,  75, (-10, 0, 0),   (7, 1, 15),  (-2, -14), (9, -5),   22, face="dark"),
    Pose((-3, 20),   8,  65, (-10, 0, 0),   (8, 0, 0),   (0, -15),  (5, -11),   4, face="dark"),
    Pose((-1, 21),  12,  60, (-10, 0, 0),   (8, 0, 0),   (0, -16),  (2, -15), -18, face="dazed"),
]
DEATH = [
    HURT[0],
    Pose((-4, 22), -18,  85, (-10, 0, 0),   (6, 1, 20),  (-10, -9), (10, 3),   58, face="glare",
         nod=-25, grip=(9, 17)),
    Pose((-4, 23),   2,  70, (-6, 0, 0),    (3, 0, 0),   (-3, -15), (3, -15),  66, face="dark",
         grip=(12, 14)),
    Pose((-5, 23),  -8,  70, (-3, 0, 15),   (3, 0, 15),  (-1, -15), (5, -14),  60, face="dark",
         grip=(11, 14)),
    Pose((-7, 21), -26,  60, (0, 0, 30),    (4, 0, 30),  (6, -13),  (11, -8),  46, face="dark",
         nod=-20, grip=(9, 11)),
    Pose((-8, 15), -56,  40, (6, 0, 50),    (8, 1, 50),  (14, -4),  (14, 3),   26, face="dark",
         nod=-45, grip=(6, 8)),
    replace(FALLEN, near_foot=(11, 7, 95), far_foot=(9, 10, 95), near_hand=(13, 6),
            far_hand=(9, 10)),
    replace(FALLEN, hip=(-8, 8), lean=-84, near_foot=(11, 9, 100), far_foot=(10, 6, 80),
            near_hand=(14, 2), nod=-80, weapon=5, grip=(2, 4)),
    replace(FALLEN, near_foot=(12, 3, 85)),
    FALLEN,
]
# fmt: on


def walk(frame: int) -> Pose:
    swing = wave(frame / 8 + 0.25)
    bob = [0, 0, 1, 1]
    return Pose(
        (0, 22 + bob[frame % 4]),
        0,
        45,
        *Gait(frames=8, down=5, step=3, front=6, lift=3).feet(frame),
        near_hand=(-2 - 4 * swing, -14),
        far_hand=(9, -8 - bob[frame % 4] + bob[frame % 4 - 1]),
        weapon=90,
        grip=(16, 20 + bob[frame % 4 - 1]),  # carried in the far hand, and a frame late
    )


def alert(frame: int) -> Pose:
    """He cranes forward, holds the stare, and draws back."""
    crane = [0, 1, 2, 2, 2, 1, 0, 0][frame]
    return replace(
        GUARD,
        hip=(crane // 2, 22 - crane // 2),
        lean=4 + 4 * crane,
        near_hand=(1, -14 - crane // 2),
        face="glare" if crane == 2 else "ahead",
    )


def march(frame: int) -> Pose:
    lag = [0, -1, -1, 0][frame % 4]
    return Pose(
        (0, [21, 21, 22, 22][frame % 4]),
        10,
        50,
        *Gait(frames=8, down=5, step=4, front=8, lift=4).feet(frame),
        near_hand=(-1, -13 + lag),
        far_hand=(9, -10 + lag),
        weapon=0,
        face="glare",
    )


def stunned(frame: int) -> Pose:
    sway, lag = wave(frame / 8), wave(frame / 8 - 0.15)
    return replace(HURT[-1], hip=(-1 + 2 * sway, 21), lean=10 + 7 * lag, slump=lag > 0)


def braced(frame: int) -> Pose:
    """Low and wide, his chin down behind the halberd, which he holds up as a bar."""
    sink = [0, 0, 0, 1, 1, 1, 1, 0]
    return Pose(
        (-2, 18 - sink[frame]),
        14,
        20,
        (-15, 0, 0),
        (10, 0, 0),
        near_hand=(14, -10 + sink[frame] - sink[frame - 1]),
        far_hand=(11, 0 + sink[frame] - sink[frame - 1]),
        weapon=90,
        face="glare",
        slump=2,
        grip=(14, 16 - sink[frame - 1]),
    )


CLIPS = {
    "walk": [walk(frame) for frame in range(8)],
    "alert": [alert(frame) for frame in range(8)],
    "march": [march(frame) for frame in range(8)],
    "attack": ATTACK,
    "stunned": [stunned(frame) for frame in range(8)],
    "hurt": HURT,
    "death": DEATH,
    "braced": [braced(frame) for frame in range(8)],
}
