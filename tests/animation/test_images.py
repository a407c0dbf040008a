"""GIF and BMP files, colour keys, and finding a file however its name is stored."""

import struct
import unicodedata

import pygame
import pytest
from PIL import Image

from knight_demo.animation import AnimatedSprite, load_character

from .packs import colour, export, gif, numbers, one_clip, picture, pictures, played, strip

MAGENTA = (255, 0, 255)


def shown(data, folder):
    """Each frame as rows of the digits that `picture` takes, with a dot where it is clear."""
    (folder / "b.gif").write_bytes(data)
    frames = []
    for image in pictures(load_character("b.gif").clips["default"]):
        digits = "".join(
            str(r) if a else "." for r, _, _, a in struct.iter_unpack("4B", image.tobytes())
        )
        frames.append(
            " ".join(digits[i : i + image.width] for i in range(0, len(digits), image.width))
        )
    return frames


def save_gif(path, count, first=0, **keys):
    frames = [Image.new("RGB", (8, 8), colour(first + i)[:3]) for i in range(count)]
    frames[0].save(path, save_all=True, append_images=frames[1:], **keys)


def test_a_gif_plays_with_its_own_delays_and_a_browsers_for_none(folder):
    save_gif(folder / "b.gif", 3, duration=[50, 0, 1000])
    clip = load_character("b.gif").clips["default"]
    assert (numbers(clip), clip.ends) == ([0, 1, 2], pytest.approx([0.05, 0.15, 1.15]))


@pytest.mark.parametrize(("disposal", "last"), [(0, "123"), (1, "123"), (2, "1.3"), (3, "113")])
def test_a_gifs_picture_stays_or_goes_as_it_says(folder, disposal, last):
    second = picture("2", (1, 0), disposal=disposal)
    data = gif((3, 1), picture("111"), second, picture("3", (2, 0)))
    assert shown(data, folder) == ["111", "121", last]


def test_a_gifs_first_picture_may_be_smaller_than_its_canvas(folder):
    assert shown(gif((2, 2), picture("1", (1, 1)), picture("22")), folder) == [".. .1", "22 .1"]


def test_a_clear_colour_holds_for_its_own_picture_alone(folder):
    for second in (picture("13"), picture("13")[8:]):  # with a control block, and without
        assert shown(gif((2, 1), picture("12", clear=1), second), folder) == [".2", "13"]


@pytest.mark.parametrize("stored", ["0 1", "0 2 1", "0 2 1 3", "0 4 2 1 3"])
def test_an_interlaced_gif_of_any_height_has_its_rows_in_order(folder, stored):
    rows = sorted(stored.split())
    data = gif((1, len(rows)), picture(stored, interlaced=True))
    assert shown(data, folder) == [" ".join(rows)]


def test_a_gif_cut_short_is_refused_rather_than_shortened(folder, refusal):
    data = gif((1, 1), picture("1"), picture("2"))
    for length in range(4, len(data)):
        (folder / "b.gif").write_bytes(data[:length])
        assert refusal(name="b.gif") == "b.gif: the image is damaged; export it again"


