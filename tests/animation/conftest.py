import pytest

from knight_demo.animation import AnimatedSprite, LoadError, load_character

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

# Every state but `flip` has six frames of a tenth of a second, with `hit` on the third of a swing.
FIGHTER = """
frame_size = [8, 8]
fps = 10
buffer = 0.25

[clips]
plain = { images = "a.png" }
swing = { images = "a.png", events = { hit = [2] } }
flip = { images = "a.png", durations = [50, 50, 50, 50, 50, 150] }

[states]
idle = { clip = "plain", loop = true, to = ["run", "air", "one", "roll", "duck"] }
run = { clip = "plain", loop = true, to = ["idle", "one"], data = { pace = "quick" } }
air = { clip = "plain", loop = true, to = ["dive", "flip"], redirect = { one = "dive" } }
dive = { clip = "swing", to = ["air", "idle"] }
flip = { to = ["land"] }
land = { clip = "plain", to = ["idle"], cancel = { run = { from = 1 } } }
one = { clip = "swing", to = ["idle"], redirect = { one = "two" }, cancel = { two = { from = 2, to = 3 }, roll = { from = 4 } } }
two = { clip = "swing", to = "*" }
roll = { clip = "plain", to = ["idle"] }
duck = { clip = "plain", to = ["stab"] }
stab = { clip = "swing", to = ["idle"] }
hurt = { clip = "plain", interrupt = true, to = ["idle"] }
"""  # noqa: E501

# Rows of four frames: down is 0 to 3, up is 4 to 7, and right is 8 to 11. A cast differs by side.
WALKER = """
frame_size = [8, 8]
fps = 10
directions = ["down", "up", "right"]

[clips.walk]
images = "a.png"
events = { left_foot = [0], right_foot = [2] }

[clips.cast]
images = "a.png"
events = { glow = [1], hit = [2] }
up = { durations = [20, 30, 50, 100], events = { glow = [0], hit = [3] } }
right = { frames = [0, 1, 2, 3, 0, 1], events = { glow = [4], hit = [5] } }

[clips.sleep]
images = "a.png"
frames = [1]
directions = []

[states]
walk = { loop = true, to = "*" }
sleep = { loop = true, to = "*" }
cast = { to = "*" }
"""


@pytest.fixture(scope="session")
def fighter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fighter")
    strip(folder / "a.png", 6)
    return load_character(write(folder / "fighter.toml", FIGHTER))


@pytest.fixture(scope="session")
def walker(tmp_path_factory):
    folder = tmp_path_factory.mktemp("walker")
    strip(folder / "a.png", 12, columns=4, body=(0, 0, 6, 8))
    return load_character(write(folder / "walker.toml", WALKER))


@pytest.fixture(scope="session")
def character(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hero")
    strip(folder / "all.png", 20)
    return load_character(write(folder / "hero.toml", HERO))


@pytest.fixture
def hero(character):
    return AnimatedSprite(character)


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
