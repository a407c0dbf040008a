"""Aseprite's own files. Pillow's compositing stands for what Aseprite would export."""

import random
import tracemalloc

import numpy as np
import pytest
from PIL import Image

from knight_demo.animation import AnimatedSprite, LoadError, load_character

from .aseprite_files import (
    aseprite,
    cel,
    layer,
    link,
    numbered,
    old_palette,
    palette,
    slice_,
    tags,
)
from .packs import export, pictures, played, tag

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
HIDDEN, BACKGROUND, REFERENCE = 0, 9, 65


@pytest.fixture
def load_file(folder):
    def load_file(data, name="hero.aseprite"):
        (folder / name).write_bytes(data)
        return load_character(name)

    return load_file


@pytest.fixture
def dots(load_file):
    """The colour of each frame of a file that is one pixel large."""

    def dots(*frames, **keys):
        clip = load_file(aseprite((1, 1), *frames, **keys)).clips["default"]
        return [picture.getpixel((0, 0)) for picture in pictures(clip)]

    return dots


def dot(value, *place, mode="RGBA", **keys):
    return cel(Image.new(mode, (1, 1), value), *place, **keys)


@pytest.mark.parametrize("name", ["hero.aseprite", "HERO.ASE"])
def test_a_file_plays_like_its_export(folder, load_file, name):
    listed = [
        tag("idle", 0, 1, direction="reverse"),
        tag("hit", 2, 5, direction="pingpong", repeat="2"),
        tag("spin", 3, 4, repeat="2"),
    ]
    file = load_file(numbered(6, tags(*listed), milliseconds=[50, 1000]), name)
    assert played(file) == played(export(folder, 6, tags=listed))
    assert [state.loop for state in file.states.values()] == [True, False, False]
    assert file.clips["idle"].ends == pytest.approx([1, 1.05])


def test_a_character_file_takes_it_as_its_sheet_or_as_a_clips_images(folder, load):
    (folder / "b.ase").write_bytes(numbered(3, tags(tag("t", 1, 2))))
    character = load('sheet = "b.ase"\nclips.all = { images = "b.ase" }')
    assert played(character) == {"t": [1, 2], "all": [0, 1, 2]}


def test_tags_that_share_a_name_or_outrun_the_frames_still_play(load_file):
    listed = tags(tag("Loop", 0, 0), tag("Loop", 1, 9), tag("", 2, 2), tag("gone", 5, 6))
    assert played(load_file(numbered(3, listed))) == {"Loop": [0], "Loop 2": [1, 2], "Tag": [2]}


@pytest.mark.parametrize("flags", [0, 1, 2, 3])
def test_slices_become_boxes(load_file, flags):
    hit = slice_("hit", {1: (4, 0, 2, 3), 2: (-1, 0, 5, 5), 3: (0, 0, 0, 0)}, flags)
    sprite = AnimatedSprite(load_file(numbered(4, hit)), (4, 8))
    boxes = []
    for sprite.frame in range(4):
        boxes.append(sprite.frame_box("hit"))
    assert boxes == [None, (4, 0, 2, 3), (-1, 0, 5, 5), None]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("step", [1, 15, 60])
