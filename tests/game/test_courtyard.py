"""The gate, the knight's health, the camera and the ending."""

import re

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.ui import hud
from knight_demo.ui.stage import Stage
from knight_demo.world import Poke, World, level, load_cast

from ..animation.packs import fantasy_knight
from ..bots import bot
from ..playing import EVERY_INPUT, duel, edit, play, random_ticks, restored, runs, until

# The gate


def test_the_shut_gate_ends_the_yard(world):
    last = play(world, "0+right", 400)[-1]
    assert (last["x"], last["gate"], last["health"]) == (level.GATE - 20, "closed", 5)


def test_the_gate_opens_stays_three_seconds_and_shuts_itself(world):
    world.knight.position.x = level.GATE - 50
    gate = runs(play(world, "0+interact", 260), "gate")
    assert gate == [("opening", 36), ("open", 180), ("closing", 36), ("closed", 8)]


def test_the_gate_does_not_answer_from_out_of_sight(world):
    assert play(world, "0+interact")[-1]["gate"] == "closed"


def test_the_gate_never_shuts_on_anyone(world):
    world.knight.position.x = level.GATE - 50
    rows = play(world, "0+interact 40+right 65-right 100+interact 500+left", 700)
    assert rows[499]["x"] == level.GATE
    assert {row["gate"] for row in rows[36:500]} == {"open"}
    assert rows[-1]["gate"] == "closed"


# His health


def test_a_blow_cuts_a_jump_short_and_he_falls_and_is_briefly_immune(world):
    play(world, "0+jump 1+attack", 16)
    world.hero.machine.send("hit", 1)
    world.hero.machine.send("hit", 1)
    rows = play(world, "", 80)
    assert [state for state, _ in runs(rows, "state")] == ["hurt", "standing_idle"]
    assert rows[0]["y"] > rows[8]["y"] > rows[20]["y"] == 0
    assert (rows[-1]["health"], world.hero.machine.state) == (4, "alive.ready")


def test_hit_while_crouched_he_flinches_crouched(either):
    play(either, "0+crouch", 9)
    either.hero.machine.send("hit", 1)
    assert [s for s, _ in runs(play(either, ""), "state")] == ["crouching_hurt", "crouching_idle"]


def dodging_ticks(world, short):
    inputs = {int(tick) for tick in short.split()}
    return [t for t in range(70) if play(world, "0+roll" * (t in inputs), 1) and world.hero.dodging]


def test_a_dodge_lasts_24_ticks_of_the_roll(either):
    assert dodging_ticks(either, "0") == [*range(24)]


def test_a_second_roll_dodges_again(either):
    assert dodging_ticks(either, "0 25") == [*range(24), *range(28, 52)]


def test_a_roll_begun_during_a_dodge_renews_it(knight_file):
    edit(knight_file, "roll = { fps = 15", "roll = { fps = 30")
    assert dodging_ticks(World(load_cast(knight_file)), "0 5") == [*range(14 + 24)]


@pytest.mark.parametrize("rolls_at", range(0, 70, 6))
def test_rolling_never_shortens_the_immunity_after_a_blow(world, rolls_at):
    world.hero.machine.send("hit", 1)
    play(world, f"{rolls_at}+roll", 74)
    assert world.hero.machine.state != "alive.ready"


def slay(world):
    world.hero.vitals.health = 1
    world.hero.machine.send("hit", 1)
    world.hero.vitals.shove = 0.0


def test_keys_held_through_death_still_count_but_presses_do_not_pile_up(world):
    slay(world)
    rows = play(world, "5+left 9+jump", 200)
    assert [state for state, _ in runs(rows, "state")] == ["death", "standing_run"]
    assert rows[-1]["facing"] == "left"


def test_a_dead_knight_does_not_walk_even_if_his_art_has_no_death(tmp_path):
    file = fantasy_knight(tmp_path)
    file.write_text(re.sub(r"(?m)^(death|hurt).*", "", file.read_text("utf-8")), "utf-8")
    world = World(load_cast(file))
    slay(world)
    rows = play(world, "0+right", 300)
    assert {row["x"] for row in rows if row["health"] == 0} == {level.START}
    assert rows[-1]["health"] == 5


def test_death_fades_once_its_clip_is_done_and_shows_no_hint(world):
    world.knight.position.x = level.GATE - 50
    world.step()
    assert "Press Up" in hud.advice(world)
    slay(world)
    until(world, lambda: world.knight.finished)
    assert (world.hero.machine.state, world.hero.faded) == ("dead.fading", 0)
    play(world, "0+interact", 66)
    assert (world.hero.faded, hud.advice(world)) == (pytest.approx(0.5), "")
    assert world.gate.machine.state == "closed"


