import pytest

from knight_demo.animation import LoadError, load_character

from .packs import strip, write

# Every frame lasts a tenth of a second, and no two clips share a frame's number.
HERO = """
frame_size = [8, 8]
fps = 10

[clips]
idle = { images = "all.png", frames = [0, 1] }
run = { images = "all.png", frames = [2, 3, 4], events = { step = [0, 2] } }
duck = { images = "all.png", frames = [5, 6] }
low = { images = "all.png", frames = [7] }
rise = { images = "all.png", frames = [8] }
attack = { images = "all.png", frames = [9, 10, 11], events = { swing = [0], hit = [2], ring = [2] } }
wave = { images = "all.png", frames = [12, 13] }
hurt = { images = "all.png", frames = [14, 15], events = { cry = [0] } }
dizzy = { images = "all.png", frames = [16] }
death = { images = "all.png", frames = [17, 18] }
crawl = { images = "all.png", frames = [19] }

[states]
idle = { loop = true, to = ["run", "duck", "attack", "wave"] }
run = { loop = true, move_speed = 30, to = ["idle", "attack"] }
duck = { to = ["low"] }
low = { loop = true, to = ["rise", "crawl"] }
crawl = { loop = true, to = ["low"] }
rise = { to = ["idle"] }
attack = { to = ["idle", "run"] }
wave = { interruptible = true, to = ["idle"] }
hurt = { interrupt = true, to = ["idle"] }
dizzy = { interrupt = true, loop = true, to = ["idle"] }
death = { interrupt = true }
"""  # noqa: E501


@pytest.fixture(scope="session")
def character(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hero")
    strip(folder / "all.png", 20)
    return load_character(write(folder / "hero.toml", HERO))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, holding a.png: four frames of 8x8."""
    monkeypatch.chdir(tmp_path)
    strip(tmp_path / "a.png", 4)
    return tmp_path


@pytest.fixture
def load(folder):
    return lambda text: load_character(write(folder / "hero.toml", text))


@pytest.fixture
def refusal(folder):
    """The message for the file of this name, having first written any text to it."""

    def refusal(text=None, name="hero.toml"):
        if text is not None:
            write(folder / name, text)
        with pytest.raises(LoadError) as caught:
            load_character(name)
        return str(caught.value)

    return refusal
