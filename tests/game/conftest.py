import shutil

import pytest
from hypothesis import strategies as st

from knight_demo.animation import ASSETS
from knight_demo.controller import Input
from knight_demo.world import World

from ..bots import ANSWERS, bot


@pytest.fixture(scope="session")
def moments(cast):
    """A strategy: saves from all through a game, with a death, both sets and the ending."""
    world, saves = World(cast), []
    while not world.beacon.lit and world.tick < 6000:
        heedless = world.progress.wounds < 5
        switch = [Input("press", "moves")] if world.tick % 500 == 499 else []
        world.step(bot(world, {} if heedless else ANSWERS, eager=True) + switch)
        if world.tick % 7 == 0 or world.beacon.lit:
            saves.append(world.snapshot())
    assert world.beacon.lit
    return st.integers(0, len(saves) - 1).map(lambda index: saves[index])


@pytest.fixture
def knight_file(tmp_path):
    """A copy of our knight, to edit."""
    for file in ASSETS.glob("knight.*"):
        shutil.copy(file, tmp_path)
    return tmp_path / "knight.toml"
