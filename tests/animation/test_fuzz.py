"""Whatever a file holds, it loads and plays, or is refused in one line. FUZZ=5000 tries harder."""

import json
import os
import tomllib
import zlib
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.animation import AnimatedSprite, LoadError, load_character
from knight_demo.fsm import ChartError

from .packs import chunk, entry, export, one_clip, png, tag, write

fuzz = settings(max_examples=int(os.environ.get("FUZZ", 60)))

TOML = """
sheet = "hero.json"
anchor = [4, 8]
frame_size = [8, 8]
fps = 10
initial = "a"
clips.a = { images = ["a.png"], frames = [0, 1], events = { hit = [1] }, frame_size = [8, 4] }
clips.b = { tag = "t", fps = 5, anchor = [0, 0] }
states.a = { loop = true, move_speed = 1, to = ["b"] }
states.b = { interruptible = true, to = ["a"] }
states.c = { clip = "t", interrupt = true }
"""
TRIM = {"spriteSourceSize": {"x": 1, "y": 1}, "sourceSize": {"w": 9, "h": 9}}
SHEET = {
    "frames": {"x": entry(0, duration=50, rotated=True, **TRIM), "y": entry(8, filename="z")},
    "meta": {"image": "a.png", "frameTags": [tag("t", 0, 1, direction="pingpong", repeat="2")]},
    "animations": {"u": ["x", "z"]},
}

words = st.sampled_from(
    [*"abctx*.[/", "", "..", "a.png", "hero.json", "a\0", "x" * 300, "2", "nan", "reverse", "loop"]
) | st.text(max_size=4)
scalars = st.one_of(
    st.integers(-1, 9), st.sampled_from([32_768, 2**31, 2**64]), st.booleans(), st.floats(), words
)
values = scalars | st.lists(scalars, max_size=3) | st.dictionaries(words, scalars, max_size=2)
edits = st.lists(
    st.tuples(st.integers(0, 99), st.sampled_from(["set", "set", "drop", "rename"]), values, words),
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


def plays_or_is_refused(path):
    try:
        character = load_character(path)
    except LoadError as error:
        return str(error).startswith(f"{path}: ") and str(error).isprintable()
    sprite = AnimatedSprite(character, scale=2)
    sprite.facing_left = True
    for name in character.states:
        for request in (sprite.set_target, sprite.trigger, sprite.interrupt):
            with suppress(ChartError):
                request(name)
        sprite.update(0.3)
        sprite.restore(sprite.snapshot())
    return sprite.image.get_size() == sprite.rect.size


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
    picture = chunk(b"IDAT", zlib.compress(bytes(pixels).ljust(140, b"\0")))
    extras = (chunk(*pair) for pair in chunks)
    (folder / "a.png").write_bytes(png(*size, *extras, picture, depth=depth, kind=kind))
    assert plays_or_is_refused(write(folder / "hero.toml", one_clip(top="")))
