"""The eight ways that a character can face."""

from collections.abc import Iterable, Sequence
from math import inf

from pygame import Vector2

ANGLES = {  # clockwise, since y is down
    "right": 0,
    "down_right": 45,
    "down": 90,
    "down_left": 135,
    "left": 180,
    "up_left": 225,
    "up": 270,
    "up_right": 315,
}
MIRRORED = {
    name: name.replace("left", "right") if "left" in name else name.replace("right", "left")
    for name in ANGLES
}

Heading = str | Sequence[float] | Vector2


def with_mirrors(directions: Iterable[str]) -> tuple[str, ...]:
    """These, and their other sides."""
    return tuple({side: None for name in directions for side in (name, MIRRORED[name])})


def nearest(heading: Heading, choices: Sequence[str], current: str) -> str:
    """The choice closest to a name or a vector. Of equals, the one most like `current`."""
    if isinstance(heading, str):
        if heading not in ANGLES:
            raise ValueError(f'no direction "{heading}"; use a vector, or {", ".join(ANGLES)}')
        angle: float = ANGLES[heading]
    else:
        length, angle = Vector2(heading).as_polar()
        if not 0 < length < inf:
            return current
    if current in choices and _between(angle, current) <= 22.5:  # no other can be closer
        return current
    return min(choices, key=lambda name: (_between(angle, name), _between(ANGLES[current], name)))


def _between(angle: float, name: str) -> float:
    return round(abs((angle - ANGLES[name] + 180) % 360 - 180), 6)
