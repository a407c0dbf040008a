"""Whatever a file holds, it loads and plays, or is refused in one line. FUZZ=5000 tries harder."""

import json
import os
import random
import tomllib
import zlib
from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from knight_demo.animation import AnimatedSprite, LoadError, load_character
from knight_demo.fsm import ChartError

from . import aseprite_files as ase
from .packs import chunk, entry, export, gif, one_clip, picture, png, tag, write

TRIES = int(os.environ.get("FUZZ", 60))
fuzz = settings(max_examples=TRIES)

TOML = """
sheet = "hero.json"
anchor = [4, 8]
frame_size = [8, 8]
fps = 10
colour_key = [1, 0, 200]
faces = "left"
initial = "a"
clips.a = { images = ["a.png"], frames = [0, 1], events = { hit = [1] }, frame_size = [8, 4] }
clips.b = { tag = "t", fps = 5, anchor = [0, 0] }
clips.d = { names = ["0", "*"], frames = { from = 1, to = 0 }, durations = [5, 9] }
clips.e = { images = "a.png", margin = 0, spacing = 1, column = 1, directions = ["up"] }
clips.f = { tag = "t", down = { frames = [1] }, boxes = { hit = { 0 = [1, 2, 3, 4] } } }
states.a = { loop = true, move_speed = 1, to = ["b"] }
states.b = { interruptible = true, to = ["a"] }
states.c = { clip = "t", interrupt = true }
"""
TRIM = {"spriteSourceSize": {"x": 1, "y": 1, "w": 6, "h": 6}, "sourceSize": {"w": 9, "h": 9}}
SHEET = {
    "frames": {"0": entry(0, duration=50, rotated=True, **TRIM), "y": entry(8, filename="h 1")},
    "meta": {
        "app": "aseprite",
        "image": "a.png",
        "frameTags": [tag("t", 0, 1, direction="pingpong", repeat="2"), tag("i", 1, 1, repeat=2)],
        "slices": [{"name": "s", "keys": [{"frame": 1, "bounds": entry(0)["frame"]}]}],
    },
    "animations": {"u": ["0", "h 1"]},
}


def bmp(mode):
    Image.new(mode, (3, 2)).save(file := BytesIO(), "bmp")
    return file.getvalue()


