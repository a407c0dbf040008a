"""Art as people export it, and each key of a character file."""

import json
import unicodedata
import zlib

import pytest
from PIL import Image

from knight_demo.animation import AnimatedSprite, load_character
from knight_demo.fsm import ANY

from .packs import (
    chunk,
    drawn,
    entry,
    export,
    fantasy_knight,
    numbers,
    one_clip,
    png,
    strip,
    tag,
    write,
)

# Sheets


@pytest.mark.parametrize("keys", [range(270), range(270, 0, -1), None], ids=str)
def test_a_sheets_frames_play_in_file_order(folder, keys):
    frames = [entry(8 * i) for i in range(270)]
    listed = dict(zip(keys, frames, strict=True)) if keys else frames
    character = load_character(export(folder, 270, frames=listed))
    assert numbers(character.clips["default"]) == list(range(270))


@pytest.mark.parametrize(
    ("sheet", "recorded", "image"),
    [
        ("hero.json", None, "hero.png"),
        ("hero.json", "C:\\Users\\Zoë\\art\\pixels.png", "pixels.png"),
        ("hero.json", "../old/pixels.png", "pixels.png"),
        ("hero.json", "renamed.png", "hero.png"),
        ("hero.aseprite.json", None, "hero.png"),
        ("HERO.JSON", None, "HERO.png"),
    ],
)
def test_a_sheets_image_is_found_beside_it(folder, sheet, recorded, image):
    strip(folder / "art" / image, 1, first=7)
    data = {"frames": [entry(0)]} | ({"meta": {"image": recorded}} if recorded else {})
    character = load_character(write(folder / "art" / sheet, json.dumps(data)))
    assert numbers(character.clips["default"]) == [7]


@pytest.mark.parametrize("left", [False, True])
@pytest.mark.parametrize("rotated", [False, True])
def test_a_trimmed_or_rotated_frame_draws_like_an_untrimmed_one(folder, rotated, left):
    body = Image.frombytes("RGBA", (3, 5), bytes(range(100, 160)))
    whole, packed = Image.new("RGBA", (12, 10)), Image.new("RGBA", (9, 9), "red")
    whole.paste(body, (1, 4))
    packed.paste(body.transpose(Image.Transpose.ROTATE_270) if rotated else body, (2, 3))
    trim = {"spriteSourceSize": {"x": 1, "y": 4, "w": 3, "h": 5}, "sourceSize": {"w": 12, "h": 10}}
    pictures = []
    for image, frame in (
        (whole, entry(0, 0, 12, 10)),
        (packed, entry(2, 3, 3, 5, rotated=rotated, **trim)),
    ):
        image.save(folder / "s.png")
        path = write(folder / "s.json", json.dumps({"frames": [frame]}))
        sprite = AnimatedSprite(load_character(path), (20, 20))
        sprite.facing_left = left
        pictures.append(drawn(sprite))
    assert pictures[0] == pictures[1]
    assert pictures[0].getbbox() == ((22, 14, 25, 19) if left else (15, 14, 18, 19))


@pytest.mark.parametrize(
    ("last", "direction", "repeat", "played"),
    [
        (3, "forward", None, "0123"),
        (3, "reverse", None, "3210"),
        (3, "pingpong", None, "012321"),
        (3, "pingpong_reverse", None, "321012"),
        (1, "pingpong", None, "01"),
        (1, "pingpong_reverse", None, "10"),
        (0, "pingpong", None, "0"),
        (0, "pingpong_reverse", "2", "00"),
        (2, "forward", "2", "012012"),
        (2, "reverse", 1, "210"),
        (3, "pingpong", "1", "0123"),
        (3, "pingpong", "2", "0123210"),
        (2, "pingpong_reverse", "3", "2101210"),
        (1, "pingpong", "2", "010"),
    ],
)
def test_a_tag_plays_in_its_direction_and_a_repeat_count_ends_it(
    folder, last, direction, repeat, played
):
    more = {"direction": direction} | ({"repeat": repeat} if repeat else {})
    state = load_character(export(folder, tags=[tag("t", 0, last, **more)])).states["t"]
    assert (numbers(state.clip), state.loop) == (list(map(int, played)), not repeat)


def test_a_bare_export_has_adjacent_states_and_starts_in_its_first_loop(folder):
    tags = [tag("Hit 1.5", 0, 1, repeat="1"), tag("idle", 2, 2), tag("*", 3, 3)]
    character = load_character(export(folder, tags=tags))
    assert all(state.to is ANY for state in character.states.values())
    sprite = AnimatedSprite(character)
    assert sprite.state == "idle"
    sprite.trigger("Hit 1.5")
    sprite.set_target("*")
    assert (sprite.state, sprite.route) == ("Hit 1.5", ["*"])


