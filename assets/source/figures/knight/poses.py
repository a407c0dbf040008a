"""The knight's clips, one pose to a frame."""

from dataclasses import replace

from ..biped import Pose
from ..gait import footfall
from ..geometry import wave, whole
from ..shapes import Smear

# fmt: off
# The columns of every table below:
#         hip     lean twist  near foot     far foot      near hand   far hand  sword  wind
STAND = \
    Pose((0, 21),    5,  60, (-8, 0, 0),   (7, 0, 0),    (-2, -10),  (6, -4),   -22,  0.3)
CROUCH = \
    Pose((-3, 11),  28,  50, (-11, 0, -50), (7, 0, 0),   (-3, -7),   (6, -1),    -5,  0.45)

SLASH = Smear((9, 24), (35, 29), 150, -14, 0.55)
SLASH_FADE = Smear((9, 24), (35, 29), 45, -40, 0.2)
ATTACK = [
    Pose((-2, 20),  -2,  75, (-8, 0, 0),   (7, 0, 0),    (-8, -3),   (8, -2),    80,  0.25),
    Pose((-4, 20), -12,  90, (-8, 0, 0),   (7, 2, 15),   (-7, 8),    (11, 0),   140,  0.1),
    Pose((-1, 20),  -4,  90, (-8, 0, 0),   (11, 3, 20),  (-6, 10),   (9, -2),   170,  0.2),
    Pose((5, 16),   24, -40, (-8, 0, -25), (14, 0, 0),   (9, -5),    (-9, -2),  -12,  0.95, smear=SLASH),
    Pose((6, 14),   34, -55, (-8, 0, -35), (14, 0, 0),   (3, -9),    (-10, 2),  -24,  1.2, smear=SLASH_FADE),
    Pose((6, 14),   32, -55, (-8, 0, -35), (14, 0, 0),   (1, -9),    (-9, 0),   -24,  1.0),
    Pose((4, 17),   20,  10, (-8, 0, -10), (13, 0, 0),   (2, -10),   (5, -6),   -24,  0.65),
    Pose((1, 20),    9,  45, (-8, 0, 0),   (9, 1, 0),    (-1, -10),  (6, -5),   -22,  0.4),
]

SWEEP = Smear((8, 15), (36, 13), 165, -25, 0.6)
SWEEP_FADE = Smear((8, 15), (36, 13), 40, -45, 0.22)
CROUCH_ATTACK = [
    Pose((-4, 11),  18,  70, (-11, 0, -50), (7, 0, 0),   (-8, -3),   (7, -1),    70,  0.4),
    Pose((-5, 11),   8,  90, (-11, 0, -50), (7, 0, 0),   (-10, 1),   (10, -1),  155,  0.3, slump=1),
    Pose((-3, 11),  14,  90, (-11, 0, -50), (9, 1, 10),  (-10, 2),   (8, -1),   172,  0.35, slump=1),
    Pose((3, 10),   38, -40, (-11, 0, -50), (12, 0, 0),  (10, -3),   (-9, 0),    -8,  0.95, smear=SWEEP),
    Pose((4, 10),   44, -55, (-11, 0, -50), (12, 0, 0),  (5, -6),    (-10, 3),  -10,  1.15, smear=SWEEP_FADE),
    Pose((4, 10),   42, -55, (-11, 0, -50), (12, 0, 0),  (3, -6),    (-9, 1),   -10,  0.95),
    Pose((1, 10),   35,  10, (-11, 0, -50), (11, 0, 0),  (2, -7),    (5, -2),    -8,  0.7),
    Pose((-2, 11),  30,  40, (-11, 0, -50), (8, 1, 0),   (-2, -7),   (6, -1),    -5,  0.5),
]

