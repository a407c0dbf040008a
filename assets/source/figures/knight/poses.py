"""The knight's clips, one pose to a frame."""

from collections.abc import Sequence
from dataclasses import replace

from ..biped import Pose
from ..gait import Gait
from ..geometry import wave
from ..smears import Glint, Smear
from . import attacks
from .ball import Ball

STAND = Pose((0, 21), 5, 65, (-8, 0, 0), (7, 0, 0), (-2, -11), (5, -5), -27, 0.3)
CROUCH = Pose((-3, 11), 28, 60, (-12, 0, -50), (7, 0, 0), (0, -9), (9, 1), 0, 0.5)
PROUD = Pose((0, 22), -4, 85, (-8, 0, 0), (7, 0, 0), (-5, 13), (5, -5), 90, 0.75, "up")
FALLEN = Pose((-8, 5), -90, 40, (10, 0, 60), (4, 0, 0), (11, -2), (8, 2), 0, -0.9, nod=-90)

# fmt: off
#        hip      lean twist  near foot      far foot      near hand  far hand  sword  wind
JUMP = [
    Pose((0, 23),   16,  45, (-9, 0, -65),  (4, 6, -40),  (-3, -12), (7, 0),    -45,  0.55),
    Pose((0, 24),    0,  55, (-5, 0, -75),  (5, 10, -40), (-4, -12), (6, 3),    -56,  0.15, "up"),
    Pose((0, 24),    2,  65, (-7, 2, -75),  (6, 12, -30), (-5, -11), (6, 2),    -45,  0.3, "up"),
    Pose((0, 23),   14,  55, (-8, 8, -70),  (6, 12, -25), (-6, -8),  (6, 0),    -27,  0.7),
    Pose((0, 23),   22,  45, (-7, 10, -55), (7, 10, -15), (-7, -6),  (6, -2),   -18,  1.1, "down"),
    Pose((0, 23),   14,  60, (-8, 5, -50),  (7, 5, -15),  (-9, -5),  (7, 0),    -34,  1.25, "down"),
    Pose((0, 23),    6,  75, (-8, 3, -50),  (7, 1, -25),  (-10, -4), (7, 2),    -56,  1.35, "down"),
    Pose((0, 23),    4,  75, (-8, 1, -40),  (7, 0, -20),  (-10, -4), (7, 3),    -45,  1.4, "down"),
]
LAND = [
    Pose((0, 13),   30,  55, (-9, 0, -15),  (8, 0, 0),    (-4, -9),  (7, -4),   -14,  1.3, "down",
         slump=2),
    Pose((0, 15),   22,  60, (-8, 0, 0),    (7, 0, 0),    (-3, -11), (6, -6),   -18,  0.8, "down",
         slump=1),
    Pose((0, 19),   10,  65, (-8, 0, 0),    (7, 0, 0),    (-2, -12), (5, -6),   -27,  0.45),
]
TURN = [
    Pose((1, 17),  -22,  70, (-6, 0, 0),    (15, 0, 30),  (-2, -10), (7, 0),    -18, -0.7),
    Pose((-1, 15), -20,  90, (-8, 0, 0),    (15, 0, 15),  (2, -9),   (3, -2),   -45, -1.0, "front",
         length=0.65),
    Pose((2, 16),   30,  75, (-15, 0, -35), (8, 0, 0),    (-3, -9),  (4, -4),   -34,  0.75, "down",
         length=0.8, mirrored=True),
    Pose((1, 19),   18,  60, (-11, 0, -30), (7, 0, 0),    (-3, -10), (5, -4),   -27,  0.65,
         mirrored=True),
]
TO_CROUCH = [
    Pose((-1, 16),  18,  60, (-9, 0, -20),  (7, 0, 0),    (-1, -10), (6, -2),   -14,  0.65, "down"),
    replace(CROUCH, slump=1, wind=0.85, face="down"),
]
FROM_CROUCH = [
    Pose((-2, 14),  20,  60, (-10, 0, -30), (7, 0, 0),    (-1, -10), (7, -2),   -14,  0.3),
    Pose((0, 20),    8,  65, (-8, 0, 0),    (7, 0, 0),    (-2, -11), (5, -6),   -18,  0.15),
]
ROLL: list[Pose | Ball] = [
    Pose((-4, 16),  49,  45, (-19, 1, -70), (-5, 0, -35), (-2, -9),  (6, -5),   -14,  1.0, "down",
         length=0.8),
    Ball((2, 13), (13.4, 12.4), 90),
    Ball((1, 12), (13.4, 11.6), 180),
    Ball((0, 13), (12.6, 12.6), 270),
    Ball((0, 13), (12.4, 12.8), 360),
    Pose((-3, 9),   36,  50, (-6, 0, -30),  (7, 0, 10),   (-2, -8),  (7, 1),      0,  1.15, "down",
         length=0.8, slump=1),
    Pose((0, 16),   26,  55, (-11, 0, -45), (6, 0, 0),    (-3, -10), (6, -3),   -14,  0.95),
]
HURT = [
    Pose((-3, 20), -20,  85, (-8, 0, 0),    (7, 2, 25),   (-8, -7),  (6, 2),    225, -0.3, "up"),
    Pose((-5, 19), -12,  80, (-8, 0, 0),    (6, 1, 20),   (-5, -9),  (5, -1),   252, -0.4, "up",
         length=0.8),
    Pose((-4, 18),  14,  65, (-8, 0, 0),    (7, 0, 0),    (-3, -11), (3, -5),   -35,  0.0, "down",
         slump=1),
    Pose((-1, 20),   9,  65, (-8, 0, 0),    (7, 0, 0),    (-2, -12), (4, -5),   -30,  0.25),
]
CROUCH_HURT = [
    Pose((-6, 10), -14,  85, (-12, 0, -50), (7, 1, 25),   (-6, -8),  (7, 3),    -14, -0.2, "up"),
    Pose((-6, 10),  -2,  80, (-12, 0, -50), (7, 0, 15),   (-4, -9),  (8, 2),    -14,  0.0, "up"),
    Pose((-5, 10),  32,  60, (-12, 0, -50), (7, 0, 0),    (-1, -8),  (8, 1),      0,  0.3, "down",
         slump=1),
    replace(CROUCH, hip=(-4, 11), slump=1),
]
VICTORY = [
    Pose((0, 19),   12,  55, (-8, 0, 0),    (7, 0, 0),    (-2, -11), (5, -5),   -34,  0.3, "down"),
    Pose((-1, 17),  20,  45, (-8, 0, 0),    (7, 0, 0),    (-1, -11), (5, -5),   -34,  0.35, "down",
         slump=1),
    Pose((0, 21),    2,  50, (-8, 0, 0),    (7, 0, 0),    (11, 1),   (3, -7),    45,  0.3,
         smear=Smear((2, 30), (30, 30), -50, 38, 0.25)),
    replace(PROUD, hip=(0, 23), lean=-9, near_foot=(-8, 0, -30), near_hand=(-3, 14), wind=0.4,
            smear=Smear((-8, 42), (30, 30), 25, 96, 0.12)),
    replace(PROUD, hip=(0, 21), near_hand=(-5, 12), wind=0.55),
    replace(PROUD, smear=Glint((-12, 56), 4)),
    replace(PROUD, smear=Glint((-12, 65), 9), wind=0.85),
    replace(PROUD, smear=Glint((-12, 66), 6), wind=0.9),
    replace(PROUD, smear=Glint((-12, 67), 4), wind=0.85),
    PROUD,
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
RUN_HIP = [20, 18, 19, 21, 22]
RUN_SWORD = [-27, -27, -27, -18, -14, 0, 0, 0, -14, -18]
RUN_LEAN = [22, 27, 25, 20, 18]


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
    """The shoulders turn against the hips, and he folds forward as each foot takes his weight."""
    swing = wave(frame / 10 + 0.25)  # 1 when the near leg leads, and so the near arm trails
    lag = wave(frame / 10 + 0.15)
    return Pose(
        hip=(0, RUN_HIP[frame % 5]),
        lean=RUN_LEAN[frame % 5],
        twist=46 + 32 * swing,
        near_foot=RUN_FOOT[frame],
        far_foot=RUN_FOOT[frame - 5],
        near_hand=(-2.5 - 4.5 * swing, -8.5 + swing),
        far_hand=(7 - 0.5 * swing, -1.5 + 1.5 * lag),
        weapon=RUN_SWORD[frame],
        wind=1.05,
        ripples=2,
        face="down" if frame % 5 in (1, 2) else "ahead",
    )


def airborne(pose: Pose, frame: int) -> Pose:
    """A pose of the jump, held while the legs and the shield drift."""
    drift, lag = wave(frame / 4), wave(frame / 4 - 0.25)
    (x, y, pitch), (far_x, far_y, far_pitch) = pose.near_foot, pose.far_foot
    return replace(
        pose,
        near_foot=(x - drift, y, pitch),
        far_foot=(far_x, far_y + (lag > 0), far_pitch),
        far_hand=(pose.far_hand[0], pose.far_hand[1] + (frame > 1)),
    )


def crouch_idle(frame: int) -> Pose:
    sink = [0, 0, 0, 1, 1, 1, 1, 0]
    return replace(CROUCH, slump=sink[frame], far_hand=(9, 1 + sink[frame] - sink[frame - 1]))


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
        near_hand=(-swing, -9),
        far_hand=(10 + swing / 2, 2),
        wind=0.5,
    )


CLIPS: dict[str, Sequence[Pose | Ball]] = {
    "idle": [idle(frame) for frame in range(10)],
    "run": [run(frame) for frame in range(10)],
    "jump": JUMP,
    "attack": attacks.ATTACK,
    "turn_around": TURN,
    "crouch_idle": [crouch_idle(frame) for frame in range(8)],
    "crouch_walk": [crouch_walk(frame) for frame in range(8)],
    "crouch_attack": attacks.CROUCH_ATTACK,
    "to_crouch": TO_CROUCH,
    "from_crouch": FROM_CROUCH,
    "roll": ROLL,
    "hurt": HURT,
    "death": DEATH,
    "rise": [airborne(JUMP[2], frame) for frame in range(4)],
    "fall": [airborne(JUMP[6], frame) for frame in range(4)],
    "land": LAND,
    "attack2": attacks.ATTACK2,
    "attack3": attacks.ATTACK3,
    "air_attack": attacks.AIR_ATTACK,
    "crouch_hurt": CROUCH_HURT,
    "victory": VICTORY,
}
