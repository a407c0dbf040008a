import json
import os

import msgspec
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.animation import LoadError
from knight_demo.app import App
from knight_demo.cli import script as trace
from knight_demo.controller import Input
from knight_demo.ui.screen import Screen
from knight_demo.world import Session, World, posts, write_save

from ..bots import bot
from ..playing import ROOT, Player, edit, play, random_ticks, restored, until

FORMAT_1 = ROOT / "tests" / "fixtures" / "save-format-1.json"


@settings(max_examples=40)
@given(st.data(), random_ticks(max_size=5), random_ticks(max_size=12))
def test_save_load_and_play_on_equals_playing_on(cast, moments, tmp_path, data, before, after):
    original = restored(cast, data.draw(moments))
    for inputs in before:
        original.step(inputs)
    write_save(tmp_path / "save.json", original.snapshot())
    loaded = World.load(cast, tmp_path / "save.json")
    for inputs in [*after, *[[]] * 20]:
        original.step(inputs)
        loaded.step(inputs)
        assert trace.describe(loaded) == trace.describe(original)
    assert loaded.snapshot() == original.snapshot()


def test_a_game_restored_on_every_tick_equals_one_never_interrupted(cast, either):
    relays = [World(cast), World(cast)]
    while either.tick < 3200 and not either.beacon.lit:
        relay = relays[either.tick % 2]  # so that it was two ticks behind
        relay.restore(either.snapshot())
        inputs = bot(either, eager=True)
        either.step(inputs)
        relay.step(inputs)
        assert trace.describe(relay) == trace.describe(either)
    assert either.beacon.lit


def test_a_save_of_format_1_always_loads_whole(cast):
    old, world = json.loads(FORMAT_1.read_bytes()), World.load(cast, FORMAT_1)
    new = json.loads(msgspec.json.encode(world.snapshot()))
    assert all(new[key] == old[key] for key in ("tick", "hit_stop", "log", "cues"))
    assert new["parts"]["controller"]["intent"] == old["intent"]
    for name in ("locomotion", "posture", "gate", "beacon"):
        assert world.subjects[name].snapshot(with_context=False) == old["machines"][name]
    fighters = [new["parts"]["knight"], *new["foes"].values()]
    for then, now in zip([old["knight"], *old["foes"]], fighters, strict=True):
        stance = now.get("stance", {}).get("state")
        assert then["vitals"].pop("braced", False) == (stance == "braced")
        assert all(then[part].items() <= now[part].items() for part in then)
    until(world, lambda: world.beacon.lit, lambda: [*bot(world), Input("click", "idle")])


def test_a_save_of_format_2_always_loads_whole(cast):
    file = FORMAT_1.with_stem("save-format-2")
    world = World.load(cast, file)
    assert json.loads(msgspec.json.encode(world.snapshot())) == json.loads(file.read_bytes())
    assert (world.moves, world.knight.state) == ("agile", "second_swing")
    until(world, lambda: world.beacon.lit, lambda: bot(world))


@pytest.mark.parametrize("name", ["jumping", "crouched", "swinging", "dead"])
def test_a_save_of_format_1_plays_on_as_it_did(cast, name):
    """Each file holds a save, and rows that the first release traced from it."""
    file = FORMAT_1.with_stem(f"save-format-1-{name}")
    then = json.loads(file.read_bytes())["then"]
    rows = play(World.load(cast, file), "", len(then))
    for row, (state, facing, y, health) in zip(rows, then, strict=True):
        assert (row["state"], row["facing"], row["health"]) == (state, facing, health)
        assert row["y"] == pytest.approx(y, abs=0.011)  # rows are rounded


def test_a_save_from_before_a_foe_was_added_or_after_one_was_moved_loads(cast, world, monkeypatch):
    world.posts["sentry"].machine.send("hit", 1)
    save = world.snapshot()
    monkeypatch.setattr(posts, "POSTS", {"stray": ("hound", 900), **posts.POSTS})
    foes = restored(cast, save).posts
    assert (foes["stray"].x, foes["stray"].alive, foes["sentry"].vitals.health) == (900, True, 9)


@pytest.mark.parametrize("old", ['{"version": 3}', '{"version": 2, "tick'])
def test_f5_keeps_a_newer_or_damaged_save_beside_the_new_one(player, old):
    file = player.app.save_file
    for number in (1, 2):
        file.write_text(old)
        player.tap("F5").wait()
        assert file.with_stem(f"save-kept-{number}").read_text() == old
        assert f"save-kept-{number}.json" in player.app.session.notice
    player.tap("F5").wait()
    assert len([*file.parent.iterdir()]) == 3


def test_f5_and_f9_bring_back_the_moment_with_its_latches(player):
    saved = player.click("crouch").click("run").wait(20)
    player.tap("P").tap("F5").tap("P").click("crouch").click("idle").wait(20)
    assert player.tap("P").tap("F9").wait() == saved
    assert player.tap("P").wait(5)["state"] == "crouching_run"