def test_an_export_of_one_shots_alone_rests_on_a_last_frame_and_can_play_again(folder):
    sprite = AnimatedSprite(load_character(export(folder, tags=[tag("boom", 0, 3, repeat="1")])))
    sprite.update(9)
    assert (sprite.frame, sprite.finished) == (3, True)
    sprite.trigger("boom")
    assert (sprite.frame, sprite.finished) == (0, False)


@pytest.mark.parametrize("form", ["hash", "array"])
def test_texture_packers_animations_become_clips(folder, form):
    named = {f"run_{i}.png": entry(8 * i, pivot={"x": 0.5, "y": 0.5}) for i in range(4)}
    frames = named if form == "hash" else [e | {"filename": n} for n, e in named.items()]
    path = export(folder, frames=frames, animations={"run": ["run_3.png", "run_1.png"]})
    clip = load_character(path).clips["run"]
    assert (numbers(clip), clip.seconds) == ([3, 1], pytest.approx(2 / 15))


@pytest.mark.parametrize(("keys", "ends"), [("", [0.05, 1.05, 1.3]), ("fps = 10", [0.1, 0.2, 0.3])])
def test_a_clips_fps_beats_the_sheets_durations_which_beat_the_files_fps(folder, load, keys, ends):
    frames = [entry(0, duration=50), entry(8, duration=1000), entry(16)]
    export(folder, tags=[tag("a", 0, 2)], frames=frames)
    character = load(one_clip(keys, top='sheet = "hero.json"\nfps = 4'))
    assert character.clips["a"].ends == pytest.approx(ends)


def test_a_clip_takes_another_tag_and_counts_frames_in_playing_order(folder, load):
    export(folder / "art", tags=[tag("Walk", 0, 3, direction="reverse")])
    keys = 'tag = "Walk"\nframes = [0, 0, 2]\nevents = { b = [2, 0, 2], a = [2] }'
    clips = load(one_clip(keys, top="sheet = 'art\\hero.json'")).clips
    assert (numbers(clips["Walk"]), numbers(clips["a"])) == ([3, 2, 1, 0], [3, 3, 1])
    assert clips["a"].events == {0: ("b",), 2: ("b", "a")}


# Strips, grids and folders


def test_strips_and_grids_join_up_row_by_row(folder, load):
    strip(folder / "grid.png", 6, first=10, columns=3)
    clip = load(one_clip('images = ["grid.png", "a.png"]')).clips["a"]
    assert numbers(clip) == [10, 11, 12, 13, 14, 15, 0, 1, 2, 3]
    assert clip.seconds == pytest.approx(10 / 15)


@pytest.mark.parametrize(
    "images", ["art [v2]", "art [v2]/", "art [v2]/Idle*.png", "art [v2]\\idle*", "art [v2]/*.PNG"]
)
def test_a_folder_or_a_pattern_gives_its_png_files_in_natural_order(folder, load, images):
    for i in range(1, 11):
        strip(folder / "art [v2]" / f"Idle{i}.{'PNG' if i == 3 else 'png'}", 1, first=i)
    for litter in ("._Idle1.png", "Idle.aseprite", "Thumbs.db"):
        write(folder / "art [v2]" / litter, "litter")
    assert numbers(load(one_clip(f"images = '{images}'", top="")).clips["a"]) == [*range(1, 11)]


def test_a_files_own_name_is_never_taken_for_a_pattern(folder, load):
    strip(folder / "[a].png", 1, first=9)
    assert numbers(load(one_clip('images = "[a].png"')).clips["a"]) == [9]


@pytest.mark.parametrize(
    ("top", "keys", "box"),
    [
        ("", "", (-16, -8, 32, 8)),
        ("frame_size = [8, 8]", "", (-4, -8, 8, 8)),
        ("frame_size = [8, 8]", "frame_size = [16, 4]", (-8, -4, 16, 4)),
        ("frame_size = [8, 8]\nanchor = [1, 2]", "", (-1, -2, 8, 8)),
        ("frame_size = [8, 8]\nanchor = [1, 2]", "anchor = [0, 0]", (0, 0, 8, 8)),
    ],
)
def test_a_clips_size_and_anchor_beat_the_files_which_beat_the_defaults(load, top, keys, box):
    assert AnimatedSprite(load(one_clip(f'images = "a.png"\n{keys}', top))).rect == box


def palette(transparency):
    image = Image.frombytes("P", (4, 1), bytes([1, 0, 2, 3]))
    image.putpalette([0, 0, 0, 0, 0, 0, 9, 99, 199, 255, 0, 255])  # the outline is black too
    image.info["transparency"] = transparency
    return image


def keyed(mode, pixels, key):
    image = Image.frombytes(mode, (3, 1), pixels)
    image.info["transparency"] = key
    return image