def test_layers_blend_within_two_levels_of_exact(load_file, seed, step):
    dice = random.Random(seed)
    chunks, expected = [], Image.new("RGBA", (12, 9))
    for index in range(2):
        size, at = (dice.randint(6, 16), dice.randint(6, 12)), (dice.randint(-3, 3),) * 2
        image = Image.frombytes("RGBA", size, dice.randbytes(4 * size[0] * size[1]))
        alphas = [0 if a < 50 else min(a // step * step + 50, 255) for a in range(256)]
        image.putalpha(image.getchannel("A").point(alphas))
        chunks += [layer(), cel(image, index, at, raw=dice.random() < 0.3)]
        placed = Image.new("RGBA", expected.size)
        placed.paste(image, at)
        expected.alpha_composite(placed)
    (picture,) = pictures(load_file(aseprite(expected.size, chunks)).clips["default"])
    errors = abs(np.array(picture, int) - np.array(expected, int))
    assert errors[np.array(expected)[..., 3] > 0].max() <= 2
    assert errors[..., 3].max() <= 1


@pytest.mark.parametrize(
    ("flags", "layer_flags", "alpha"), [(1, 1, 51), (0, 1, 102), (1, BACKGROUND, 102)]
)
def test_a_cels_opacity_and_its_layers_multiply(dots, flags, layer_flags, alpha):
    chunks = [layer(flags=layer_flags, opacity=128), dot(RED, opacity=102)]
    assert dots(chunks, flags=flags) == [(255, 0, 0, alpha)]


@pytest.mark.parametrize(
    ("above", "shown"),
    [
        ([layer(), layer()], GREEN),
        ([layer(), layer(flags=HIDDEN, blend=1)], RED),
        ([layer(), layer(flags=REFERENCE)], RED),
        ([layer(kind=1), layer(depth=1)], GREEN),
        ([layer(kind=1, flags=HIDDEN), layer(depth=1)], RED),
        ([layer(kind=1, flags=HIDDEN), layer()], GREEN),
        ([layer(kind=1, opacity=0, blend=1), layer(depth=1)], GREEN),
    ],
)
def test_only_what_aseprite_shows_is_drawn(dots, above, shown):
    assert dots([layer(), *above, dot(GREEN, 2), dot(RED, 0)]) == [shown]


def test_a_group_fades_as_one_where_the_file_says_so(dots):
    layers = [layer(kind=1, opacity=102), layer(kind=1, depth=1), *[layer(depth=2)] * 2]
    assert dots([*layers, dot(RED, 2), dot(GREEN, 3)], flags=3) == [(0, 255, 0, 102)]


def test_a_z_index_lifts_a_cel_on_its_own_frame(dots):
    frames = [[dot(RED, 0, z=z), dot(GREEN, 1), dot(BLUE, 2, z=-z)] for z in (0, 1, 2)]
    assert dots([layer()] * 3 + frames[0], *frames[1:]) == [BLUE, RED, RED]


def test_a_linked_cel_shows_its_frames_picture_and_a_frame_may_be_empty(dots):
    frames = [layer(), dot(RED)], [dot(GREEN)], [link(0)], [], [link(2)], [link(1, at=(5, 5))]
    assert dots(*frames) == [RED, GREEN, RED, CLEAR, RED, CLEAR]


def test_grey_is_read(dots):
    assert dots([layer(), dot((70, 200), mode="LA")], bits=16) == [(70, 70, 70, 200)]


@pytest.mark.parametrize(
    ("chunks", "flags", "colours"),
    [
        ([palette([(1, 2, 3, 99), GREEN])], 1, [(1, 2, 3, 99), CLEAR]),
        ([palette([RED, GREEN])], BACKGROUND, [RED, GREEN]),
        ([palette([RED, GREEN]), old_palette([(9, 9, 9)])], 1, [RED, CLEAR]),
        ([old_palette([BLUE[:3]] * 256)], 1, [BLUE, CLEAR]),
        ([old_palette([(63, 0, 0)], kind=0x0011)], 1, [RED, CLEAR]),
    ],
)
def test_indexed_colours_come_from_the_palette(dots, chunks, flags, colours):
    frames = [*chunks, layer(flags=flags), dot(0, mode="P")], [dot(1, mode="P")]
    assert dots(*frames, bits=8, clear_index=1) == colours


def test_a_later_frame_may_change_the_palette_of_a_linked_cel(dots):
    first = [palette([CLEAR, RED]), layer(), dot(1, mode="P")]
    assert dots(first, [palette([BLUE], first=1), link(0)], bits=8) == [RED, BLUE]


def test_a_file_whose_length_spells_bm_is_no_bitmap(load_file):
    assert played(load_file(b"BM" + numbered(2)[2:])) == {"default": [0, 1]}


@pytest.mark.parametrize(
    ("layers", "message"),
    [
        ([layer(), layer("glow", blend=16)], 'layer "glow" has the blend mode Addition; merge it'),
        ([layer("fx", kind=1, blend=1), layer(depth=1)], 'layer "fx" has the blend mode Multiply'),
        ([layer(), layer("ground", kind=2)], 'layer "ground" is a tile map; convert it'),
        ([layer(kind=1, depth=i) for i in range(34)], "groups nest over 32 deep"),
    ],
)
def test_what_would_not_be_drawn_right_is_refused_by_name(dots, layers, message):
    with pytest.raises(LoadError, match=message):
        dots([*layers, dot(RED, 1)], flags=3)


def test_a_file_cut_short_anywhere_is_refused(load_file):
    data = numbered(2, tags(tag("a", 0, 1)))
    for length in range(6, len(data), 7):
        with pytest.raises(LoadError, match="damaged"):
            load_file(data[:length])


BIG = dot(RED, size=(8192, 8192))


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (aseprite((65535, 65535), []), "32,768 pixels a side"),
        (aseprite((8192, 8192), [], [], []), "pixels in images"),
        (aseprite((1, 1), [layer(), dot(RED, size=(65535, 65535))]), "32,768 pixels a side"),
        (aseprite((1, 1), [layer(), BIG], [link(0)], [link(0)]), "pixels in layers"),
        (numbered(1)[:6] + b"\xff\xff" + numbered(1)[8:], "50,000 frames"),
        (numbered(1)[:140] + b"\xff" * 4 + numbered(1)[144:], "500,000 chunks"),
        (numbered(1, tags(*[tag("a", 0, 0)] * 1001)), "1,000 tags"),
        (aseprite((1, 1), [slice_("a", {})] * 1000, *[[]] * 500), "500,000 boxes in slices"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_small_file_that_claims_too_much_is_refused_before_it_is_unpacked(load_file, data, limit):
    with pytest.raises(LoadError, match=limit):
        load_file(data)


def test_a_cel_unpacks_to_no_more_than_its_size(load_file):
    data = aseprite((1, 1), [layer(), cel(Image.new("RGBA", (1000, 1000), RED), size=(1, 1))])
    load_file(numbered(1))  # so that the reader is imported
    tracemalloc.start()
    load_file(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000
