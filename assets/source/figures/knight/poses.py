"""The knight's clips, one pose to a frame."""

from dataclasses import replace

from ..biped import Pose
from ..gait import Gait
from ..geometry import wave
from ..smears import Smear

STAND = Pose((0, 21), 5, 65, (-8, 0, 0), (7, 0, 0), (-2, -11), (5, -5), -27, 0.3)
CROUCH = Pose((-3, 11), 31, 60, (-12, 0, -50), (7, 0, 0), (-6, -7), (6, -3), 168, 0.4)
TUCK = Pose((-6, 11), 45, 20, (-1, 0, -45), (1, 1, -45), (-2, -8), (2, -7), 190, 0.9)
FALLEN = Pose((-8, 5), -90, 30, (10, 0, 60), (4, 0, 0), (11, -2), (8, 2), 0, -0.9, nod=-90)

# fmt: off
#        hip      lean twist  near foot      far foot      near hand  far hand  sword  wind
ATTACK = [
    Pose((-2, 20),  -2,  80, (-8, 0, 0),    (7, 0, 0),    (-9, -4),  (6, -3),   130,  0.25),
    Pose((-4, 19), -12,  90, (-8, 0, 0),    (7, 1, 15),   (-8, 8),   (8, -1),   140,  0.1),
    Pose((0, 20),   -6,  90, (-8, 0, -10),  (12, 3, 20),  (-8, 9),   (6, -3),   172,  0.3),
    Pose((6, 17),   22, -20, (-11, 0, -30), (15, 0, 0),   (10, -7),  (-9, -3),  -27,  0.95,
         smear=Smear((11, 23), (33, 31), 145, -30, 0.55)),
    Pose((7, 15),   32, -25, (-11, 0, -40), (15, 0, 0),   (6, -10),  (-11, 0),  -32,  1.25,
         smear=Smear((11, 23), (33, 31), 30, -42, 0.2)),
    Pose((7, 15),   30, -20, (-11, 0, -40), (15, 0, 0),   (5, -11),  (-10, -2), -30,  1.0),
    Pose((5, 18),   20,  20, (-9, 0, -15),  (14, 0, 0),   (0, -12),  (5, -6),   -28,  0.7),
    Pose((1, 20),    9,  55, (-8, 0, 0),    (9, 1, 0),    (-1, -12), (5, -6),   -28,  0.45),
]
CROUCH_ATTACK = [
    Pose((-4, 10),  22,  75, (-12, 0, -50), (7, 0, 0),    (-9, -3),  (7, -2),   160,  0.35),
    Pose((-5, 10),  12,  90, (-12, 0, -50), (7, 0, 0),    (-11, 2),  (8, -1),   150,  0.3,
         slump=1),
    Pose((-3, 10),  18,  90, (-12, 0, -50), (9, 1, 10),   (-12, 1),  (7, -2),   176,  0.35,
         slump=1),
    Pose((3, 10),   36, -20, (-12, 0, -50), (12, 0, 0),   (9, -5),   (-9, -1),  -14,  0.95,
         smear=Smear((10, 14), (34, 17), 120, -24, 0.55)),
    Pose((4, 9),    42, -25, (-12, 0, -50), (12, 0, 0),   (7, -7),   (-11, 2),  -14,  1.2,
         smear=Smear((10, 14), (34, 17), 35, -35, 0.2)),
    Pose((4, 9),    40, -20, (-12, 0, -50), (12, 0, 0),   (6, -7),   (-10, 0),  -12,  0.95),
    Pose((1, 10),   36,  15, (-12, 0, -50), (11, 0, 0),   (-2, -8),  (5, -2),    -5,  0.7),
    Pose((-2, 10),  30,  50, (-12, 0, -50), (8, 1, 0),    (-6, -6),  (6, -2),   140,  0.5),
]
JUMP = [
    Pose((0, 23),   12,  50, (-8, 0, -60),  (4, 6, -40),  (-6, -10), (5, -2),   222,  0.5),
    Pose((0, 23),    5,  55, (-7, 0, -70),  (5, 10, -35), (-5, -11), (5, 0),    232,  0.15),
    Pose((0, 23),    7,  55, (-8, 2, -70),  (6, 11, -30), (-6, -10), (5, 0),    225,  0.3),
    Pose((0, 23),   14,  55, (-9, 7, -65),  (6, 11, -25), (-8, -8),  (5, -2),   212,  0.7),
    Pose((0, 23),   14,  60, (-9, 7, -55),  (7, 8, -15),  (-9, -7),  (6, -2),   202,  1.1),
    Pose((0, 23),    9,  65, (-8, 4, -50),  (7, 4, -15),  (-10, -6), (6, -1),   196,  1.45),
    Pose((0, 23),    6,  65, (-8, 2, -45),  (7, 1, -20),  (-10, -5), (6, 0),    192,  1.65),
    Pose((0, 20),   12,  65, (-8, 0, -20),  (7, 0, 0),    (-8, -8),  (6, -3),   205,  1.4),
]
TURN = [
    Pose((-1, 20),  -6,  75, (-8, 0, 0),    (8, 0, 15),   (0, -11),  (2, -5),   -45,  0.35),
    Pose((-1, 20),   0,  90, (-8, 0, 0),    (6, 0, 0),    (3, -8),   (0, -5),   -90,  0.0,
         face="front"),
    Pose((0, 20),    4,  85, (-8, 0, -15),  (7, 0, 0),    (1, -10),  (2, -5),   -55, -0.7,
         mirrored=True),
    Pose((0, 20),    9,  65, (-8, 0, 0),    (7, 0, 0),    (-2, -11), (4, -5),   -32,  0.1,
         mirrored=True),
]
TO_CROUCH = [
    Pose((-1, 16),  16,  60, (-9, 0, -20),  (7, 0, 0),    (-5, -9),  (5, -3),   205,  0.65),
    replace(CROUCH, slump=1, weapon=174, wind=0.8),
]
FROM_CROUCH = [
    Pose((-2, 14),  20,  60, (-10, 0, -30), (7, 0, 0),    (-5, -9),  (5, -3),   200,  0.25),
    Pose((0, 20),    8,  65, (-8, 0, 0),    (7, 0, 0),    (-3, -11), (5, -6),   -50,  0.15),
]
ROLL = [
    Pose((-5, 16),  49,  40, (-19, 1, -70), (-5, 0, -35), (-6, -8),  (5, -5),   182,  1.1),
    replace(TUCK, hip=(-6, 12), near_foot=(-7, -2, -70), far_foot=(-3, 0, -60), spin=45, nod=45),
    replace(TUCK, hip=(-6, 14), spin=135, nod=45, weapon=250),
    replace(TUCK, hip=(-6, 11), spin=225, nod=45, weapon=285),
    replace(TUCK, hip=(-6, 9), spin=315, nod=45, weapon=125),
    Pose((-3, 8),   30,  40, (-1, 0, 0),    (7, 0, 10),   (-6, -5),  (5, -2),   170,  1.5),
    Pose((0, 15),   26,  55, (-10, 0, -40), (6, 0, 0),    (-7, -8),  (5, -3),   195,  0.95),
]
HURT = [
    Pose((-3, 20), -20,  85, (-8, 0, 0),    (7, 2, 25),   (-8, -7),  (6, 2),    215, -0.3,
         face="up"),
    Pose((-5, 19), -12,  80, (-8, 0, 0),    (6, 1, 20),   (-7, -9),  (5, -1),   230, -0.4),
    Pose((-4, 18),  14,  65, (-8, 0, 0),    (7, 0, 0),    (-3, -11), (3, -5),   -35,  0.0,
         slump=1),
    Pose((-1, 20),   9,  65, (-8, 0, 0),    (7, 0, 0),    (-2, -12), (4, -5),   -30,  0.25),
]
DEATH = [
    HURT[0],
    Pose((-5, 20), -26,  90, (-8, 0, 0),    (5, 1, 20),   (-10, 2),  (6, 3),    140, -0.4,
         face="up"),
    Pose((-5, 18),   6,  70, (-10, 0, 0),   (5, 0, 0),    (-3, -12), (3, -8),   205,  0.1,
         grip=(-19, 33)),
    Pose((-5, 15),  10,  65, (-10, 0, -20), (5, 0, 0),    (-1, -12), (2, -9),   245,  0.3,
         slump=1, grip=(-28, 33)),
    Pose((-7, 13), -22,  65, (-4, 0, 0),    (5, 0, 10),   (2, -11),  (6, -4),   262, -0.1,
         face="up", grip=(-36, 26)),
    Pose((-8, 9),  -55,  45, (4, 1, 30),    (6, 3, 35),   (9, -4),   (8, 3),    270, -0.6,
         face="up", grip=(-39, 19)),
    replace(FALLEN, near_foot=(8, 7, 70), far_foot=(5, 9, 60), near_hand=(10, 5),
            far_hand=(7, 5), weapon=262, grip=(-39, 19)),
    replace(FALLEN, hip=(-8, 6), lean=-82, near_foot=(9, 4, 70), far_foot=(5, 4, 30),
            near_hand=(11, 2), weapon=278, grip=(-41, 19)),
    replace(FALLEN, far_hand=(8, 3), weapon=266, grip=(-39, 19)),
    replace(FALLEN, weapon=270, grip=(-40, 19)),
]

