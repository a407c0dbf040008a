"""Each way in which a file can be wrong or too much, and the very words for it."""

# ruff: noqa: E501

import json
import zlib

import pygame
import pytest
from PIL import Image

from knight_demo.animation import AnimatedSprite, load_character
from knight_demo.animation.art.limits import LIMITS

from .packs import chunk, entry, export, one_clip, png, strip, tag

A = 'images = "a.png"\n'
SHEET = 'sheet = "hero.json"'
BACKSLASH = "between double quotes a backslash starts an escape; write paths with /"
OVER = "the character is over the limit of"

WRONG_FILES = [
    ("", "the file is empty"),
    ("fps = ", "TOML is malformed: Invalid value (at end of document): fps ="),
    ("fps =\xa01\r\n", "TOML is malformed: Invalid value (at line 1, column 6): fps =\\xa01"),
    ("to = [\n", "TOML is malformed: Invalid value (at end of document)"),
    ("fps = 1\nfps = 2\n", "TOML is malformed: Cannot overwrite a value (at line 2, column 8): fps = 2"),
    ("ancor = [1, 2]", 'no key "ancor"; did you mean "anchor"?'),
    ("x = 1", 'no key "x"; choose from sheet, anchor, frame_size, margin, spacing, colour_key, fps, initial, buffer, faces, scale, directions, ...'),
    ('fps = "15"', "fps: expected a number, got text; write it like fps = 15"),
    ("fps = 0", "fps: expected a number >= 0.001; write it like fps = 15"),
    ("fps = nan", "fps: expected a number >= 0.001; write it like fps = 15"),
    (
        "anchor = [1.5, 2]",
        "anchor[0]: expected a whole number, got a number; write it like anchor = [55, 80]",
    ),
    (
        "frame_size = [8, 0]",
        "frame_size[1]: expected a whole number >= 1; write it like frame_size = [120, 80]",
    ),
    ("frame_size = 8", "frame_size: expected a list, got a whole number; write it like frame_size = [120, 80]"),
    ("[[clips]]", "clips: expected a table, got a list"),
    ('clips.a = "a.png"', "[clips.a]: expected a table, got text"),
    ('sheet = "gone.json"', "gone.json: no such file or folder; check the path"),
    ('sheet = "a.png"', "a.png: this is an image; a sheet is the .json or .xml file exported with it"),
    (one_clip(top='initial = "aa"'), 'initial: no state "aa"; did you mean "a"?'),
    (one_clip('image = "a.png"'), '[clips.a]: no key "image"; did you mean "images"?'),
    (one_clip(""), '[clips.a]: it has no art; add images = ["..."], or name a sheet at the top'),
    (one_clip(A + 'tag = "t"'), "[clips.a]: give images or tag, not both"),
    (
        one_clip('tag = "idel"', SHEET),
        '[clips.a]: it has no images, and the sheet has no tag "idel"; did you mean "idle"?',
    ),
    (
        one_clip('tag = "idle"\nframe_size = [8, 8]', SHEET),
        "[clips.a]: frame_size cuts images, and this clip comes from the sheet; take it out",
    ),
    (one_clip('images = "aa.png"'), '[clips.a]: no image "aa.png"; did you mean "a.png"?'),
    (one_clip('images = "run_cycle*"'), '[clips.a]: no image "run_cycle*"; choose from a.png, hero.png'),
    (
        one_clip('images = "art/a.png"'),
        '[clips.a]: no folder "art"; paths start at the character file, and only their last part may be a pattern',
    ),
    (
        one_clip('images = "*/*.png"'),
        '[clips.a]: no folder "*"; paths start at the character file, and only their last part may be a pattern',
    ),
    (
        one_clip('images = "hero.json"'),
        "[clips.a]: hero.json: this is not a PNG, GIF, BMP or Aseprite image; export it as PNG",
    ),
    (
        one_clip(top="frame_size = [5, 8]"),
        "[clips.a]: a.png is 32x8, which 5x8 frames do not divide; correct frame_size, margin or spacing",
    ),
    (one_clip(A + "frames = [0, 4]"), "[clips.a]: frames: no frame 4; they count from 0 to 3"),
    (
        one_clip(A + "frames = [-1]"),
        "[clips.a]: frames[0]: expected a whole number >= 0; write it like frames = [0, 1, 2] or { from = 8, to = 15 }",
    ),
    (
        one_clip(A + "frames = []"),
        "[clips.a]: frames: expected a list of length >= 1; write it like frames = [0, 1, 2] or { from = 8, to = 15 }",
    ),
    (
        one_clip(A + "frames = [3, 3]\nevents = { hit = [2] }"),
        "[clips.a]: events.hit: no frame 2; they count from 0 to 1",
    ),
    (
        one_clip(A + "events = { hit = 1 }"),
        "[clips.a]: events: expected a list, got a whole number; write it like events = { hit = [1] }",
    ),
    (
        one_clip(A + 'events = { "" = [1] }'),
        "[clips.a]: events.: a name is one line of 1 to 100 characters; rename it",
    ),
    (one_clip(state="lop = true"), '[states.a]: no key "lop"; did you mean "loop"?'),
    (
        one_clip(state='loop = "yes"'),
        "[states.a]: loop: expected true or false, got text; write it like loop = true",
    ),
    (
        one_clip(state='to = "a"'),
        '[states.a]: to: give a list, such as ["a"], or "*" for every state',
    ),
    (
        one_clip(state='initial = "a"'),
        "[states.a]: initial belongs to the whole file; move it above every [table]",
    ),
    (f'{SHEET}\nstates.run.clip = "idel"', '[states.run]: no clip "idel"; did you mean "idle"?'),
    (f"{SHEET}\n[states.run]", '[states.run]: no clip "run"; choose from idle'),
    (one_clip(state='to = ["aa"]'), '[states.a]: to: no state "aa"; did you mean "a"?'),
    (
        one_clip(state='to = ["b"]') + '[states.b]\nclip = "a"\ninterrupt = true',
        '[states.a]: to: only interrupt() may enter "b"; take it out of the list',
    ),
    (
        one_clip() + '[states.b]\nclip = "a"',
        '[states.b]: it can never be reached from "a"; name it in another state\'s `to`, or set interrupt = true',
    ),
    (
        one_clip() + '[states."b\\nc"]',
        "[states.b\\nc]: a name is one line of 1 to 100 characters; rename it",
    ),
    ("fps = 15", 'it has no art; add [clips.idle] with images = "...", or name a sheet'),
    (one_clip('images = "art\\run.png"'), f'[clips.a]: "art\\run.png": {BACKSLASH}'),
    (one_clip('images = "art\\idle.png"'), f'images = "art\\idle.png": {BACKSLASH}'),
    ('sheet = "C:\\Users"', f'sheet = "C:\\Users": {BACKSLASH}'),
    ('sheet = "art\\the.json"', f'sheet: "art\\the.json": {BACKSLASH}'),
    ('colour_key = "magenta"', "colour_key: expected a list, got text; write it like colour_key = [255, 0, 255]"),
    ('faces = "up"', 'faces: it cannot be "up"; write it like faces = "left"'),
    ("scale = 0", "scale: expected a number >= 0.001; write it like scale = 0.25"),
    (one_clip(A + "colour_key = [0, 0, 0]"), "[clips.a]: colour_key belongs to the whole file; move it above every [table]"),
    (one_clip(top="margin = 1"), "[clips.a]: margin is for a grid; add frame_size"),
    (one_clip(A + "margin = 1"), "[clips.a]: a.png is 32x8, which 8x8 frames do not divide; correct frame_size, margin or spacing"),
    (one_clip(A + "row = 1"), "[clips.a]: a.png has no row 1, only 0 to 0; correct frame_size, row or directions"),
    (one_clip(A + "frames = { from = 1, to = 4 }"), "[clips.a]: frames: no frame 4; they count from 0 to 3"),
    (one_clip(A + "frames = { form = 1 }"), '[clips.a]: frames: no key "form"; write it like frames = [0, 1, 2] or { from = 8, to = 15 }'),
    (one_clip(A + 'names = "x"'), "[clips.a]: give images or names, not both"),
    (one_clip('names = "walk*"', SHEET), '[clips.a]: names: the sheet has no frame "walk*"; choose from 0, 1, 2, 3'),
    (one_clip(A + "durations = [80]"), "[clips.a]: durations: there are 1 for 4 frames; give one for each frame as it plays"),
    (one_clip(A + "boxes.hit.4 = [0, 0, 1, 1]"), "[clips.a]: boxes.hit: no frame 4; they count from 0 to 3"),
    (one_clip(A + 'directions = ["up", "up"]'), "[clips.a]: directions: one is listed twice; give each row or column its own"),
    (one_clip(A + 'directions = ["down", "up"]'), "[clips.a]: up: a.png has no row 1, only 0 to 0; correct frame_size, row or directions"),
    (one_clip(A + "up.fps = 5"), '[clips.a]: up: it has no art of its own; add images = "...", or list it in directions'),
]  # fmt: skip

