import shutil

import pytest

from knight_demo.animation import ASSETS
from knight_demo.world.world import World

from ..playing import bot


@pytest.fixture(scope="session")
def moments(cast):
    """Saves from all through a reckless game: every foe, a death, the way back and the ending."""
    world, saves = World(cast), []
    while not world.beacon.lit and world.tick < 6000:
        world.step(bot(world, careful=False))
        if world.tick % 7 == 0 or world.beacon.lit:
            saves.append(world.snapshot())
    return saves


@pytest.fixture
def knight_file(tmp_path):
    """A copy of our knight, to edit."""
    for file in ASSETS.glob("knight.*"):
        shutil.copy(file, tmp_path)
    return tmp_path / "knight.toml"
