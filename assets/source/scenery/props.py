"""The clips on the props sheet."""

from ..pixels import Picture
from . import effects, fire, ironwork
from .canvas import Canvas


def clips() -> dict[str, list[Picture]]:
    drawn: dict[str, list[Canvas]] = {
        "torch": [fire.torch(frame) for frame in range(fire.FRAMES)],
        "portcullis": [ironwork.portcullis()],
        "beacon": [ironwork.beacon()],
        "beacon_lit": [ironwork.lit_beacon(frame) for frame in range(fire.FRAMES)],
        "dust": effects.dust(frames=5, spread=5, size=2.8),
        "puff": effects.dust(frames=6, spread=20, size=5),
        "spark": effects.spark(),
        "warn": effects.warn(),
        "heart": [effects.standing(effects.HEART)],
        "heart_empty": [effects.standing(effects.EMPTY_HEART)],
        "clang": effects.clang(),
    }
    return {name: [frame.picture() for frame in frames] for name, frames in drawn.items()}