def bmp(width, height):
    return b"BM" + struct.pack("<I4xIIiiHH24x", 54, 54, 40, width, height, 1, 24)


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (gif((65535, 65535), picture("1")), "32,768 pixels a side"),
        (gif((8192, 8192), *[picture("1")] * 3), "134,217,728 pixels in images"),
        (gif((1, 1), picture("1", size=(65535, 1))), "32,768 pixels a side"),
        (gif((1, 1), *[picture("1", size=(8192, 8192))] * 3), "134,217,728 pixels in layers"),
        (bmp(9000, -9000), "67,108,864 in all"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_small_image_that_claims_too_much_is_never_decoded(
    folder, refusal, monkeypatch, data, limit
):
    monkeypatch.delattr(pygame.image, "load")
    (folder / "a.png").write_bytes(data)
    assert limit in refusal(one_clip())


def test_a_clip_takes_a_gifs_frames_and_cuts_each_like_any_image(folder, load):
    save_gif(folder / "b.gif", 2, first=4, duration=500)
    clips = 'a = { images = "b.gif" }\nb = { images = "b.gif", frame_size = [4, 4], row = 1 }'
    character = load(f"frame_size = [8, 8]\n[clips]\n{clips}")
    assert played(character) == {"a": [4, 5], "b": [4, 4, 5, 5]}
    assert character.clips["a"].seconds == 1


def test_still_gifs_play_at_the_files_fps(folder, load):
    for i in range(2):
        save_gif(folder / f"run{i}.gif", 1, first=i, duration=500)
    clip = load(one_clip('images = "run*"', "fps = 4")).clips["a"]
    assert (numbers(clip), clip.seconds) == ([0, 1], 0.5)


def test_a_folder_gives_other_images_only_if_it_has_no_png(folder, load):
    png = strip(folder / "art" / "1.png", 1, first=7)
    Image.open(png).convert("RGB").save(folder / "art" / "2.BMP")
    save_gif(folder / "art" / "10.gif", 2)
    assert played(load(one_clip('images = "art"'))) == {"a": [7]}
    png.unlink()
    assert played(load(one_clip('images = "art"'))) == {"a": [7, 0, 1]}


@pytest.mark.parametrize(
    ("name", "mode"),
    [("b.bmp", "RGB"), ("b.bmp", "P"), ("b.gif", "P"), ("b.png", "RGB"), ("b.png", "RGBA")],
)
def test_a_colour_key_clears_that_colour_and_no_other(folder, load, name, mode):
    image = Image.new("P", (3, 2))
    image.putpalette([*MAGENTA, 254, 0, 255])
    image.putpixel((1, 0), 1)
    image.convert(mode).save(folder / name)
    top = f"colour_key = {list(MAGENTA)}\nanchor = [0, 0]"
    sprite = AnimatedSprite(load(one_clip(f'images = "{name}"', top)))
    assert (sprite.rect, sprite.image.get_at((0, 0))) == ((1, 0, 1, 1), (254, 0, 255, 255))


def test_a_colour_key_clears_a_sheet_too(folder, load):
    export(folder)
    frames = (
        load(f'sheet = "hero.json"\ncolour_key = {list(colour(1)[:3])}').clips["default"].frames
    )
    assert [frame.cell.is_blank() for frame in frames] == [False, True, False, False]


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        (unicodedata.normalize("NFD", "héros.png"), "héros.png"),
        (unicodedata.normalize("NFD", "été/héros1.png"), "été/hé*"),
        ("héros.png", unicodedata.normalize("NFD", "héros.png")),
        ("Art/hound.PNG", "art/hound.png"),
        ("[Hero] Idle 1.png", "[Hero] Idle *.png"),
        ("run1.png", "run[0-3].png"),
    ],
)
def test_an_image_is_found_however_its_name_is_stored(folder, load, stored, typed):
    strip(folder / stored, 1, first=9)
    assert played(load(one_clip(f'images = "{typed}"'))) == {"a": [9]}


def test_a_sheet_and_its_image_are_found_however_their_names_are_stored(folder, load):
    sheet = export(folder, name="héros")
    stored = unicodedata.normalize("NFD", "Héros")
    sheet.rename(f"{stored}.json")
    sheet.with_suffix(".png").rename(f"{stored}.PNG")
    assert played(load('sheet = "héros.json"')) == {"default": [0, 1, 2, 3]}


def test_too_little_memory_is_not_blamed_on_the_image(refusal, monkeypatch):
    def fail(*_):
        raise pygame.error("Out of memory")

    monkeypatch.setattr(pygame.image, "load", fail)
    assert refusal(one_clip()).endswith("a.png: out of memory; close other programs, or shrink it")
