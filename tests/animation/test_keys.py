"""The keys that cut grids, turn, size and time a clip, and the ways to load a file."""

from pathlib import Path

import pytest
from PIL import Image

from knight_demo.animation import (
    KNIGHT_CLIPS,
    AnimatedSprite,
    LoadError,
    knights_states,
    load_character,
    load_clips,
    parse_character,
    state_tables,
)
from knight_demo.fsm import ANY

from .packs import colour, export, numbers, one_clip, played, strip, tag, write

GRID = 'images = "grid.png"\n'


@pytest.fixture(autouse=True)
def grid(folder):
    """Three columns, and a last row of one."""
    strip(folder / "grid.png", 7, columns=3)


@pytest.mark.parametrize(
    ("keys", "frames"),
    [
        ("row = 1", [3, 4, 5]),
        ("row = 2", [6]),
        ("column = 0", [0, 3, 6]),
        ("column = 2", [2, 5]),
        ("row = 1\ncolumn = 2", [5]),
        ("row = 1\nframes = [2, 0]", [5, 3]),
        ("frames = { from = 2, to = 4 }", [2, 3, 4]),
        ("frames = { to = 1 }", [0, 1]),
        ("frames = { from = 2, to = 0 }", [2, 1, 0]),
        ("row = 1\nframes = { from = 1 }", [4, 5]),
    ],
)
def test_a_clip_takes_a_row_a_column_or_a_range(load, keys, frames):
    assert played(load(one_clip(GRID + keys))) == {"a": frames}


