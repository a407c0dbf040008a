"""Draw the knight and his foes, and the window's icon."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from ..pixels import Picture
from ..sheet import write_picture, write_sheet
from . import coward, hound, knight, sentry
from .coward.poses import CLIPS as COWARD_CLIPS
from .hound.poses import CLIPS as HOUND_CLIPS
from .knight.icon import icon
from .knight.poses import CLIPS as KNIGHT_CLIPS
from .sentry.poses import CLIPS as SENTRY_CLIPS

AnyPose = TypeVar("AnyPose")


def drawn(
    draw: Callable[[AnyPose, float], Picture], clips: Mapping[str, Sequence[AnyPose]]
) -> dict[str, list[Picture]]:
    """Draw each pose, given how far through its clip it is, so that ripples loop with it."""
    return {
        name: [draw(pose, frame / len(poses)) for frame, pose in enumerate(poses)]
        for name, poses in clips.items()
    }


def write(folder: Path) -> None:
    write_sheet(folder, "knight", drawn(knight.draw, KNIGHT_CLIPS))
    write_sheet(folder, "coward", drawn(coward.draw, COWARD_CLIPS))
    write_sheet(folder, "hound", drawn(hound.draw, HOUND_CLIPS))
    write_sheet(folder, "sentry", drawn(sentry.draw, SENTRY_CLIPS))
    write_picture(folder / "icon.png", icon())
