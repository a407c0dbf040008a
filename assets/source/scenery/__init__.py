"""The stage, layer by layer from back to front, and the sheet of props that move on it."""

from pathlib import Path

import numpy as np

from knight_demo.world.level import TILE

from ..pixels import Picture
from ..sheet import write_picture, write_sheet
from . import castle, courtyard, props, sky


def write(folder: Path) -> None:
    yard, towers, ridges = courtyard.courtyard(), castle.castle(), sky.ridges()
    write_picture(folder / "sky.png", seen_behind(sky.sky(), ridges))
    write_picture(folder / "clouds.png", seen_behind(sky.clouds(), ridges))
    write_picture(folder / "ridges.png", seen_behind(ridges, towers))
    write_picture(folder / "castle.png", seen_behind(towers, yard))
    for name, picture in ("courtyard", yard), ("foreground", courtyard.foreground()):
        for number, left in enumerate(range(0, picture.shape[1], TILE)):
            write_picture(folder / f"{name}_{number}.png", picture[:, left : left + TILE])
    write_sheet(folder, "props", props.clips())


def seen_behind(layer: Picture, nearer: Picture) -> Picture:
    """Less the rows at its foot that the nearer layer always hides."""
    rows_with_gaps = np.flatnonzero((nearer[..., 3] == 0).any(axis=1))
    return layer[: rows_with_gaps[-1] + 1]