KINDS_OF_PNG = {
    "every alpha": Image.frombytes(
        "RGBA", (255, 1), bytes(n for a in range(1, 256) for n in (255 - a, 77, a, a))
    ),
    "no alpha": Image.frombytes("RGB", (2, 1), bytes(range(6))),
    "grey": Image.frombytes("L", (2, 1), bytes([0, 200])),
    "grey and alpha": Image.frombytes("LA", (2, 1), bytes([50, 128, 200, 255])),
    "one bit": Image.frombytes("1", (8, 1), b"\x5a"),
    "palette with a clear entry": palette(0),
    "palette with alphas": palette(bytes([0, 255, 128, 1])),
    "colour key": keyed("RGB", bytes([1, 2, 3, 255, 0, 255, 4, 5, 6]), (255, 0, 255)),
    "grey key": keyed("L", bytes([10, 20, 30]), 20),
}


@pytest.mark.parametrize("kind", KINDS_OF_PNG)
def test_each_kind_of_png_draws_as_it_was_saved(folder, load, kind):
    KINDS_OF_PNG[kind].save(folder / "a.png")
    saved = KINDS_OF_PNG[kind].convert("RGBA")
    picture = drawn(AnimatedSprite(load(one_clip(top="anchor = [0, 0]"))), saved.size)
    clear = Image.new("RGBA", saved.size)  # what colour a clear pixel has is no matter
    assert (
        Image.alpha_composite(clear, picture).tobytes()
        == Image.alpha_composite(clear, saved).tobytes()
    )


@pytest.mark.parametrize(
    ("depth", "row", "key", "grey"),
    [
        (1, b"\x80", 1, 0),
        (2, b"\x60", 1, 170),
        (4, b"\x30", 3, 0),
        (16, b"\x14\x14\0\0", 0x1414, 0),
    ],
)
def test_a_clear_grey_is_clear_at_any_depth(folder, load, depth, row, key, grey):
    chunks = chunk(b"tRNS", key.to_bytes(2)), chunk(b"IDAT", zlib.compress(b"\0" + row))
    (folder / "a.png").write_bytes(png(2, 1, *chunks, depth=depth, kind=0))
    sprite = AnimatedSprite(load(one_clip(top="anchor = [0, 0]")))
    assert (sprite.rect, sprite.image.get_at((0, 0))) == ((1, 0, 1, 1), (grey, grey, grey, 255))


def test_sixteen_bits_a_channel_draw_as_eight(folder, load):
    pixel = chunk(b"IDAT", zlib.compress(bytes([0, 10, 10, 20, 20, 30, 30, 128, 128])))
    (folder / "a.png").write_bytes(png(1, 1, pixel, depth=16))
    assert AnimatedSprite(load(one_clip(top=""))).image.get_at((0, 0)) == (10, 20, 30, 128)


# Whole files


def test_marks_line_ends_odd_paths_and_the_working_folder_change_nothing(folder, monkeypatch):
    home = folder / unicodedata.normalize("NFC", "mes héros [1]")
    sheet = export(home, tags=[tag("été", 1, 2)], name="le héros")
    write(
        sheet, "\ufeff" + json.dumps(json.loads(sheet.read_bytes()), indent=1, ensure_ascii=False)
    )
    text = 'sheet = "le héros.json"\n[states."été"]\nloop = true\n'
    path = write(home / "héros.toml", "\ufeff" + text.replace("\n", "\r\n"))
    (folder / "elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    for given in (path, str(path), f"../{home.name}/{path.name}", sheet):
        assert numbers(load_character(given).states["été"].clip) == [1, 2]


def test_a_state_is_a_one_shot_of_its_own_clip_unless_it_says_otherwise(load):
    states = '[states.b]\nclip = "a"\nloop = true\nmove_speed = 2.5\nto = ["a"]'
    character = load(one_clip(state="") + states)
    a, b = character.states.values()
    assert (a.clip.name, a.loop, a.move_speed, a.to) == ("a", False, 0, ())
    assert (a.interruptible, a.interrupt) == (False, False)
    assert (b.clip, b.move_speed, b.to, character.initial) == (a.clip, 2.5, ("a",), "b")


def test_the_fantasy_knight_takes_our_graph_and_our_lengths(folder):
    character = load_character(fantasy_knight(folder))
    ticks = {n: round(s.clip.seconds * 60) for n, s in character.states.items() if not s.loop}
    assert ticks == {
        "standing_turn": 12,
        "standing_jump": 32,
        "standing_attack": 16,
        "crouching_attack": 16,
        "to_crouch": 4,
        "to_standing": 4,
        "roll": 28,
        "hurt": 16,
        "death": 50,
    }
    assert AnimatedSprite(character).rect == (-11, -38, 21, 38)