# A foot lands on frame 0, and moves back 6 pixels a frame until it leaves the ground.
RUN_FOOT = [
    (10, 0, 10), (4, 0, 0), (-2, 0, 0), (-8, 0, -30), (-16, 2, -70),
    (-19, 7, -100), (-15, 8, -100), (-6, 7, -75), (4, 7, -35), (11, 4, 0),
]
# fmt: on
RUN_HIP = [20, 19, 20, 21, 22]


def idle(frame: int) -> Pose:
    """The knees give first; the shoulders, the shield and the sword follow in turn."""
    knees, shoulders, hands = (int(3 <= (frame - delay) % 10 < 8) for delay in range(3))
    drop = knees + shoulders
    return replace(
        STAND,
        hip=(0, 21 - knees),
        slump=shoulders,
        near_hand=(-2, -11 + drop - hands),
        far_hand=(5, -5 + drop - shoulders - hands),
        wind=0.34 + 0.06 * wave(frame / 10),
    )


def run(frame: int) -> Pose:
    swing = wave(frame / 10 + 0.3)  # 1 when the near leg leads, and so the near arm trails
    return Pose(
        hip=(0, RUN_HIP[frame % 5]),
        lean=18,
        twist=50 + 18 * swing,
        near_foot=RUN_FOOT[frame],
        far_foot=RUN_FOOT[frame - 5],
        near_hand=(-6 - 3 * swing, -9 + swing),
        far_hand=(5 + swing, -3 + swing),
        weapon=204 - 6 * swing,
        wind=1.05,
    )


def crouch_idle(frame: int) -> Pose:
    sink = [0, 0, 0, 1, 1, 1, 1, 0]
    return replace(CROUCH, slump=sink[frame], far_hand=(6, -3 + sink[frame] - sink[frame - 1]))


def crouch_walk(frame: int) -> Pose:
    swing = wave(frame / 8 + 0.25)
    near_foot, far_foot = Gait(frames=8, down=5, step=4, front=7, lift=3).feet(frame)
    return replace(
        CROUCH,
        hip=(-3, [11, 11, 12, 12][frame % 4]),
        lean=36,
        slump=1,
        near_foot=near_foot,
        far_foot=far_foot,
        near_hand=(-7 - swing, -6),
        far_hand=(6 + swing, -2),
        wind=0.5,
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
