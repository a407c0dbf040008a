"""Feet, and the path one follows through a walk."""

from typing import NamedTuple

from .geometry import Point, heading, wave, whole

Foot = tuple[float, float, float]  # pixels ahead, pixels off the ground, degrees of toe up

ANKLE_HEIGHT = 3


def ankle(foot: Foot, toe: float) -> Point:
    """A pitched foot rocks on its toe or its heel, so that it stays planted."""
    ahead, lift, pitch = foot
    contact = complex(toe if pitch < 0 else -1, 1)
    sink = 0.6 if pitch < 0 else 0  # the toe flattens, where a bare corner could miss the ground
    return complex(ahead, lift - sink) + contact + (ANKLE_HEIGHT * 1j - contact) * heading(pitch)


class Gait(NamedTuple):
    """A foot lands at `front`, moves back `step` pixels on each frame down, then swings."""

    frames: int
    down: int
    step: int  # the state's move_speed over the clip's fps, or the foot would slide
    front: int
    lift: float

    def foot(self, frame: int, shift: int = 0) -> Foot:
        frame %= self.frames
        front, last = self.front + shift, self.down - 1
        if frame <= last:
            return front - self.step * frame, 0, -25 if frame == last else 0
        swing = (frame - last) / (self.frames - last)
        ahead = front - self.step * last * (1 + wave(swing / 2 + 0.25)) / 2
        ahead -= self.lift * wave(swing)  # it trails after lifting and overreaches before landing
        return ahead, whole(self.lift * wave(swing / 2)), -65 + 80 * swing

    def feet(self, frame: int) -> tuple[Foot, Foot]:
        """The near foot, and the far one half a cycle behind."""
        return self.foot(frame, -1), self.foot(frame + self.frames // 2, 1)