def test_fallen_past_the_gate_he_comes_back_at_it_and_survivors_are_healed(world):
    coward, sentry = world.posts["coward"], world.posts["sentry"]
    until(world, lambda: not coward.alive, lambda: bot(world))
    sentry.machine.send("hit", 1)
    slay(world)
    until(world, lambda: world.hero.alive, lambda: bot(world)[:0])
    assert world.hero.x == pytest.approx(level.CHECKPOINT, abs=2)
    assert (sentry.vitals.health, sentry.x, sentry.stance.state) == (10, sentry.home, "unwary")
    assert not coward.alive


def test_landing_dust_comes_as_the_feet_touch(either):
    play(either, "0+jump", 40)
    assert [cue.tick for cue in either.cues if cue.name == "land"] == [32]


@pytest.mark.parametrize(("key", "side"), [("right", 1), ("left", -1)])
def test_the_camera_looks_ahead(world, key, side):
    world.foes, world.knight.position.x = [], 1200
    play(world, f"0+{key}", 120)
    assert 40 < side * (world.camera.left + level.VIEW[0] / 2 - world.hero.x) < 50


# The ending


def test_the_ending_has_a_pose_a_time_and_the_wounds_and_then_a_new_game(world):
    world.hero.machine.send("hit", 1)
    until(world, lambda: world.beacon.lit, lambda: bot(world))
    score = f"Won in 0:{world.tick // 60}, with 1 wound"
    assert world.knight.state == "victory"
    play(world, "", 90)
    assert hud.score(world) == score
    again = play(world, "0+interact", 1)[0]
    assert (again["x"], again["health"], again["beacon"]) == (level.START, 5, "dark")
    assert [foe["health"] for foe in again["foes"]] == [4, 5, 10, 5, 10]
    until(world, lambda: world.beacon.lit, lambda: bot(world))
    assert world.progress.started > 0


def test_the_beacon_stays_dark_while_a_foe_stands(world):
    world.foes, world.knight.position.x = world.foes[:1], level.BEACON
    assert play(world, "")[-1]["beacon"] == "dark"


def test_the_beacon_lights_when_the_last_foe_falls_beyond_it(world):
    world.foes, world.knight.position.x = [], level.EAST_WALL
    assert play(world, "")[-1]["beacon"] == "lit"


def test_ten_core_clips_with_no_hit_frames_or_boxes_are_enough_to_win(tmp_path):
    file = fantasy_knight(tmp_path)
    file.write_text(re.sub(r"(, )?events = {.*?}", "", file.read_text("utf-8")), "utf-8")
    file.write_text(re.sub(r"(?m)^(roll|hurt|death).*", "", file.read_text("utf-8")), "utf-8")
    world = World(load_cast(file))
    assert [clip.events for clip in world.knight.character.clips.values()] == [{}] * 10
    until(world, lambda: world.beacon.lit, lambda: bot(world))


# Under any input


def pokes(world):
    for name, subject in world.subjects.items():
        chart = getattr(subject, "machine", subject).chart
        yield from (Poke(name, "send", event) for event in chart.events)
        yield from (Poke(name, "go", state) for state in chart.nodes)


@settings(max_examples=40)
@given(st.data())
def test_under_any_input_everyone_stays_where_they_belong(cast, moments, data):
    world = restored(cast, data.draw(moments))
    choices = EVERY_INPUT * 4 + [*pokes(World(cast, "agile"))]
    for inputs in data.draw(random_ticks(choices, max_gap=30)):
        world.step(inputs)
        assert level.WEST_WALL <= world.hero.x <= level.EAST_WALL
        assert 0 <= world.hero.height <= 41
        assert world.gate.clear() or world.gate.machine.state == "open"
        for fighter in (world.hero, *world.foes):
            assert fighter.alive == (fighter.vitals.health > 0) == (fighter.sprite.state != "death")
        assert all(foe.x > level.GATE for foe in world.foes)


def test_a_poke_sends_an_event_or_takes_a_route(world):
    world.step([Poke("gate", "send", "use"), Poke("knight", "go", "crouching_idle")])
    assert (world.gate.machine.state, world.knight.state) == ("opening", "to_crouch")
    hound, entered = duel(world, "hound", 500)
    world.step([Poke("hound", "go", "attack")])
    assert (entered, hound.sprite.state) == (["chase", "attack"], "attack")


def test_a_knight_poked_to_death_comes_back(world):
    world.step([Poke("knight", "go", "death")])
    assert [health for health, _ in runs(play(world, "", 200), "health")] == [0, 5]


def test_the_scenery_covers_the_view_wherever_the_camera_has_come_from(world):
    eastwards, westwards = Stage(), Stage()
    places = [*range(0, level.WIDTH - level.VIEW[0], 56), level.WIDTH - level.VIEW[0]]

    def picture(stage, left):
        world.camera.left = left
        return pygame.image.tobytes(stage.draw(world), "RGB")

    seen = {left: picture(eastwards, left) for left in places}
    assert [left for left in places[::-1] if picture(westwards, left) != seen[left]] == []