NO_FRAMES = 'it lists no "frames"; export the sheet as JSON, in hash or array form'
WRONG_SHEETS = [
    ({"frames": []}, NO_FRAMES),
    ({"frames": None, "textures": [{}]}, NO_FRAMES),
    ({"frames": 3}, "frames: expected a table or a list, got a whole number"),
    ({"frames": {"run 1": {}}}, 'frame run 1: the key "frame" is missing'),
    ({"frames": [entry(-1)]}, "frame 0: frame.x: expected a whole number >= 0"),
    ({"frames": [entry(0, duration=0)]}, "frame 0: duration: expected a number >= 1.0"),
    ({"frames": [entry(25)]}, "frame 0: it lies outside the 32x8 image; export both again"),
    (
        {"frames": [entry(0, w=9, rotated=True)]},
        "frame 0: it lies outside the 32x8 image; export both again",
    ),
    (
        {"tags": [tag("run", 2, 4)]},
        'tag "run": it spans frames 2 to 4, and the sheet lacks some; export all frames, with Ignore Empty off',
    ),
    ({"tags": [tag("run", 0, 1)] * 2}, 'tag "run": two tags have this name; rename one'),
    ({"tags": [tag("", 0, 1)]}, 'tag "": a name is one line of 1 to 100 characters; rename it'),
    (
        {"tags": [tag("run", 0, 1, direction="ping-pong")]},
        'tag "run": no direction "ping-pong"; did you mean "pingpong"?',
    ),
    ({"tags": [{"name": "run", "to": 1}]}, 'meta.frameTags[0]: the key "from" is missing'),
    ({"animations": {"run": ["x"]}}, 'animation "run": no frame "x"; export the sheet again'),
    (
        {"tags": [tag("run", 0, 1, repeat="2000000000")]},
        f'tag "run": {OVER} 50,000 frames in tags; split it up',
    ),
    ({"frames": [0] * 50_001}, f"{OVER} 50,000 frames; split it up"),
    ({"tags": [tag("run", 0, 1)] * 1001}, f"{OVER} 1,000 tags; split it up"),
]


