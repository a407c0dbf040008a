"""Facing four or eight ways. See WALKER in conftest."""

import pytest
from PIL import ImageOps
from pygame import Vector2

from knight_demo.animation import AnimatedSprite

from .driving import shown
from .packs import drawn, listen, number, one_clip, strip

GRID = "frame_size = [8, 8]\n"


@pytest.fixture
def sprite(walker):
    return AnimatedSprite(walker, (20, 20))


def firsts(character, *directions):
    """The number of the first frame in each direction."""
    sprite = AnimatedSprite(character)
    return [setattr(sprite, "facing_direction", way) or number(sprite.image) for way in directions]


def test_it_starts_in_the_first_direction_and_turning_keeps_the_clips_time(sprite):
    assert (sprite.facing_direction, shown(sprite, 1, 0.15)) == ("down", [1])
    sprite.facing_direction = "up"
    assert (number(sprite.image), shown(sprite, 3, 0.05)) == (5, [6, 6, 7])


def test_a_side_that_the_art_lacks_is_the_other_side_mirrored(sprite):
    sprite.facing_direction = "right"
    right = drawn(sprite)
    sprite.facing_direction = "left"
    assert drawn(sprite) == ImageOps.mirror(right) != right


@pytest.mark.parametrize(
    ("heading", "direction"),
    [
        ((5, 1), "right"),
        (Vector2(-0.01, 0), "left"),
        ([1, 2], "down"),
        ((0, 0), "up"),
        ((float("nan"), 1), "up"),
        ((1, -1), "up"),  # a tie: no flicker on a diagonal
        ((1, 1), "right"),  # a tie: the smaller turn
        ("down_left", "left"),
    ],
)
def test_a_heading_gives_the_nearest_direction_of_the_art(sprite, heading, direction):
    sprite.facing_direction = "up"
    sprite.facing_direction = heading
    assert sprite.facing_direction == direction


def test_side_on_art_keeps_its_side_when_it_heads_up_or_down(hero):
    hero.facing_direction = (-1, 9)
    hero.facing_direction = "up"
    assert (hero.facing_direction, hero.facing_left) == ("left", True)


def test_an_unknown_direction_is_refused_with_the_choices(sprite):
    with pytest.raises(ValueError, match='no direction "north"; use a vector, or right, down_'):
        sprite.facing_direction = "north"


def test_facing_left_is_a_view_of_the_direction(folder, load):
    strip(folder / "a.png", 5, columns=1)
    eight = 'directions = ["down", "down_right", "right", "up_right", "up"]'
    sprite = AnimatedSprite(load(one_clip(top=GRID + eight)))
    seen = []
    for direction, left in [("up_right", True), ("down_left", False), ("up", False), ("up", True)]:
        sprite.facing_direction = direction
        sprite.facing_left = left
        seen.append((sprite.facing_direction, sprite.facing_left, number(sprite.image)))
    assert seen == [("up_left", 1, 3), ("down_right", 0, 1), ("up", 0, 4), ("left", 1, 2)]


def test_a_clip_with_no_directions_is_the_same_every_way_and_the_facing_outlasts_it(sprite):
    sprite.set_target("sleep")
    picture = sprite.image
    sprite.facing_direction = "left"
    assert sprite.image is picture
    sprite.set_target("walk")
    assert (sprite.facing_direction, number(sprite.image)) == ("left", 8)


@pytest.mark.parametrize(
    ("top", "keys", "expected"),
    [
        ("", "", [0, 3]),
        ("", "row = 1", [3, 6]),
        ('directions_in = "columns"', "", [0, 1]),
        ('directions_in = "columns"', "column = 1", [1, 2]),
        ("", "frames = [2]", [2, 5]),
        ("", 'directions = ["up", "down"]', [3, 0]),
        ("", "up = { row = 2 }", [0, 6]),
        ("", 'up = { images = "back.png" }', [0, 50]),
    ],
)
def test_each_direction_takes_its_own_art(folder, load, top, keys, expected):
    strip(folder / "a.png", 9, columns=3)
    strip(folder / "back.png", 2, first=50)
    text = one_clip(f'images = "a.png"\n{keys}', f'{GRID}directions = ["down", "up"]\n{top}')
    assert firsts(load(text), "down", "up") == expected


def test_a_turn_to_quicker_art_fires_the_events_that_it_has_passed(sprite):
    sprite.trigger("cast")
    sprite.update(0.05)
    heard = listen(sprite)
    sprite.facing_direction = "up"
    assert (sprite.frame, heard) == (2, [])
    sprite.update(0)
    assert heard == ["glow"]


def test_a_turn_to_slower_art_does_not_fire_an_event_again(sprite):
    heard = listen(sprite)
    sprite.trigger("cast")
    sprite.update(0.15)
    sprite.facing_direction = "right"
    sprite.update(0.44)
    assert heard == ["> cast", "glow", "hit"]


def test_an_event_on_another_frame_in_each_direction_comes_once_a_lap(folder, load):
    strip(folder / "a.png", 8, columns=4)
    keys = 'images = "a.png"\nfps = 10\nevents = { step = [1] }\nup.events = { step = [3] }'
    sprite = AnimatedSprite(load(one_clip(keys, f'{GRID}directions = ["down", "up"]')))
    heard, counts = listen(sprite), []
    for direction in ("down", "up", "up", "down", "up", "up"):
        sprite.facing_direction = direction
        sprite.update(0.19)
        counts.append(len(heard))
    assert counts == [1, 1, 1, 2, 2, 3]


def test_an_event_that_one_direction_lacks_is_not_held_against_the_next_lap(folder, load):
    strip(folder / "a.png", 8, columns=4)
    keys = 'images = "a.png"\nfps = 10\ndown.events = { step = [1] }\nup.events = { pant = [0] }'
    sprite = AnimatedSprite(load(one_clip(keys, f'{GRID}directions = ["down", "up"]')))
    heard = listen(sprite)
    for direction, seconds in ("down", 0.2), ("up", 0.2), ("down", 0.1):
        sprite.facing_direction = direction
        sprite.update(seconds)
    assert heard == ["step", "pant", "pant", "step"]


def test_a_held_last_frame_turns_and_ends_only_once(folder, load):
    strip(folder / "a.png", 8, columns=4)
    keys = 'images = "a.png"\nfps = 10\nup.fps = 1'
    sprite = AnimatedSprite(load(one_clip(keys, f'{GRID}directions = ["down", "up"]', state="")))
    heard = listen(sprite)
    sprite.update(0.5)
    sprite.facing_direction = "up"
    assert (shown(sprite, 2, 3), heard) == ([7, 7], ["a done"])
