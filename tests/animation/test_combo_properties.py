"""What holds for any combo, turn, flip or scale. FUZZ=5000 tries harder."""

import json
import os

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.animation import AnimatedSprite

from .packs import listen, one_clip, strip

few = settings(max_examples=int(os.environ.get("FUZZ", 50)))
MS = 0.001


def steps(*kinds):
    """Each is a method or attribute and its value, and then milliseconds to wait."""
    acts = [(verb, value) for verb, values in kinds for value in values]
    waits = st.integers(0, 14).map(lambda n: 50 * n) | st.integers(
        0, 300
    )  # often on a frame's edge
    return st.lists(st.tuples(st.sampled_from(acts), waits), min_size=3, max_size=10)


fights = steps(
    ("trigger", ["one", "one", "one", "roll", "duck", "stab", "land"]),
    ("set_target", ["idle", "run", "air"]),
    ("interrupt", ["hurt"]),
    ("seek", [0.25, 9]),
)
TURNS = "facing_direction", ["down", "up", "left", "right"]
strolls = steps(TURNS, ("trigger", ["cast", "cast"]), ("frame", [0, 3]), ("scale", [1, 0.7]))


def act(sprite, verb, value):
    if callable(getattr(sprite, verb)):
        getattr(sprite, verb)(value)
    else:
        setattr(sprite, verb, value)


def record(sprite):
    """Events, endings, changes of state and choices, each with its place in the clip."""
    heard = listen(sprite)
    sprite.on_choice(lambda choice: heard.append((*choice[:4], round(sprite.progress, 4))))
    return heard


def play(sprite, plan, longest=1000):
    """Where it stands after each step of the plan, with no update over so many milliseconds."""
    seen = []
    for (verb, value), wait in plan:
        act(sprite, verb, value)
        for milliseconds in [longest] * (wait // longest) + [wait % longest]:
            sprite.update(milliseconds * MS)
        seen.append((sprite.state, sprite.frame, round(sprite.progress, 4), sprite.waiting))
    return seen


@few
@given(fights, st.sampled_from([7, 16, 50, 130]))
def test_however_time_is_split_cuts_expiries_and_events_keep_their_moments(fighter, plan, longest):
    whole, split = AnimatedSprite(fighter), AnimatedSprite(fighter)
    expected, heard = record(whole), record(split)
    assert play(split, plan, longest) == play(whole, plan)
    assert heard == expected


@pytest.mark.parametrize(("name", "plans"), [("fighter", fights), ("walker", strolls)])
@few
@given(data=st.data())
def test_all_of_it_survives_a_snapshot(request, name, plans, data):
    character, past, future = request.getfixturevalue(name), data.draw(plans), data.draw(plans)
    first, twin = AnimatedSprite(character), AnimatedSprite(character)
    play(first, past)
    act(first, *future[0][0])  # so that something may still be owed
    twin.restore(json.loads(json.dumps(first.snapshot())))
    assert (twin.snapshot(), twin.rect) == (first.snapshot(), first.rect)
    expected, heard = record(first), record(twin)
    assert play(twin, future[1:]) == play(first, future[1:])
    assert (heard, twin.snapshot()) == (expected, first.snapshot())


@few
@given(steps(TURNS))
def test_turning_in_a_loop_changes_no_event_and_no_frame(walker, plan):
    turning, straight = AnimatedSprite(walker), AnimatedSprite(walker)
    heard, expected = record(turning), record(straight)
    assert play(turning, plan) == play(straight, [(("scale", 1), wait) for _, wait in plan])
    assert heard == expected


@few
@given(steps(TURNS))
def test_turning_between_clips_of_different_timing_fires_each_event_once(walker, plan):
    sprite = AnimatedSprite(walker)
    sprite.set_target("sleep")
    sprite.trigger("cast")
    heard = listen(sprite)
    play(sprite, [(turn, wait // 4) for turn, wait in plan])
    sprite.update(1)
    assert heard == ["glow", "hit", "cast done", "> sleep"]


@pytest.mark.parametrize("faces", ["left", "right"])
def test_a_flipped_or_scaled_box_covers_the_same_art(folder, load, faces):
    strip(folder / "a.png", 1, (16, 16), body=(3, 2, 15, 14))
    sheet = pygame.image.load(folder / "a.png")
    sheet.fill("red", (9, 4, 5, 3))
    pygame.image.save(sheet, folder / "a.png")
    keys = 'images = "a.png"\nboxes = { blade = [9, 4, 5, 3] }'
    character = load(one_clip(keys, f'anchor = [6, 15]\nfaces = "{faces}"'))
    places = st.tuples(st.floats(-99, 99), st.floats(-99, 99))

    @few
    @given(st.integers(1, 5) | st.floats(0.7, 5), st.booleans(), places)
    def check(scale, left, position):
        sprite = AnimatedSprite(character, position, scale=scale)
        sprite.facing_left = left
        reddish = pygame.mask.from_threshold(sprite.image, "red", (128, 255, 255))
        art = reddish.get_bounding_rects()[0].move(sprite.rect.topleft)
        box, slack = sprite.frame_box("blade"), 0 if scale % 1 == 0 else 1
        edges = [(*rect.topleft, *rect.bottomright) for rect in (box, art)]
        assert edges[0] == pytest.approx(edges[1], abs=slack)

    check()
