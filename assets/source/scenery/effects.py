"""Dust, sparks, the warning glint and the hearts."""

from .canvas import Canvas, grown, rim
from .frame import X, Y, blank
from .palette import BLOOD, DUST, FIRE, IRON, Inks, sprite

HEART = sprite(
    """
    .000.000.
    034303330
    045333320
    034333320
    .0333320.
    ..03320..
    ...020...
    ....0....
    """,
    BLOOD,
)
EMPTY_HEART = sprite(
    """
    .000.000.
    033303330
    031131130
    031111130
    .0311130.
    ..03130..
    ...030...
    ....0....
    """,
    IRON,
)
MARKS = (  # squashed, stretched, then at rest
    ".455554. 34555543 .344443. ........ ...44...",
    ".5. 555 555 555 555 555 555 .5. .5. ... ... 555 555",
    "4554 4554 4543 4543 .43. .43. .... .54. .43.",
    "3443 3443 3432 3432 .32. .32. .... .43. .32.",
)
RAYS = ((1, 0), (0, 0.85), (0.5, 0.5), (0.5, -0.5))  # each also points the opposite way
BURST = ((0, 8, 4), (2, 14, 3), (9, 16, 0), (15, 17, 0))  # ray from, ray to, core radius


def standing(thing: Inks) -> Canvas:
    canvas = blank()
    canvas.stamp(thing, X, Y)
    return canvas


def dust(frames: int, spread: int, size: float) -> list[Canvas]:
    """Balls of dust that fly apart fast, slow down, rise and are eaten away from below."""
    clip = []
    for frame in range(frames):
        canvas = blank()
        age = (frame + 1) / frames
        flown = age * (2 - age)
        for reach, scale in ((0.5, 0.65), (-0.55, 0.6), (1, 0.9), (-1, 1)):
            radius = size * scale * min(0.5 + 1.7 * age, 1.65 - 1.3 * age)
            x, y = X + round(reach * spread * flown), Y - 1 - round(age * size * scale * 1.3)
            ball = canvas.ellipse(x, y, radius, radius * 0.85) & (canvas.y < Y)
            if age > 0.6:
                ball &= ~canvas.ellipse(x - reach * 2, y + 2, radius * age, radius * age)
            canvas.paint(ball, DUST + (2 if age < 0.7 else 1))
            canvas.shade(rim(ball, 0, -1), 1)
            canvas.shade(rim(ball, 0, 1), -1)
        clip.append(canvas)
    return clip


def spark() -> list[Canvas]:
    clip = []
    for frame, (near, far, core) in enumerate(BURST):
        canvas = blank()
        burst = canvas.ellipse(X, Y, core, core) & (core > 0)
        for dx, dy in RAYS:
            for side in (-1, 1):
                start = (X + dx * side * near, Y + dy * side * near)
                burst |= canvas.line(start, (X + dx * side * far, Y + dy * side * far))
        if core:
            canvas.paint(grown(burst) & canvas.ellipse(X, Y, far - 4, far - 4), FIRE + 3)
        canvas.paint(burst, FIRE + min(6 - frame, 5))
        clip.append(canvas)
    return clip


def warn() -> list[Canvas]:
    clip = []
    for frame, mark in enumerate(MARKS):
        canvas = blank()
        canvas.stamp(sprite(mark, FIRE), X, Y - 1)
        canvas.paint(grown(canvas.solid) & ~canvas.solid, BLOOD + 1)
        if frame in (1, 2):
            for side in (-1, 1):
                x = X + side * (3 + frame * 2)
                canvas.paint(
                    canvas.line((x, Y - 9 - frame), (x + side * 2, Y - 11 - frame)), FIRE + 4
                )
        clip.append(canvas)
    return clip
