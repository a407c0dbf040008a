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
from knight_demo.ui.screen import Screen
from knight_demo.world.saves import write_save
from knight_demo.world.session import Session
from knight_demo.world.world import World

from ..playing import ROOT, Player, bot, edit, play, random_ticks

FORMAT_1 = ROOT / "tests" / "fixtures" / "save-format-1.json"


@settings(max_examples=40)
@given(st.data(), random_ticks(max_size=5), random_ticks(max_size=12))
def test_save_load_and_play_on_equals_playing_on(cast, moments, tmp_path, data, before, after):
    original = World.restored(cast, data.draw(st.sampled_from(moments)))
    for inputs in before:
        original.step(inputs)
    write_save(tmp_path / "save.json", original.snapshot())
    loaded = World.load(cast, tmp_path / "save.json")
    for inputs in [*after, *[[]] * 20]:
        original.step(inputs)
        loaded.step(inputs)
        assert trace.describe(loaded) == trace.describe(original)
    assert loaded.snapshot() == original.snapshot()


def test_a_game_saved_and_loaded_on_every_tick_equals_one_never_interrupted(cast, world):
    relay = World(cast)
    while world.tick < 3200 and not world.beacon.lit:
        inputs = bot(world, careful=False)
        world.step(inputs)
        relay.step(inputs)
        assert trace.describe(relay) == trace.describe(world)
        relay = World.restored(cast, relay.snapshot())
    assert world.beacon.lit


def test_a_save_of_format_1_always_loads_whole(cast):
    world = World.load(cast, FORMAT_1)
    assert json.loads(msgspec.json.encode(world.snapshot())) == json.loads(FORMAT_1.read_bytes())
    assert [foe.machine.state for foe in world.foes][:3] == ["dead", "dead", "stunned"]
    assert world.controller.intent.latched == ["run"]
    while not world.beacon.lit and world.tick < 9000:
        world.step(bot(world) + [("click", "idle")])
    assert world.beacon.lit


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
        (lambda text: text.replace('"version":1', '"version":2'), "format 2; update"),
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


@settings(max_examples=int(os.environ.get("FUZZ", 200)))
@given(st.data())
def test_a_tampered_save_is_refused_or_plays(cast, screen, tmp_path, data):
    save = json.loads(FORMAT_1.read_bytes())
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
        screen.session = Session(world)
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
