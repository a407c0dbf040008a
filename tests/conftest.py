import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_XINPUT_ENABLED"] = "0"  # in Wine, its thread can outlive it and crash `pygame.quit`

import pygame
import pytest
from hypothesis import HealthCheck, settings

from knight_demo.app import App
from knight_demo.cli import main
from knight_demo.world import World, load_cast

from .playing import Player

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def cast():
    return load_cast()


@pytest.fixture
def world(cast):
    return World(cast)


@pytest.fixture
def agile(cast):
    return World(cast, "agile")


@pytest.fixture(params=["classic", "agile"])
def either(cast, request):
    """A world with each set of moves in turn."""
    return World(cast, request.param)


@pytest.fixture
def player(tmp_path):
    """The real app, one frame in, and someone to post events to it."""
    yield Player(App(save_file=tmp_path / "save.json"))
    pygame.quit()


@pytest.fixture
def run(capfd):
    """Run `knight-demo`; give its status, stdout and stderr."""

    def run(*arguments):
        try:
            status = main([*map(str, arguments)])
        except SystemExit as end:
            status = end.code
        return status, *capfd.readouterr()

    return run
