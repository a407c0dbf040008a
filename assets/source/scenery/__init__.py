"""The stage, layer by layer from back to front, and the sheet of props that move on it."""

from pathlib import Path

from ..sheet import write_picture, write_sheet
from . import castle, courtyard, props, sky


def write(folder: Path) -> None:
    layers = {
        "sky": sky.sky(),
        "clouds": sky.clouds(),
        "ridges": sky.ridges(),
        "castle": castle.castle(),
        "courtyard": courtyard.courtyard(),
        "foreground": courtyard.foreground(),
    }
    for name, picture in layers.items():
        write_picture(folder / f"{name}.png", picture)
    write_sheet(folder, "props", props.clips())