@pytest.mark.parametrize(
    ("margin", "spacing", "slack"), [(1, 2, 1), (0, 1, 0), (3, 0, 0), (0, 1, 6)]
)
@pytest.mark.parametrize("in_clip", [False, True])
def test_margin_and_spacing_are_left_out_of_a_grid(folder, load, margin, spacing, slack, in_clip):
    side = margin + 16 + spacing + slack
    image = Image.new("RGBA", (side, side), "red")
    for i in range(4):
        x, y = (margin + line * (8 + spacing) for line in (i % 2, i // 2))
        image.paste(colour(i), (x, y, x + 8, y + 8))
    image.save(folder / "grid.png")
    keys = f"frame_size = [8, 8]\nmargin = {margin}\nspacing = {spacing}"
    text = one_clip(GRID + keys, "margin = 2\nspacing = 3") if in_clip else one_clip(GRID, keys)
    images = [frame.look().image for frame in load(text).clips["a"].frames]
    assert [(im.get_at((0, 0)), im.get_at((7, 7))) for im in images] == [
        (colour(i), colour(i)) for i in range(4)
    ]


def test_a_blank_line_of_a_grid_is_refused(refusal):
    message = refusal(one_clip(GRID + "row = 2\ncolumn = 1"))
    assert message == "hero.toml: [clips.a]: column 1 of grid.png is blank; they count from 0"


def by_direction(clip):
    return {drawn.direction: numbers(drawn) for drawn in clip.drawn}


@pytest.mark.parametrize(
    ("keys", "frames"),
    [
        ("", {"down": [0, 1, 2], "up": [3, 4, 5]}),
        ("column = 1", {"down": [1], "up": [4]}),
        ("row = 1", {"down": [3, 4, 5], "up": [6]}),
        ('directions_in = "columns"\ncolumn = 1', {"down": [1, 4], "up": [2, 5]}),
        ("frames = [1]\nup = { frames = [2] }", {"down": [1], "up": [5]}),
        ('up = { images = "a.png" }', {"down": [0, 1, 2], "up": [0, 1, 2, 3]}),
        ('directions = ["left"]', {"left": [0, 1, 2]}),
        ("directions = []\nrow = 2", {None: [6]}),
    ],
)
def test_each_direction_takes_its_own_line_of_the_grid(load, keys, frames):
    top = 'frame_size = [8, 8]\ndirections = ["down", "up"]'
    assert by_direction(load(one_clip(GRID + keys, top)).clips["a"]) == frames


def test_directions_may_come_from_a_sheets_tags(folder, load):
    export(folder, tags=[tag("Down", 0, 1), tag("Side", 2, 3)])
    character = load('sheet = "hero.json"\n[clips.walk]\ndown.tag = "Down"\nleft.tag = "Side"')
    assert by_direction(character.clips["walk"]) == {"down": [0, 1], "left": [2, 3]}
    assert AnimatedSprite(character).facing_direction == "down"


@pytest.mark.parametrize(("faces", "left"), [("right", 1), ("left", -3)])
def test_art_that_faces_left_is_mirrored_to_face_right_with_its_boxes(folder, load, faces, left):
    strip(folder / "a.png", 1, body=(5, 0, 7, 8))
    sprite = AnimatedSprite(load(one_clip(top=f'faces = "{faces}"\nboxes.hurt = [5, 0, 2, 8]')))
    assert not sprite.facing_left
    assert sprite.rect == sprite.frame_box("hurt") == (left, -8, 2, 8)


def test_a_sprites_scale_multiplies_the_files(load):
    character = load(one_clip(top="frame_size = [8, 8]\nscale = 0.25\nboxes.b = [0, 4, 4, 4]"))
    assert AnimatedSprite(character).rect == (-1, -2, 2, 2)
    assert AnimatedSprite(character, scale=2).frame_box("b") == (-2, -2, 2, 2)


def test_durations_count_frames_as_they_play_and_beat_fps(load):
    keys = GRID + "frames = [0, 0, 3]\nfps = 1\ndurations = [80, 20, 400]"
    assert load(one_clip(keys)).clips["a"].ends == pytest.approx([0.08, 0.1, 0.5])


def test_a_clips_box_beats_the_files_which_beats_a_slice(folder, load):
    keys = [{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 1, "h": 1}}]
    export(folder, 2, meta={"slices": [{"name": name, "keys": keys} for name in "abc"]})
    top = 'sheet = "hero.json"\nanchor = [0, 0]\nboxes = { a = [2, 2, 2, 2], b = [2, 2, 2, 2] }'
    assert load(top + "\nclips.default.boxes.a.1 = [3, 3, 3, 3]").clips["default"].boxes == {
        "a": {1: (3,) * 4},
        "b": {0: (2,) * 4, 1: (2,) * 4},
        "c": {0: (1,) * 4, 1: (1,) * 4},
    }


# With no states, wrong states, or no file


def clips(*names):
    return "".join(f'[clips.{name}]\nimages = "a.png"\n' for name in names)


def test_clips_alone_become_adjacent_loops(load):
    states = load(clips("walk", "idle")).states
    assert {n: (s.loop, s.to) for n, s in states.items()} == dict.fromkeys(states, (True, ANY))
    assert list(states) == ["walk", "idle"]


def test_the_knights_ten_clips_take_his_graph_with_each_further_state_that_has_a_clip(load):
    ten = set(load(clips(*KNIGHT_CLIPS)).states)
    assert len(ten) == 10
    for name in knights_states().keys() - ten:
        clip = knights_states()[name].clip or name
        character = load(clips(*KNIGHT_CLIPS, clip))
        assert character.states[name].data == knights_states()[name].data
        assert character.initial == "standing_idle"


def test_a_missing_file_of_ours_is_named(refusal, monkeypatch):
    monkeypatch.setattr(state_tables, "KNIGHT", Path("knight.toml"))
    knights_states.cache_clear()
    assert refusal(clips(*KNIGHT_CLIPS)) == (
        "hero.toml: our own knight.toml is missing; ship the assets folder with the program"
    )


def test_clips_load_whatever_is_wrong_with_the_states(folder):
    path = write(folder / "hero.toml", one_clip(top='initial = "x"\nscale = 2', state="lop = 1"))
    with pytest.raises(LoadError):
        load_character(path)
    character = load_clips(path)
    assert (played(character), character.scale) == ({"a": [0]}, 2)
    assert character.files == [path, folder / "a.png"]


def test_a_text_loads_as_if_it_lay_in_a_folder(folder):
    strip(folder / "art" / "a.png", 2, first=5)
    assert played(parse_character(one_clip(), "art")) == {"a": [5, 6]}
    with pytest.raises(LoadError, match='art: no key "fsp"'):
        parse_character("fsp = 1", "art")
