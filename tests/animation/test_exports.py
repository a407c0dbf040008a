"""Sheets exported with each option of Aseprite and the packers: the right frames, or a refusal."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from knight_demo.animation import AnimatedSprite, LoadError, load_character

from .packs import colour, drawn, entry, export, numbers, played, strip, tag, write


def aseprite_export(folder, names, tags=(), **meta):
    """The frame at each place in the sheet has that place's number."""
    frames = [entry(8 * i, filename=name) for i, name in enumerate(names)]
    meta |= {"app": "https://www.aseprite.org/", "frameTags": list(tags)}
    return export(folder, len(frames), frames=frames, meta=meta)


def named(form, *numbers):
    return [form.format(number) for number in numbers]


USUAL = "hero {}.aseprite"
TWO = [tag("idle", 0, 1), tag("attack1", 2, 3)]


@pytest.mark.parametrize(
    "names",
    [
        named(USUAL, 0, 1, 2, 3),
        named(USUAL, 1, 2, 3, 4),
        named("hero (body) {}.aseprite", 0, 1, 2, 3),
        named("hero (2) {:03}.ase", 0, 1, 2, 3),
        named("idle {}.aseprite", 0, 1, 2, 3),
        ["idle_idle_0", "idle_idle_1", "idle_attack1_0", "idle_attack1_1"],
        ["0", "1", "2", "3"],
        ["idle_0", "idle_1", "attack1_0", "attack1_1"],
        ["idle_1", "idle_2", "attack1_1", "attack1_2"],
        ["idle0", "idle1", "attack10", "attack11"],
        ["idle", "idle", "attack1", "attack1"],
        ["0_idle", "1_idle", "2_attack1", "3_attack1"],
        ["hero (idle) 0", "hero (idle) 1", "hero (attack1) 2", "hero (attack1) 3"],
        ["hero #idle 0", "hero #idle 1", "hero #attack1 2", "hero #attack1 3"],
        ["", "", "", ""],
    ],
    ids=str,
)
def test_a_whole_timeline_plays_however_its_frames_are_named(folder, names):
    assert played(aseprite_export(folder, names, TWO)) == {"idle": [0, 1], "attack1": [2, 3]}


@pytest.mark.parametrize("form", [USUAL, "{}", "hero_{}_x"])
@pytest.mark.parametrize("first", [0, 1])
def test_names_may_count_from_1_with_untagged_frames_at_both_ends(folder, form, first):
    path = aseprite_export(folder, named(form, *range(first, first + 5)), [tag("a", 1, 2)])
    assert played(path) == {"a": [1, 2]}


def test_names_of_another_form_may_count_from_anywhere(folder):
    path = aseprite_export(folder, named("hero_{}", 10, 11, 12, 13), TWO)
    assert played(path) == {"idle": [0, 1], "attack1": [2, 3]}


@pytest.mark.parametrize("names", ["a_0 a_1 b_0 b_1", "1 2 1 2", "0_a 1_a 0_b 1_b", "a a b b"])
def test_split_tags_works_with_other_names(folder, names):
    path = aseprite_export(folder, names.split(), [tag("a", 1, 2), tag("b", 5, 6)])
    assert played(path) == {"a": [0, 1], "b": [2, 3]}


def test_a_frame_that_two_split_tags_share_is_told_from_a_second_file_by_its_pixels(folder):
    tags = [tag("a", 0, 1), tag("b", 0, 0)]
    frames = [entry(x, filename=f"{name}.ase") for x, name in ((0, "a0"), (8, "a1"), (0, "b0"))]
    assert played(export(folder, tags=tags, frames=frames)) == {"a": [0, 1], "b": [0]}
    with pytest.raises(LoadError, match="one file to a sheet"):
        load_character(aseprite_export(folder, ["a0", "a1", "b0"], tags))


def test_split_tags_gives_each_tag_its_own_frames(folder):
    names = [*named("hero #attack {}.ase", 0, 1, 2), "hero #hit 1.ase"]
    names += named("hero #run {}.ase", 0, 1)
    tags = [tag("attack", 1, 3), tag("hit 1", 4, 4), tag("run", 7, 8, direction="reverse")]
    assert played(aseprite_export(folder, names, tags)) == {
        "attack": [0, 1, 2],
        "hit 1": [3],
        "run": [5, 4],
    }