def test_no_key_sticks_after_a_load(player):
    player.down("RIGHT").wait(5)
    player.tap("F5").up("RIGHT").down("C").wait(9)
    assert player.tap("F9").wait(9)["state"] == "crouching_idle"


def test_saves_go_to_the_users_data_folder(player, tmp_path, monkeypatch):
    monkeypatch.setattr("pygame.system.get_pref_path", lambda _, app: str(tmp_path / app))
    (tmp_path / "knight-demo").mkdir()
    Player(App()).tap("F5").wait()
    assert [file.name for file in (tmp_path / "knight-demo").iterdir()] == ["save.json"]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:500], "truncated"),
        (lambda text: "", "empty"),
        (lambda text: '{"frames": []}', "not a save"),
        (lambda text: "[" * 100_000, "nest too deeply"),
        (lambda text: text.replace('"version":1', '"version":3'), "format 3; update"),
        (lambda text: text.replace('"state":"stunned"', '"state":"dazed"'), 'no state "dazed"'),
        (lambda text: text.replace('"health":0', '"health":-3'), "health"),
    ],
)
def test_a_bad_save_gives_a_message_and_changes_nothing(player, spoil, message):
    text = spoil(FORMAT_1.read_text("utf-8"))
    player.app.save_file.write_text(text, "utf-8")
    player.tap("SPACE").wait(5)
    before = player.world.snapshot()
    player.tap("P").tap("F9").wait()
    assert message in player.app.session.notice
    assert "save.json" in player.app.session.notice
    assert player.world.snapshot() == before
    assert player.app.save_file.read_text("utf-8") == text


def test_loading_with_no_save_says_how_to_make_one(player):
    player.tap("F9").wait()
    assert "F5" in player.app.session.notice


def test_a_failed_write_gives_a_message_and_keeps_the_old_save(player, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    player.tap("F5").wait(3)
    old = player.app.save_file.read_bytes()
    monkeypatch.setattr(os, "fsync", disk_full)
    player.tap("F5").wait()
    assert "No space left" in player.app.session.notice
    assert [file.read_bytes() for file in player.app.save_file.parent.iterdir()] == [old]


def slots(data):
    """Every (container, key) in nested JSON data."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


NAMES = ["dead", "alive.immune", "on_duty.alert", "attack", "death", "hurt", "roll", "flee", "open"]
JUNK = st.sampled_from([None, True, -1, 10**30, 1e300, "", "\0", [], {}, [[]], *NAMES])


@pytest.fixture(scope="module")
def screen(cast):
    return Screen(Session(World(cast)))


@settings(max_examples=int(os.environ.get("FUZZ", 120)))
@given(st.data())
def test_a_tampered_save_is_refused_or_plays(cast, screen, tmp_path, data):
    current = msgspec.json.encode(World.load(cast, FORMAT_1).snapshot())
    save = json.loads(current if data.draw(st.booleans()) else FORMAT_1.read_bytes())
    for _ in range(data.draw(st.integers(1, 2))):
        places = [*slots(save)]
        container, key = places[data.draw(st.integers(0, len(places) - 1))]
        if data.draw(st.integers(0, 5)):
            container[key] = data.draw(JUNK | st.floats(0, 3000))
        else:
            del container[key]
    (tmp_path / "save.json").write_text(json.dumps(save), "utf-8")
    try:
        world = World.load(cast, tmp_path / "save.json")
    except LoadError as error:
        assert str(error).startswith(str(tmp_path))
    else:
        screen.session.timeline.begin(world)
        screen.draw(pygame.Surface((1280, 720)))
        assert len(play(world, "0+attack 9+crouch", 60)) == 60


# Reloading the character


@pytest.fixture
def tuned(player, knight_file):
    return Player(App(knight_file))


def test_r_takes_up_a_changed_file_in_mid_stride(tuned, knight_file):
    before = tuned.down("RIGHT").wait(5)
    edit(knight_file, "move_speed = 120", "move_speed = 300")
    after = tuned.tap("R").wait()
    assert (after["state"], after["x"]) == ("standing_run", before["x"] + 5)


def test_a_broken_file_shows_its_error_and_the_old_knight_plays_on(tuned, knight_file):
    edit(knight_file, 'clip = "idle"', 'clip = "idel"')
    assert tuned.tap("R").tap("SPACE").wait()["state"] == "standing_jump"
    assert 'no clip "idel"; did you mean "idle"?' in tuned.app.session.notice


def test_reloading_out_of_a_state_that_is_gone_leaves_him_where_he_was(tuned, knight_file):
    x = tuned.tap("Z").wait(9)["x"]
    edit(knight_file, '"roll"]', '"tumble"]')
    edit(knight_file, "[states.roll]", "[states.tumble]")
    after = tuned.tap("R").wait()
    assert (after["state"], after["x"]) == ("standing_idle", x)
