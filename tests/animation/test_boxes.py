"""Named boxes on frames, in the world."""

import pytest

from knight_demo.animation import AnimatedSprite
from knight_demo.fsm import ChartError

from .packs import strip

FILE = """
frame_size = [8, 8]
anchor = [3, 8]
fps = 10
boxes = { body = [2, 1, 3, 7] }
clips.stand.images = "a.png"
clips.crouch = { images = "a.png", boxes = { body = [2, 5, 3, 3] } }
clips.punch = { images = "a.png", events = { hit = [1] }, boxes = { fist = { 1 = [5, 2, 4, 2] } } }
"""


@pytest.fixture
def sprite(folder, load):
    strip(folder / "a.png", 4, body=(2, 1, 6, 8))  # so that its frames are trimmed
    return AnimatedSprite(load(FILE), (100, 50))


def test_the_files_box_is_on_every_clip_that_has_none_of_its_own(sprite):
    assert sprite.frame_box("body") == (99, 43, 3, 7)
    sprite.set_target("crouch")
    assert sprite.frame_box("body") == (99, 47, 3, 3)


def test_a_box_by_frame_is_on_those_frames_alone(sprite):
    assert sprite.frame_box("fist") is None
    sprite.set_target("punch")
    boxes = [sprite.update(0.1) or sprite.frame_box("fist") for _ in range(4)]
    assert boxes == [(102, 44, 4, 2), None, None, None]


def test_a_callback_sees_the_box_of_its_own_frame_however_long_the_update(sprite):
    boxes = []
    sprite.on_event("hit", lambda: boxes.append(sprite.frame_box("fist")))
    sprite.set_target("punch")
    sprite.update(0.35)
    assert boxes == [(102, 44, 4, 2)]


def test_a_box_is_flipped_scaled_and_moved_with_the_sprite(sprite):
    sprite.set_target("punch")
    sprite.frame, sprite.scale, sprite.facing_left = 1, 2, True
    sprite.rect.x += 10
    assert sprite.frame_box("fist") == (98, 38, 8, 4)


def test_a_box_is_the_games_to_change(sprite):
    sprite.frame_box("body").inflate_ip(9, 9)
    assert sprite.frame_box("body") == (99, 43, 3, 7)


def test_an_unknown_box_is_an_error(sprite):
    with pytest.raises(ChartError, match='no box "fits"; did you mean "fist"'):
        sprite.frame_box("fits")


def test_a_box_is_in_the_arts_own_pixels_whatever_the_files_scale(sprite, load):
    assert AnimatedSprite(load(f"scale = 2{FILE}")).frame_box("body") == (-2, -14, 6, 14)
