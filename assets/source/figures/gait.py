"""Feet, and the path one follows through a walk."""

from .geometry import Point, heading, wave

Foot = tuple[float, float, float]  # pixels ahead, pixels off the ground, degrees of toe up

ANKLE_HEIGHT = 3


def ankle(foot: Foot, toe: float) -> Point:
    """A pitched foot rocks on its toe or its heel, so that it stays planted."""
    ahead, lift, pitch = foot
    contact = complex(toe if pitch < 0 else -1, 1)
    return complex(ahead, lift) + contact + (ANKLE_HEIGHT * 1j - contact) * heading(pitch)


def footfall(frame: int, frames: int, step: int, lift: float, centre: int = 0) -> Foot:
    """Planted for half the cycle, moving back `step` pixels a frame; then swung forward."""
    half = frames // 2
    frame %= frames
    front = centre + step * half // 2
    if frame <= half:
        return front - step * frame, 0, -25 if frame == half else 0
    swing = (frame - half) / half
    return front - step * (frames - frame), lift * wave(swing / 2), -60 + 75 * swing