def named(cases):
    return [pytest.param(*case, id=case[1][:60]) for case in cases]


@pytest.mark.parametrize(("text", "message"), named(WRONG_FILES))
def test_a_wrong_character_file_gets_the_place_and_the_cure(folder, refusal, text, message):
    export(folder, tags=[tag("idle", 0, 3)])
    assert refusal(text) == f"hero.toml: {message}"


@pytest.mark.parametrize(("keys", "message"), named(WRONG_SHEETS))
def test_a_wrong_sheet_gets_the_place_and_the_cure(folder, refusal, keys, message):
    export(folder, **keys)
    assert refusal(name="hero.json") == f"hero.json: {message}"
    assert refusal(SHEET) == f"hero.toml: hero.json: {message}"


FRAME = '<SubTexture name="a" x="0" y="0" width="8" height="8"/>'
WRONG_ATLASES = [
    ("<TextureAtlas>\n<SubTexture", "XML is malformed: unclosed token: line 2, column 0"),
    ('<?xml version="1.0" encoding="x"?><a/>', "XML is malformed: unknown encoding: x"),
    ("<map/>", "it lists no <SubTexture>; export the atlas for Starling or Sparrow"),
    ('<!DOCTYPE a [<!ENTITY b "ha">]><a>&b;</a>', "an atlas may have no <!DOCTYPE>; take it out"),
    ("<a><TextureAtlas/><TextureAtlas/></a>", "it holds several atlases; export each to a file of its own"),
    (FRAME.replace('x="0"', ""), 'frame a: the key "x" is missing'),
    (FRAME.replace('x="0"', 'x="25"'), "frame a: it lies outside the 32x8 image; export both again"),
    ("<a>" * 100_001, f"{OVER} 100,000 XML elements; split it up"),
    (f"<a>{'<SubTexture/>' * 50_001}</a>", f"{OVER} 50,000 frames; split it up"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "message"), named(WRONG_ATLASES))