def test_an_export_of_one_tag_has_that_clip_alone(folder):
    path = aseprite_export(folder, named("hero #attack1 {}.aseprite", 0, 1), TWO)
    assert played(path) == {"attack1": [0, 1]}


@pytest.mark.parametrize(
    ("kept", "tags"),
    [
        ((0, 1, 3, 4, 5), [tag("a", 0, 1), tag("b", 3, 4)]),
        ((1, 2, 3, 4), [tag("a", 1, 2), tag("b", 3, 4)]),
    ],
)
def test_a_blank_frame_left_out_between_tags_shifts_none_of_them(folder, kept, tags):
    assert played(aseprite_export(folder, named(USUAL, *kept), tags)) == {"a": [0, 1], "b": [2, 3]}


@pytest.mark.parametrize(
    ("names", "tags", "option"),
    [
        (named(USUAL, 0, 2, 3, 4, 5), TWO, "Ignore Empty off"),
        (named("h (shadow) {}.ase", 0, 1) + named("h (body) {}.ase", 0, 1), TWO[:1], "Layers off"),
        (["hero (shadow).ase", "hero (body).ase"], [tag("a", 0, 0)], "Split Layers off"),
        (named("{}", 1, 2, 3, 4), [tag("a", 1, 2), tag("b", 3, 4)], "Ignore Empty off"),
        (["0_idle", "2_attack1", "3_attack1", "4_"], TWO, "Ignore Empty off"),
        (["idle", "attack1", "attack1", ""], TWO, "Ignore Empty off"),
        (["idle", "idle", "", "attack1", "attack1", ""], TWO, "Ignore Empty off"),
        (["h_0_shadow", "h_1_shadow", "h_0_body", "h_1_body"], TWO[:1], "Split Layers"),
        (["shadow", "shadow", "body", "body"], TWO[:1], "Split Layers"),
        (["elf", "elf", "orc", "orc"], [tag("sit", 0, 1), tag("nap", 0, 1)], "one file"),
        (["0", "1", "0", "1"], TWO[:1], "Split Layers"),
        (
            named("elf {}.aseprite", 0, 1) + named("orc {}.aseprite", 0, 1),
            [tag("elf_idle", 0, 1), tag("orc_idle", 0, 1)],
            "one file to a sheet",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_export_that_has_lost_the_truth_is_refused_with_its_option(folder, names, tags, option):
    with pytest.raises(LoadError, match=option):
        load_character(aseprite_export(folder, names, tags))


@given(
    spans=st.lists(st.lists(st.integers(0, 5), min_size=2, max_size=2).map(sorted), max_size=3),
    layers=st.sampled_from([[""], [" (body)"], [" (body)", " (shadow)"]]),
    split_tags=st.booleans(),
    blank=st.sets(st.integers(1, 5), max_size=2),
)
@settings(max_examples=40)
def test_with_the_default_names_no_options_give_a_tag_the_wrong_frames(
    folder, spans, layers, split_tags, blank
):
    """Frames are written as Aseprite's exporter does. A frame's number is its timeline's."""
    tags = {f"move{i}": range(first, last + 1) for i, (first, last) in enumerate([(1, 2), *spans])}
    parts = {f" #{name}": span for name, span in tags.items()} if split_tags else {"": range(6)}
    frames = [
        entry(8 * frame, filename=f"hero{layer}{part}{f' {i}' if span[1:] else ''}.aseprite")
        for layer in layers
        for part, span in parts.items()
        for i, frame in enumerate(span)
        if frame not in blank
    ]
    listed = [tag(name, span[0], span[-1]) for name, span in tags.items()]
    try:
        clips = played(export(folder, 6, listed, frames=frames))
    except LoadError:
        assert layers[1:] or any(blank & set(span) for span in tags.values())
    else:
        assert len(layers) == 1
        assert clips == {name: list(tags[name]) for name in clips}
        assert blank or clips.keys() == tags.keys()


def test_a_hash_that_repeats_its_names_loses_no_frame(folder):
    strip(folder / "hero.png", 4)
    pairs = (f'"{name}": {json.dumps(entry(8 * i))}' for i, name in enumerate("aabb"))
    path = write(folder / "hero.json", '{"frames": {' + ", ".join(pairs) + "}}")
    assert played(path) == {"default": [0, 1, 2, 3]}


@pytest.mark.parametrize(
    ("frame", "source", "rect"),
    [
        (entry(0, 0, 12, 12), {"x": 0, "y": 0, "w": 8, "h": 8}, (-4, -8, 8, 8)),
        (entry(1, 1, 5, 6), {"x": 2, "y": 4, "w": 3, "h": 4}, (-2, -4, 3, 4)),
        (entry(2, 2, 3, 4), {"x": 1.75, "y": 3.5, "w": 3, "h": 4}, (-2, -4, 3, 4)),
    ],
    ids=["inner padding", "padded and trimmed", "scaled"],
)
def test_padding_and_fractions_leave_the_feet_on_the_anchor(folder, frame, source, rect):
    frame = frame | {"spriteSourceSize": source, "sourceSize": {"w": 8, "h": 8.0}}
    path = export(folder, frames=[frame])
    strip(folder / "hero.png", 1, (12, 12), body=(2, 2, 10, 10))
    assert AnimatedSprite(load_character(path)).rect == rect


# Tags within tags


@pytest.mark.parametrize(
    ("outer", "inner", "order"),
    [
        ({}, [tag("b", 1, 2, repeat="3")], "012121234"),
        ({}, [tag("b", 1, 2, direction="reverse")], "01234"),
        ({}, [tag("b", 0, 4, repeat="2")], "01234"),
        ({}, [tag("b", 3, 5, repeat="2")], "01234"),
        ({}, [tag("b", 0, 0, repeat="2"), tag("c", 3, 4, repeat="2")], "00123434"),
        ({}, [tag("b", 1, 3, repeat="2"), tag("c", 1, 1, repeat="2")], "0112311234"),
        ({"repeat": "2"}, [tag("b", 2, 4, direction="pingpong", repeat="2")], "0123432" * 2),
        ({"direction": "reverse"}, [tag("b", 1, 3, direction="pingpong", repeat="2")], "4321230"),
        ({"direction": "pingpong"}, [tag("b", 1, 2, repeat="2")], "0121234" + "32121"),
        (
            {"direction": "pingpong", "repeat": "2"},
            [tag("b", 1, 3, direction="reverse", repeat="2")],
            "03213214" + "1231230",
        ),
    ],
)
def test_a_tag_plays_the_repeats_inside_it(folder, outer, inner, order):
    path = export(folder, 6, tags=[*inner, tag("a", 0, 4, **outer)])
    assert played(path)["a"] == list(map(int, order))


def test_picked_frames_do_not_count_inner_repeats(folder, load):
    export(folder, tags=[tag("a", 0, 3), tag("b", 1, 2, repeat="3")])
    clips = 'c = { tag = "a", frames = [3, 0] }\nd = { tag = "a", frames = { from = 0 } }'
    character = load(f'sheet = "hero.json"\n[clips]\n{clips}')
    assert played(character)["c"] == [3, 0]
    assert played(character)["d"] == [0, 1, 2, 3]


# Slices


def key(frame, *bounds):
    return {"frame": frame, "bounds": dict(zip("xywh", bounds, strict=True))}


def test_slices_become_boxes_on_the_frames_of_the_timeline(folder):
    hit = {"name": "hit", "keys": [key(3, 4, 0, 2, 3), key(4, 0, 0, 0, 0)]}
    hurt = {"name": "hurt", "keys": [key(0, 1, 2, 3, 4)]}
    names = named(USUAL, 0, 2, 3, 4)
    path = aseprite_export(folder, names, [tag("a", 2, 4)], slices=[hit, hurt])
    assert load_character(path).clips["a"].boxes == {
        "hurt": dict.fromkeys([0, 1, 2], (-3, -6, 3, 4)),
        "hit": {1: (0, -8, 2, 3)},
    }


# Packers


@pytest.mark.parametrize(
    ("form", "clip"),
    [
        ("run_{}.png", "run"),
        ("hero/run/{:04}", "hero/run"),
        ("Run ({}).png", "Run"),
        ("attack1{:04}", "attack1"),
        ("{}.png", "hero"),
    ],
)
def test_a_packers_sheet_has_a_clip_for_each_run_of_names_and_starts_in_the_first(
    folder, form, clip
):
    names = ["walk2", form.format(10), "logo.png", form.format(2), "walk1", form.format(1)]
    frames = {name: entry(8 * i) for i, name in enumerate(names)}
    character = load_character(export(folder, 6, frames=frames))
    assert played(character) == {clip: [5, 3, 1], "walk": [4, 0], "default": [0, 1, 2, 3, 4, 5]}
    assert character.initial == clip


def test_aseprites_export_with_no_tags_is_one_clip(folder):
    assert played(aseprite_export(folder, named(USUAL, 0, 1))) == {"default": [0, 1]}


def test_an_atlas_with_too_many_runs_for_clips_still_opens(folder):
    frames = {f"thing{i}_0": entry(0) for i in range(1001)}
    assert list(load_character(export(folder, frames=frames)).clips) == ["default"]


def test_phasers_sheet_may_span_several_images(folder, refusal):
    strip(folder / "b.png", 2, first=10)
    textures = [
        {"image": "a.png", "frames": [entry(8, filename="run/1.png")]},
        {"image": "b.png", "frames": [entry(8, filename="run/0.png")]},
    ]
    assert played(write(folder / "a.json", json.dumps({"textures": textures})))["run"] == [11, 1]
    (folder / "b.png").unlink()
    assert refusal(name="a.json") == 'a.json: no image "b.png"; put it beside the sheet'


ATLAS = """<?xml version="1.0" encoding="{}"?>
<!-- Kenney's atlases often name an image that is not there. -->
<TextureAtlas imagePath="sheet.png">
  <SubTexture name="héros_walk2.png" x="0" y="0" width="8" height="8"/>
  <SubTexture name="héros_stand.png" x="8" y="0" width="8" height="8"/>
  <SubTexture name="héros_walk1.png" x="16" y="0" width="8" height="8" pivotX="3.5"/>
</TextureAtlas>
"""


@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16", "ISO-8859-1"])
def test_an_xml_atlas_is_a_sheet(folder, encoding):
    (folder / "a.xml").write_text(ATLAS.format(encoding), encoding)
    assert played("a.xml") == {"héros_walk": [2, 0], "default": [0, 1, 2]}


def test_a_trimmed_and_rotated_frame_of_an_xml_atlas_draws_like_a_whole_one(folder):
    body = Image.frombytes("RGBA", (3, 5), bytes(range(100, 160)))
    packed, whole = Image.new("RGBA", (9, 9), colour(0)), Image.new("RGBA", (12, 10))
    packed.paste(body.transpose(Image.Transpose.ROTATE_270), (2, 3))
    whole.paste(body, (1, 4))
    packed.save(folder / "s.png")
    area = 'x="2" y="3" width="5" height="3" rotated="true"'
    trim = 'frameX="-1" frameY="-4.0" frameWidth="12" frameHeight="10"'
    write(folder / "s.xml", f'<TextureAtlas><SubTexture name="a" {area} {trim}/></TextureAtlas>')
    assert drawn(AnimatedSprite(load_character("s.xml"), (6, 10)), (12, 10)) == whole


@pytest.mark.parametrize(
    ("keys", "frames"),
    [
        ('names = "héros_walk*"', [2, 0]),
        ('names = "HÉROS_WALK?.png"', [2, 0]),
        ('names = ["héros_stand", "*2.png", "héros_stand.png"]', [1, 0, 1]),
        ('names = "*"\nframes = { from = 1 }', [2, 0]),
    ],
)
def test_names_picks_a_sheets_frames_in_natural_order(folder, load, keys, frames):
    write(folder / "a.xml", ATLAS.format("UTF-8"))
    character = load(f'sheet = "a.xml"\n[clips.walk]\n{keys}')
    assert (numbers(character.clips["walk"]), character.initial) == (frames, "walk")
