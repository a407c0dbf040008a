"""The coward's clips, one pose to a frame."""

from dataclasses import replace

from ..biped import Pose
from ..gait import Gait
from ..geometry import wave
from ..smears import Smear

STAND = Pose((-1, 10), 22, 60, (-6, 0, 0), (4, 0, 0), (-5, -7), (4, -7), 187, 0.5)
SEATED = Pose((-3, 3), 8, 60, (7, 0, 60), (9, 0, 45), (-5, -6), (5, -4), 180, 0, face="pant")
FALLEN = Pose((-8, 5), 90, 0, (-20, 0, -140), (-19, 2, -150), (9, -2), (6, -2), 180, 0.15, "dead",
              slump=-2)  # fmt: skip

# fmt: off
#        hip      lean twist  near foot     far foot     near hand  far hand  club  wind
ATTACK = [
    Pose((-2, 8),   32,  60, (-6, 0, 0),   (4, 0, 0),   (-6, -4),  (3, -6),  192,  0.2),
    Pose((-2, 9),   10,  70, (-6, 0, 0),   (4, 0, 0),   (-7, 1),   (5, -4),  160,  0.5),
    Pose((-2, 11),  -6,  80, (-6, 0, 0),   (4, 0, 10),  (-6, 9),   (6, -1),  115,  0.8, "yell"),
    Pose((-3, 12), -14,  80, (-6, 0, 0),   (4, 2, 20),  (-4, 12),  (7, 2),   105,  1.0, "yell"),
    Pose((-3, 12), -20,  80, (-6, 0, -25), (5, 4, 30),  (-4, 12),  (7, 4),   125,  1.1, "yell"),
    Pose((-4, 11), -26,  80, (-6, 0, 0),   (5, 6, 35),  (-5, 11),  (7, 5),   150,  1.0, "yell"),
    Pose((0, 14),    4,  60, (-5, 2, -50), (7, 5, 15),  (-3, 13),  (5, -1),  100,  0.1, "yell"),
    Pose((3, 8),    45, -20, (-6, 0, -40), (8, 0, 0),   (3, -5),   (-8, 1),   -5,  1.4, "yell",
         smear=Smear((6, 14), (31, 42), 105, -12, 0.45)),
    Pose((3, 10),   62, -20, (-7, 4, -70), (6, 2, -40), (1, -6),   (-8, 4),   -3,  1.7, "wince",
         smear=Smear((6, 14), (31, 42), 35, -2, 0.14)),
    Pose((3, 8),    50, -20, (-6, 0, -30), (8, 0, 0),   (2, -5),   (-6, -3),  -5,  0.0, "wince"),
    Pose((0, 9),    20,  10, (-6, 0, 0),   (7, 0, 15),  (2, -6),   (4, -6),   10,  0.3),
    Pose((-1, 10),  16,  50, (-6, 0, 0),   (4, 0, 0),   (-6, -1),  (4, -7),  130,  0.6),
]
HURT = [
    Pose((-3, 11), -22,  80, (-6, 0, 0),   (4, 3, 35),  (-7, -1),  (8, 3),   175,  1.5, "wince",
         nod=-25),
    Pose((-4, 10), -12,  75, (-6, 0, 0),   (4, 1, 25),  (-7, -4),  (7, 0),   190,  1.1, "wince"),
    Pose((-3, 8),   26,  60, (-6, 0, 0),   (4, 0, 0),   (-5, -4),  (3, -4),  192,  0.0, "wince"),
    replace(STAND, face="panic", wind=0.3),
]
DEATH = [
    HURT[0],
    Pose((-4, 14), -24,  75, (-6, 3, -20), (4, 6, 30),  (-7, 6),   (8, 5),   125,  1.2, "panic",
         grip=(-17, 28)),
    Pose((-4, 15),  15,  60, (-9, 5, -50), (0, 6, -20), (-8, 2),   (8, 2),   145,  0.6, "panic",
         grip=(-16, 33)),
    Pose((-5, 11),  55,  30, (-15, 4, -90), (-11, 4, -80), (-8, 3), (8, -2), 165,  1.3, "wince",
         grip=(-16, 30)),
    replace(FALLEN, near_foot=(-16, 6, -150), far_foot=(-13, 7, -160), wind=1.5, face="wince",
            grip=(-17, 21)),
    replace(FALLEN, hip=(-8, 7), lean=85, near_foot=(-14, 9, -170), far_foot=(-16, 7, -150),
            wind=0.8, weapon=194, grip=(-18, 11)),
    replace(FALLEN, near_foot=(-16, 5, -150), wind=0.4, grip=(-20, 4)),
    replace(FALLEN, wind=0, weapon=172, grip=(-22, 3)),
    replace(FALLEN, grip=(-23, 4)),
]
# fmt: on


def idle(frame: int) -> Pose:
    knees, ears = (int(2 <= (frame - delay) % 8 < 6) for delay in (0, 1))
    return replace(
        STAND,
        hip=(-1, 10 - knees),
        near_hand=(-5, -7 + knees),  # the club stays on the ground
        far_hand=(4, -7 + knees - ears),
        wind=0.7 - 0.3 * ears,
    )


def run(frame: int) -> Pose:
    swing = wave(frame / 6 + 0.25)
    return Pose(
        (0, [10, 9, 11][frame % 3]),
        32,
        50,
        *Gait(frames=6, down=3, step=4, front=3, lift=4).feet(frame),
        near_hand=(-7 - swing, -3),
        far_hand=(3 + 4 * swing, -6 + 2 * swing),
        weapon=[160, 168, 164][frame % 3],
        wind=[0.9, 0.6, 0.3][frame % 3],
    )


def flee(frame: int) -> Pose:
    flail, lag = wave(frame / 6), wave(frame / 6 - 0.25)
    return Pose(
        (0, [11, 10, 12][frame % 3]),
        -8,
        80,
        *Gait(frames=6, down=3, step=5, front=4, lift=5).feet(frame),
        near_hand=(-8 + 2 * lag, 4 + 6 * flail),
        far_hand=(9 + 2 * lag, 5 - 6 * flail),
        weapon=150 - 25 * lag,
        wind=[0.9, 0.4, 0.1][frame % 3],
        face="panic",
    )


def rest(frame: int) -> Pose:
    heave = [0, 1, 2][frame % 3]
    return replace(
        SEATED,
        lean=4 + 7 * heave,
        slump=heave // 2,
        near_hand=(-5 - heave, -6 + heave // 2),
        wind=-0.1 * heave - 0.2,
        grip=(-8, 4),
    )


def cower(frame: int) -> Pose:
    """He shakes under his club as if it were a roof, and once in each loop he peeps."""
    shake = frame % 2
    return Pose(
        (-3 + shake, 6),
        16,
        80,
        (-7, 0, 0),
        (2, 0, 0),
        near_hand=(-3 - shake, 14),
        far_hand=(9 - shake, 12),
        weapon=0,
        wind=-0.4 - 0.2 * shake,
        face="panic" if frame > 3 else "wince",
        slump=2,
        grip=(-9, 25 + shake),
    )


CLIPS = {
    "idle": [idle(frame) for frame in range(8)],
    "run": [run(frame) for frame in range(6)],
    "flee": [flee(frame) for frame in range(6)],
    "rest": [rest(frame) for frame in range(6)],
    "attack": ATTACK,
    "hurt": HURT,
    "death": DEATH,
    "cower": [cower(frame) for frame in range(6)],
}