def test_a_wrong_atlas_gets_the_place_and_the_cure(refusal, text, message):
    assert refusal(text, "a.xml") == f"a.xml: {message}"


def test_a_sheet_with_no_image_says_where_to_put_it(refusal):
    text = json.dumps({"frames": [entry(0)], "meta": {"image": "C:\\art\\x.png"}})
    assert refusal(text, "hero.json") == 'hero.json: no image "x.png"; put it beside the sheet'


def test_a_sheet_that_is_no_json_says_on_which_line(refusal):
    assert refusal('{"é": 1,\n"frames": [,]}', "hero.json") == (
        "hero.json: JSON is malformed: invalid character (line 2)"
    )


def test_what_is_no_character_file_is_turned_away(folder, refusal):
    assert (
        refusal(name="a.png")
        == "a.png: give a character file or a sheet; `knight-demo new` writes one for it"
    )
    assert refusal(name="gone.toml") == "gone.toml: no such file or folder; check the path"
    assert (
        refusal(name=".")
        == ".: give a character file or a sheet; `knight-demo new` writes one for it"
    )
    (folder / "hero.toml").write_text("fps = 1", "utf-16")
    assert refusal() == "hero.toml: this is not UTF-8 text; save it as UTF-8"


@pytest.mark.parametrize(
    "cut", [slice(-30, None), slice(-12, None), slice(50, 51), slice(26, None)]
)
def test_a_damaged_image_is_named_and_nothing_is_printed(folder, refusal, capfd, cut):
    data = bytearray((folder / "a.png").read_bytes())
    del data[cut]
    (folder / "a.png").write_bytes(data)
    assert (
        refusal(one_clip()) == "hero.toml: [clips.a]: a.png: the image is damaged; export it again"
    )
    assert capfd.readouterr() == ("", "")


# Limits


@pytest.mark.parametrize("size", [(40_000, 40_000), (32_769, 1), (8193, 8192)])
def test_a_huge_image_is_refused_before_it_is_decoded(folder, refusal, monkeypatch, size):
    monkeypatch.delattr(pygame.image, "load")
    (folder / "a.png").write_bytes(png(*size))
    assert refusal(one_clip()) == (
        f"hero.toml: [clips.a]: a.png: {size[0]}x{size[1]} is over the limit of 32,768 pixels a"
        " side and 67,108,864 in all; export it smaller"
    )


def test_many_large_images_are_refused_once_they_add_up(folder, refusal, monkeypatch):
    monkeypatch.setattr(pygame.image, "load", lambda *_: pygame.Surface((8, 8), pygame.SRCALPHA))
    for name in "abc":
        (folder / f"{name}.png").write_bytes(png(8192, 8192))
    assert f"c.png: {OVER} 134,217,728 pixels in images" in refusal(one_clip('images = "*"'))


def test_many_frames_of_one_large_area_are_refused_before_any_is_copied(folder, refusal):
    export(folder, frames=[entry(0, 0, 512, 512)] * 513)
    Image.new("RGBA", (512, 512)).save(folder / "hero.png")
    assert f"{OVER} 134,217,728 pixels in frames" in refusal(name="hero.json")


def test_an_images_comments_and_profiles_never_reach_the_decoder(folder, load, monkeypatch):
    pixel, decoded = chunk(b"IDAT", zlib.compress(bytes(5))), []
    comment = chunk(b"zTXt", b"a\0\0" + zlib.compress(bytes(10**6)))
    (folder / "a.png").write_bytes(png(1, 1, comment, chunk(b"iCCP", b"bad"), pixel))
    decode = pygame.image.load
    monkeypatch.setattr(
        pygame.image, "load", lambda f, *_: decoded.append(f.getvalue()) or decode(f)
    )
    load(one_clip(top=""))
    assert decoded == [png(1, 1, pixel)]


