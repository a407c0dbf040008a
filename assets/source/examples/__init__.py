"""The art of the example games, as plain strips and grids."""

from pathlib import Path

from ..sheet import write_grid, write_picture
from . import meadow, platformer, ranger, slime, wisp


def write(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, rows in ranger.clips().items():
        write_grid(folder / f"ranger_{name}.png", rows)
    write_grid(folder / "slime.png", slime.rows())
    write_picture(folder / "meadow.png", meadow.meadow())
    write_grid(folder / "wisp.png", wisp.rows())
    write_picture(folder / "ledge.png", platformer.ledge())
    write_picture(folder / "dusk.png", platformer.dusk())