def layered(mode, bits):
    image = Image.frombytes(mode, (2, 2), bytes(range(100, 100 + bits // 2)))
    layers = ase.layer(kind=1, opacity=99), ase.layer(depth=1), ase.layer()
    colours = ase.old_palette([(1, 2, 3)]), ase.palette([(1, 2, 3, 4)])
    tags = ase.tags(tag("a", 0, 1, direction="pingpong"), tag("b", 1, 1, repeat=2))
    cels = ase.cel(image, 1), ase.cel(image, 2, (1, 1), raw=True)
    first = [*colours, *layers, tags, ase.slice_("s", {0: (0, 0, 1, 1)}), *cels]
    return ase.aseprite((3, 3), first, [ase.link(0, 1)], bits=bits, flags=3)


WHOLE = {
    "rgba.ase": layered("RGBA", 32),
    "grey.ase": layered("LA", 16),
    "indexed.ase": layered("P", 8),
    "a.gif": gif((3, 3), picture("01 23", clear=1), picture("1 2 3", (1, 0), interlaced=True)),
    "rgb.bmp": bmp("RGB"),
    "two colours.bmp": bmp("1"),
    "a.xml": b"""<TextureAtlas imagePath="a.png"><SubTexture name="a1" x="1" y="1" width="5"
        height="3" frameX="-1" frameWidth="9" rotated="true"/></TextureAtlas>""",
}

words = st.sampled_from(
    [
        *"abctx*.[/",
        "",
        "..",
        "a.png",
        "hero.json",
        "a\0",
        "x" * 300,
        "2",
        "nan",
        "reverse",
        "h #t 0",
    ]
) | st.text(max_size=4)
scalars = st.one_of(
    st.integers(-1, 9), st.sampled_from([32_768, 2**31, 2**64]), st.booleans(), st.floats(), words
)
values = scalars | st.lists(scalars, max_size=3) | st.dictionaries(words, scalars, max_size=2)
edits = st.lists(
    st.tuples(
        st.integers(0, 199), st.sampled_from(["set", "set", "drop", "rename"]), values, words
    ),
    min_size=1,
    max_size=2,
)
splices = st.lists(
    st.tuples(st.integers(0, 999), st.integers(0, 3), st.binary(max_size=3)), max_size=3
)


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def edited(data, edits):
    for index, verb, value, word in edits:
        found = list(places(data))
        holder, key = found[index % len(found)]
        if verb == "set":
            holder[key] = json.loads(json.dumps(value))
        elif verb == "rename" and isinstance(holder, dict):
            holder[word] = holder.pop(key)
        else:
            del holder[key]
    return data


def spliced(data, splices):
    for index, length, new in splices:
        index %= len(data) + 1
        data = data[:index] + new + data[index + length :]
    return data


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(k)} = {toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def saved(folder, name, data):
    """The file to load: this one, or for a still, a character file that names it."""
    (folder / name).write_bytes(data)
    if name.endswith(".bmp"):
        return write(folder / "still.toml", one_clip(f'images = "{name}"', top=""))
    return folder / name


def plays_or_is_refused(path):
    try:
        character = load_character(path)
    except LoadError as error:
        return str(error).startswith(f"{path}: ") and str(error).isprintable()
    sprite = AnimatedSprite(character, scale=2 if character.largest_side < 100 else 1)
    sprite.facing_left = True
    for name in character.states:
        for request in (sprite.set_target, sprite.trigger, sprite.interrupt):
            with suppress(ChartError):
                request(name)
        sprite.update(0.3)
        sprite.restore(sprite.snapshot())
    return sprite.image.get_size() == sprite.rect.size


def test_the_files_that_are_damaged_below_load_while_whole(folder):
    write(folder / "hero.json", json.dumps(SHEET))
    assert load_character(write(folder / "hero.toml", TOML)).boxes == {"s", "hit"}
    for name in WHOLE:
        assert load_character(saved(folder, name, WHOLE[name])).clips


@fuzz
@given(edits)
def test_any_values_in_a_character_file(folder, edits):
    export(folder, tags=[tag("t", 0, 3)])
    rows = (f"{toml(k)} = {toml(v)}\n" for k, v in edited(tomllib.loads(TOML), edits).items())
    assert plays_or_is_refused(write(folder / "hero.toml", "".join(rows)))


@fuzz
@given(edits)
def test_any_values_in_a_sheet(folder, edits):
    sheet = edited(json.loads(json.dumps(SHEET)), edits)
    assert plays_or_is_refused(write(folder / "hero.json", json.dumps(sheet)))


@fuzz
@given(st.sampled_from(["hero.toml", "hero.json", "a.png"]), splices)
def test_any_damage_to_the_bytes(folder, name, splices):
    write(folder / "hero.json", json.dumps(SHEET))
    write(folder / "hero.toml", TOML)
    whole = (folder / name).read_bytes()
    (folder / name).write_bytes(spliced(whole, splices))
    survived = plays_or_is_refused(folder / "hero.toml")
    (folder / name).write_bytes(whole)
    assert survived


@fuzz
@given(
    st.tuples(st.integers(0, 4), st.integers(0, 4)),
    st.sampled_from([1, 2, 4, 8, 8, 16, 3]),
    st.sampled_from([0, 2, 3, 4, 6, 7]),
    st.lists(st.tuples(st.sampled_from([b"PLTE", b"tRNS", b"IHDR"]), st.binary(max_size=9))),
    st.lists(st.integers(0, 4), max_size=20),
)
def test_any_png_whose_checksums_are_right(folder, size, depth, kind, chunks, pixels):
    pixels = chunk(b"IDAT", zlib.compress(bytes(pixels).ljust(140, b"\0")))
    extras = (chunk(*pair) for pair in chunks)
    (folder / "a.png").write_bytes(png(*size, *extras, pixels, depth=depth, kind=kind))
    assert plays_or_is_refused(write(folder / "hero.toml", one_clip(top="")))


@pytest.mark.parametrize("name", WHOLE)
def test_any_damage_to_the_other_formats(folder, capfd, name):
    """Mostly a byte is changed in place, so that the reader gets far into the file."""
    dice = random.Random(name)
    likely = b"0123456789-.e" if name.endswith(".xml") else bytes([0, 1, 2, 3, 8, 32, 128, 255])
    for _ in range(TRIES):
        data = bytearray(WHOLE[name])
        for _ in range(dice.randint(1, 3)):
            index, length = dice.randrange(len(data)), dice.choice([1, 1, 1, 1, 1, 0, 2])
            data[index : index + length] = [dice.choice([*likely, dice.randrange(256)])]
        assert plays_or_is_refused(saved(folder, name, data)), data
    assert capfd.readouterr() == ("", "")