JUMP = [
    Pose((0, 23),   10,  45, (-7, 0, -60), (3, 6, -40),  (-6, -9),   (6, 0),    215,  0.3),
    Pose((0, 23),    5,  50, (-7, 0, -70), (5, 10, -35), (-6, -9),   (6, 2),    222,  0.1),
    Pose((0, 23),    7,  50, (-8, 3, -70), (5, 11, -30), (-8, -7),   (6, 1),    212,  0.25),
    Pose((0, 23),   14,  55, (-8, 8, -65), (5, 11, -25), (-10, -4),  (6, -1),   195,  0.7),
    Pose((0, 23),   14,  60, (-7, 8, -55), (7, 8, -15),  (-11, -1),  (7, -1),   175,  1.15),
    Pose((0, 23),    9,  65, (-7, 5, -50), (7, 4, -15),  (-11, 2),   (8, 0),    160,  1.5),
    Pose((0, 23),    6,  65, (-7, 3, -45), (7, 1, -15),  (-11, 3),   (8, 1),    150,  1.7),
    Pose((0, 21),   10,  60, (-8, 1, -30), (7, 0, 0),    (-10, -2),  (7, -2),   170,  1.5),
]

TURN = [
    Pose((-1, 19),  -6,  70, (-8, 0, 0),   (8, 0, 15),   (1, -9),    (3, -4),   -45,  0.35),
    Pose((-1, 19),   0,  90, (-7, 0, 0),   (5, 0, 0),    (4, -8),    (-1, -4),  -80,  0.0, face="front"),
    Pose((0, 19),    6,  80, (-8, 0, -15), (6, 0, 0),    (1, -9),    (2, -4),   -55, -0.6, mirrored=True),
    Pose((0, 20),    9,  60, (-8, 0, 0),   (7, 0, 0),    (-2, -10),  (5, -4),   -28,  0.05, mirrored=True),
]

TO_CROUCH = [
    Pose((-1, 17),  14,  55, (-9, 0, -15), (7, 0, 0),    (-3, -9),   (6, -2),   -14,  0.6),
    replace(CROUCH, hip=(-3, 10), wind=0.8),
]
FROM_CROUCH = [
    Pose((-2, 15),  20,  55, (-10, 0, -30), (7, 0, 0),   (-3, -9),   (6, -3),   -12,  0.25),
    Pose((0, 20),    8,  60, (-8, 0, 0),   (7, 0, 0),    (-2, -10),  (6, -5),   -20,  0.15),
]

TUCK = \
    Pose((-4, 8),   40,  20, (-4, 0, -40), (-2, 1, -40), (1, -6),    (3, -4),   185,  0.3, nod=90)
ROLL = [
    Pose((-3, 16),  62,  30, (-14, 1, -70), (-2, 0, -35), (2, -8),   (7, -6),   175,  0.9, nod=30),
    replace(TUCK, hip=(-5, 11), near_foot=(-8, 0, -60), far_foot=(-5, 1, -60), spin=70),
    replace(TUCK, spin=135),
    replace(TUCK, spin=200),
    replace(TUCK, spin=270),
    Pose((-3, 8),   22,  30, (2, 0, 0),    (8, 0, 20),   (-3, -7),   (6, -2),   170,  1.6, nod=20),
    Pose((0, 15),   26,  45, (-8, 0, -40), (6, 0, 0),    (-6, -7),   (6, -2),   185,  0.9),
]

HURT = [
    Pose((-3, 20), -20,  80, (-8, 0, 0),   (6, 2, 25),   (-8, -5),   (8, 3),     30, -0.2, nod=-25),
    Pose((-5, 19), -14,  75, (-8, 0, 0),   (5, 1, 20),   (-8, -7),   (7, 1),      5, -0.4, nod=-15),
    Pose((-4, 18),  14,  60, (-8, 0, 0),   (7, 0, 0),    (-4, -9),   (4, -5),   -15,  0.0, slump=1),
    Pose((-1, 20),   9,  60, (-8, 0, 0),   (7, 0, 0),    (-2, -10),  (5, -5),   -20,  0.25),
]

FALLEN = \
    Pose((2, 4),    88,  10, (-21, 0, -150), (-19, 0, -150), (6, -3), (11, 0),    0,  0.95, nod=90, dropped=(22, 2))
