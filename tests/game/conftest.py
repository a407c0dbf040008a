import pytest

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
