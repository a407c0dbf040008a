"""Saving a sprite, and carrying on from what was saved."""

import copy
import json
from math import nan

import pytest

from knight_demo.animation import AnimatedSprite
from knight_demo.fsm import Chart, ChartError, Machine, State

from .driving import shown
from .packs import listen, number

# As version 0.1.0 wrote it, 0.15 s into an attack.
RELEASED = """{
    "machine": {"state": "attack", "timers": {}, "remembered": {},
                "history": [["idle", "set_state", "run"], ["run", "set_state", "attack"]]},
    "target": "run", "waiting": "wave", "time": 0.15, "started": true, "finished": false,
    "position": [1.5, -2.0], "facing_left": true
}"""


def twin_of(sprite):
    twin = AnimatedSprite(sprite.character)
    twin.restore(json.loads(json.dumps(sprite.snapshot())))
    return twin


def test_a_snapshot_of_the_first_release_plays_on_and_leaves_scale_and_speed_alone(character):
    sprite = AnimatedSprite(character, scale=3, playback_speed=0.5)
    heard = listen(sprite)
    sprite.restore(json.loads(RELEASED))
    assert (sprite.state, number(sprite.image), sprite.position) == ("attack", 10, (1.5, -2))
    assert (sprite.facing_left, sprite.scale, sprite.playback_speed) == (True, 3, 0.5)
    sprite.update(0.5)
    assert heard == ["hit", "ring", "attack done", "> idle", "> wave"]


@pytest.mark.parametrize(
    ("change", "first"),
    [
        ({"time": 0.0, "started": False}, "swing"),
        ({"time": 0.0}, "hit"),
        ({"time": 0.3, "finished": True}, "> idle"),
    ],
)
def test_a_snapshot_of_the_first_release_fires_nothing_twice(hero, change, first):
    heard = listen(hero)
    hero.restore(json.loads(RELEASED) | change)
    hero.update(1)
    assert heard[0] == first


def test_scale_speed_and_direction_are_kept(walker):
    sprite = AnimatedSprite(walker, (5, 6), scale=2.5, playback_speed=0)
    sprite.facing_direction = "up"
    twin = twin_of(sprite)
    assert (twin.scale, twin.playback_speed, twin.facing_direction) == (2.5, 0, "up")
    assert (twin.image, twin.rect) == (sprite.image, sprite.rect)


@pytest.mark.parametrize(("asked_at", "then"), [(0.1, "idle"), (0.2, "roll")])
def test_a_trigger_keeps_what_is_left_of_its_buffer(fighter, asked_at, then):
    sprite = AnimatedSprite(fighter)
    sprite.trigger("one")
    sprite.update(asked_at)
    sprite.trigger("roll")
    sprite.update(0.1)
    twin = twin_of(sprite)
    twin.update(0.45)
    assert twin.state == then


def test_a_subclasss_planned_route_is_kept(hero):
    hero.wanted = lambda: "crawl"
    hero.replan()
    assert twin_of(hero).planned_route == ["low", "crawl"]


def test_a_direction_that_the_art_has_lost_becomes_the_nearest(hero):
    hero.restore(hero.snapshot() | {"direction": "up_left"})
    assert hero.facing_direction == "left"


def test_a_held_last_frame_gives_one_snapshot_however_long_it_is_held(hero):
    hero.interrupt("death")
    hero.update(1)
    saved = hero.snapshot()
    assert shown(hero, 1, 5) == [18]
    assert hero.snapshot() == twin_of(hero).snapshot() == saved


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_copying_a_sprite_is_refused_with_the_cure(hero, duplicate):
    with pytest.raises(TypeError, match=r"make another, and restore\(snapshot\(\)\) into it"):
        duplicate(hero)


def test_a_machine_whose_context_is_a_sprite_saves_only_what_the_game_added(hero):
    hero.health = 3
    machine = Machine(Chart("alive", {"alive": State()}), hero)
    saved = machine.snapshot()
    hero.health, hero.position = 1, (9, 9)
    hero.set_target("run")
    machine.restore(saved)
    assert (hero.health, hero.state, hero.position) == (3, "run", (9, 9))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"time": "soon"}, "damaged snapshot: time: expected a number, got text"),
        ({"time": nan}, "damaged snapshot: time: expected a number >= 0"),
        ({"position": [1]}, "damaged snapshot: position: expected a list of length 2"),
        ({"direction": "north"}, 'damaged snapshot: "north" is no direction'),
        ({"scale": 0}, "damaged snapshot: scale: expected a number > 0"),
        ({"scale": 1e9}, "stale snapshot: scale 1e.09 would make a frame over 16,384 pixels"),
        ({"playback_speed": -1}, "damaged snapshot: playback_speed: expected a number >= 0"),
        ({"patience": nan}, "damaged snapshot: patience: expected a number >= 0"),
        ({"machine": {"state": "idle"}}, "damaged snapshot"),
        ({"machine": {"state": "ran"}}, 'stale snapshot: no state "ran"'),
        ({"target": "sprint"}, 'stale snapshot: no state "sprint"'),
        ({"target": "attack"}, 'stale snapshot: "attack" no longer loops'),
        ({"waiting": "run"}, 'stale snapshot: "run" now loops'),
        ({"waiting": "hurt"}, 'stale snapshot: no route leads from "idle" to "hurt"'),
    ],
)
def test_a_bad_snapshot_says_why_and_changes_nothing(hero, change, message):
    bad = hero.snapshot() | change
    hero.trigger("attack")
    hero.position = (5, 5)
    before = hero.snapshot()
    with pytest.raises(ChartError, match=message):
        hero.restore(bad)
    assert hero.snapshot() == before


@pytest.mark.parametrize(
    ("event", "rest"),
    [
        ("swing", ["hit", "ring", "attack done", "> idle"]),
        (None, ["> idle"]),
    ],
)
def test_a_snapshot_taken_in_a_callback_plays_on_from_that_moment(hero, character, event, rest):
    saved = []

    def save(*_):
        saved.append(hero.snapshot())

    hero.on_event(event, save) if event else hero.on_done(save)
    hero.trigger("attack")
    hero.update(5)
    twin = AnimatedSprite(character)
    heard = listen(twin)
    twin.restore(saved[0])
    twin.update(5)
    assert heard == rest
