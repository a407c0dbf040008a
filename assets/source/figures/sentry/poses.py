"""The sentry's clips, one pose to a frame."""

from dataclasses import replace

from ..biped import Pose
from ..gait import Gait
from ..geometry import wave

GUARD = Pose((0, 22), 4, 60, (-10, 0, 0), (8, 0, 0), (1, -13), (7, -4), 24)
FALLEN = Pose((-4, 6), 88, 10, (-26, 0, -150), (-24, 0, -150), (-13, -3), (13, -2), 0, nod=90,
              face="dark", dropped=(8, 2))  # fmt: skip

# fmt: off
#        hip      lean twist  near foot       far foot      near hand  far hand halberd
ATTACK = [
    Pose((-1, 22),   0,  65, (-10, 0, 0),    (8, 0, 0),    (-2, -9),  (5, -2),   15, face="glare"),
    Pose((-3, 22),  -4,  75, (-10, 0, 0),    (8, 0, 0),    (-5, -4),  (4, 0),     6, face="glare"),
    Pose((-5, 22),  -8,  85, (-10, 0, 0),    (8, 0, 10),   (-9, 0),   (2, 0),     0, face="glare"),
    Pose((-6, 22), -10,  90, (-10, 0, 0),    (8, 0, 20),   (-11, 0),  (1, 0),     0, face="glare"),
    Pose((-7, 22), -12,  90, (-10, 0, 0),    (7, 2, 20),   (-12, 0),  (2, 0),     0, face="glare"),
    Pose((-7, 22), -13,  90, (-10, 0, 0),    (7, 4, 20),   (-13, 0),  (2, 0),     0, face="glare"),
    Pose((-1, 22),   2,  80, (-10, 0, -10),  (13, 3, 20),  (-11, 0),  (3, 1),     0, face="glare"),
    Pose((7, 20),   20,  -5, (-10, 0, -35),  (17, 0, 0),   (7, 3),    (13, 4),    0, face="glare"),
    Pose((7, 20),   18,  -5, (-10, 0, -35),  (17, 0, 0),   (6, 3),    (13, 4),    0, face="glare"),
    Pose((6, 20),   15,  15, (-10, 0, -25),  (17, 0, 0),   (4, 0),    (11, 2),    2),
    Pose((4, 21),   10,  35, (-10, 0, -10),  (14, 2, 0),   (2, -7),   (9, -2),   10),
    Pose((1, 22),    6,  55, (-10, 0, 0),    (9, 1, 0),    (1, -12),  (7, -4),   20),
]
HURT = [
    Pose((-3, 22), -16,  80, (-10, 0, 0),    (8, 2, 25),   (-4, -11), (8, 2),    48, face="glare",
         nod=-20),
    Pose((-5, 21), -10,  75, (-10, 0, 0),    (7, 1, 15),   (-3, -12), (7, 0),    42, face="dark",
         nod=-10),
    Pose((-3, 20),   8,  65, (-10, 0, 0),    (8, 0, 0),    (0, -14),  (5, -8),   12, face="dark"),
    Pose((-1, 20),  14,  60, (-10, 0, 0),    (8, 0, 0),    (0, -15),  (2, -14), -14, face="dark"),
]
DEATH = [
    HURT[0],
    Pose((-5, 22), -20,  85, (-10, 0, 0),    (6, 1, 20),   (-9, -8),  (9, 4),    66, face="glare",
         nod=-30, dropped=(-6, 22)),
    Pose((-4, 19),   2,  70, (-11, 0, -25),  (3, 0, 0),    (-3, -14), (3, -13),  60, face="dark",
         dropped=(0, 18)),
    Pose((-5, 12),   8,  60, (-21, 0, -90),  (-16, 0, -90), (-1, -15), (2, -14), 48, face="dark",
         dropped=(3, 16)),
    Pose((-5, 12),  20,  55, (-21, 0, -90),  (-16, 0, -90), (-1, -15), (2, -14), 30, face="dark",
         nod=20, dropped=(6, 11)),
    Pose((-4, 11),  52,  35, (-22, 0, -110), (-18, 0, -110), (-6, -13), (5, -12), 8, face="dark",
         nod=50, dropped=(8, 4)),
    replace(FALLEN, near_foot=(-24, 4, -150)),
    replace(FALLEN, hip=(-4, 7), lean=80, near_foot=(-23, 7, -170), nod=80, weapon=5,
            dropped=(8, 4)),
    replace(FALLEN, near_foot=(-25, 2, -150)),
    FALLEN,
]
# fmt: on


def walk(frame: int) -> Pose:
    swing = wave(frame / 8 + 0.25)
    return Pose(
        (0, [22, 22, 23, 23][frame % 4]),
        0,
        45,
        *Gait(frames=8, down=5, step=3, front=6, lift=3).feet(frame),
        near_hand=(-2 - 4 * swing, -14),
        far_hand=(9, -8 + [0, -1, -1, 0][frame % 4]),
        weapon=90,
        dropped=(15, 28 + [0, -1, 0, 1][frame % 4]),  # carried in the far hand,
    )


def alert(frame: int) -> Pose:
    """He cranes forward, holds the stare, and draws back."""
    crane = [0, 1, 2, 2, 2, 1, 0, 0][frame]
    return replace(
        GUARD,
        hip=(crane // 2, 22 - crane // 2),
        lean=4 + 4 * crane,
        face="glare" if crane == 2 else "ahead",
    )


def march(frame: int) -> Pose:
    lag = [0, -1, -1, 0][frame % 4]
    return Pose(
        (0, [21, 21, 22, 22][frame % 4]),
        10,
        50,
        *Gait(frames=8, down=5, step=4, front=8, lift=4).feet(frame),
        near_hand=(-2, -11 + lag),
        far_hand=(7, -8 + lag),
        weapon=0,
        face="glare",
    )


def stunned(frame: int) -> Pose:
    sway, lag = wave(frame / 8), wave(frame / 8 - 0.15)
    return replace(
        HURT[-1], hip=(-1 + 2 * sway, 20), lean=10 + 7 * lag, nod=8 + 12 * lag, face="dazed"
    )


CLIPS = {
    "walk": [walk(frame) for frame in range(8)],
    "alert": [alert(frame) for frame in range(8)],
    "march": [march(frame) for frame in range(8)],
    "attack": ATTACK,
    "stunned": [stunned(frame) for frame in range(8)],
    "hurt": HURT,
    "death": DEATH,
}