@pytest.mark.parametrize(
    ("name", "mb"), [("hero.toml", 1), ("hero.json", 16), ("hero.xml", 16), ("hero.png", 64)]
)
def test_a_file_over_its_size_is_refused(folder, refusal, name, mb):
    export(folder)
    with (folder / name).open("wb") as file:
        file.truncate(mb * 2**20 + 1)
    message = refusal(name=name.replace(".png", ".json"))
    assert message.endswith(f"{name}: the file is over the limit of {mb} MB")


@pytest.mark.parametrize(
    ("name", "text"),
    [("hero.json", "[" * 10**5), ("hero.toml", "a=" + "[" * 10**5), ("hero.toml", "a={" * 10**5)],
    ids=["JSON", "TOML lists", "TOML tables"],
)
def test_deep_brackets_are_refused_in_our_words(refusal, name, text):
    assert refusal(text, name) == f"{name}: brackets nest too deeply"


@pytest.mark.parametrize("part", ["a", '"a.\\""', "'a'", " a "])
@pytest.mark.parametrize("form", ["{} = 1", "[{}]", "x = {{ {} = 1 }}"])
def test_a_key_of_many_parts_is_refused_before_parsing(refusal, form, part):
    text = form.format(".".join([part] * 10_000))
    assert refusal(text) == "hero.toml: line 1: a dotted name has over 8 parts; shorten it"


def states(count, keys):
    rows = (f's{i} = {{ clip = "a", {keys(i)} }}' for i in range(count))
    return "\n".join(['clips.a.images = "a.png"', "[states]", *rows])


@pytest.mark.parametrize(
    ("text", "limit"),
    named(
        [
            (states(1001, lambda _: "loop = true"), "1,000 states"),
            (states(101, lambda _: "interrupt = true"), "100 interrupts"),
            ("".join(f"[clips.c{i}]\n" for i in range(1001)), "1,000 clips"),
            (one_clip('images = "wide.png"', "frame_size = [1, 1]"), "50,000 frames"),
            (one_clip(f"images = {['wide.png'] * 99}\nframes = [0]"), "50,000 frames in clips"),
            (one_clip(A + f"frames = {[0] * 50_001}"), "50,000 frames in clips"),
        ]
    ),
)
def test_too_many_of_anything_is_refused(folder, refusal, text, limit):
    strip(folder / "wide.png", 1000)
    assert refusal(text).endswith(f"{OVER} {limit}; split it up")


def test_patterns_may_try_only_so_many_names(folder, refusal, monkeypatch):
    monkeypatch.setitem(LIMITS, "names tried against patterns", 7)
    export(folder)
    message = refusal(one_clip('names = ["*0", "*1"]', SHEET))
    assert message.endswith(f"{OVER} 7 names tried against patterns; split it up")


def test_a_scale_that_no_sprite_could_take_is_refused_at_load(folder, refusal):
    strip(folder / "a.png", 21)
    assert refusal(one_clip(top="scale = 100")) == (
        "hero.toml: scale: a frame would be over 16,384 pixels wide; lower it"
    )


def test_many_clips_may_pick_from_one_big_grid_and_share_its_frames(folder, load):
    strip(folder / "grid.png", 1000, columns=25)
    rows = (f'c{i} = {{ images = "grid.png", frames = [0, {i}] }}' for i in range(200))
    clips = load("\n".join(["frame_size = [8, 8]", "[clips]", *rows, "[states.c0]"])).clips
    assert clips["c1"].frames[0] is clips["c199"].frames[0]


def test_the_longest_chain_of_states_is_walked_in_one_request(load):
    sprite = AnimatedSprite(
        load(states(1000, lambda i: f'loop = true, to = ["s{(i + 1) % 1000}"]'))
    )
    sprite.set_target("s999")
    assert sprite.state == "s999"


def test_a_sheet_of_three_thousand_frames_loads(folder):
    assert len(load_character(export(folder, 3000)).clips["default"].frames) == 3000