DEATH = [
    HURT[0],
    Pose((-5, 20), -26,  85, (-8, 0, 0),   (4, 1, 20),   (-9, -1),   (8, 4),     60, -0.4, nod=-35),
    Pose((-4, 17),   4,  65, (-10, 0, -25), (4, 0, 0),   (-2, -11),  (3, -8),    10,  0.1, dropped=(2, 22)),
    Pose((-3, 11),  14,  55, (-17, 0, -90), (-13, 0, -90), (0, -11), (3, -9),   -20,  0.6, nod=20, dropped=(12, 12)),
    Pose((-3, 11),  22,  50, (-17, 0, -90), (-13, 0, -90), (0, -11), (3, -9),     0,  0.25, nod=35, dropped=(19, 2)),
    Pose((0, 9),    55,  30, (-18, 0, -110), (-15, 0, -110), (1, -10), (6, -6),   8,  0.8, nod=60, dropped=(21, 3)),
    replace(FALLEN, wind=1.6),
    replace(FALLEN, hip=(2, 5), lean=80, near_foot=(-20, 4, -150), wind=1.35),
    replace(FALLEN, wind=1.1),
    FALLEN,
]

# A foot lands on frame 0, and moves back 6 pixels a frame until it leaves the ground.
RUN_FOOT = [
    (10, 0, 10), (4, 0, 0), (-2, 0, 0), (-8, 0, -30), (-16, 2, -70),
    (-19, 7, -100), (-15, 8, -100), (-6, 7, -75), (4, 7, -35), (11, 4, 0),
]
# fmt: on
RUN_HIP = [20, 19, 20, 22, 22]


def idle(frame: int) -> Pose:
    """The knees give first; the shoulders, the shield and the sword follow in turn."""
    sink = [0, 0, 0, 1, 1, 1, 1, 1, 0, 0]
    return replace(
        STAND,
        hip=(0, 21 - sink[frame]),
        slump=sink[frame - 1] * sink[frame - 2],
        far_hand=(6, -4 + sink[frame - 1] - sink[frame - 3]),
        weapon=STAND.weapon + 4 * sink[frame - 2],
        wind=0.32 + 0.08 * wave(frame / 10),
    )


def run(frame: int) -> Pose:
    swing = wave(frame / 10 + 0.3)  # 1 when the near leg leads, and so the near arm trails
    return Pose(
        hip=(0, RUN_HIP[frame % 5]),
        lean=18,
        twist=45 + 20 * swing,
        near_foot=RUN_FOOT[frame],
        far_foot=RUN_FOOT[frame - 5],
        near_hand=(-5 - 4 * swing, -7 + 2 * swing),
        far_hand=(5 + 2 * swing, -3 + swing),
        weapon=196 - 8 * swing,
        wind=1.05,
    )


def crouch_idle(frame: int) -> Pose:
    sink = [0, 0, 0, 1, 1, 1, 1, 0]
    return replace(CROUCH, slump=sink[frame], far_hand=(6, -1 + sink[frame] - sink[frame - 1]))


def crouch_walk(frame: int) -> Pose:
    swing = wave(frame / 8 + 0.25)
    return replace(
        CROUCH,
        hip=(-3, [11, 11, 12, 12][frame % 4]),
        lean=34,
        near_foot=footfall(frame, 8, step=4, lift=3, centre=-2),
        far_foot=footfall(frame + 4, 8, step=4, lift=3),
        near_hand=(-3 - whole(2 * swing), -6),
        far_hand=(6 + whole(swing), -1),
        wind=0.65,
    )


CLIPS = {
    "idle": [idle(frame) for frame in range(10)],
    "run": [run(frame) for frame in range(10)],
    "jump": JUMP,
    "attack": ATTACK,
    "turn_around": TURN,
    "crouch_idle": [crouch_idle(frame) for frame in range(8)],
    "crouch_walk": [crouch_walk(frame) for frame in range(8)],
    "crouch_attack": CROUCH_ATTACK,
    "to_crouch": TO_CROUCH,
    "from_crouch": FROM_CROUCH,
    "roll": ROLL,
    "hurt": HURT,
    "death": DEATH,
}
