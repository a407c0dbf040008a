"""The gate, the foes, the knight's health and the ending."""

import re
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.world import level
from knight_demo.world.cast import load_cast
from knight_demo.world.foe import WEST_LIMIT
from knight_demo.world.world import World

from ..animation.packs import fantasy_knight
from ..playing import bot, play, random_ticks, script

COWARD, HOUND, SENTRY = range(3)


def runs(rows, field):
    return [(value, len([*run])) for value, run in groupby(row[field] for row in rows)]


def duel(world, index, gap):
    """One foe, with the knight this far to its west. Returns it, and the states it enters."""
    foe, entered = world.foes[index], []
    world.foes, world.knight.position.x = [foe], foe.x - gap
    foe.machine.on_transition(lambda _, target, event: entered.append(target))
    return foe, entered


def until(world, condition, inputs=lambda: ()):
    for _ in range(9000):
        world.step(inputs())
        if condition():
            return
    pytest.fail("it never happened")


def place(world, foe, gap):
    world.knight.position.x = foe.x - gap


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


def test_foes_never_come_through_the_gate(world):
    hound, entered = duel(world, HOUND, 125)
    hound.sprite.position.x, world.knight.position.x = level.GATE + 150, level.GATE + 25
    rows = play(world, "0+interact 20+left", 400)
    assert "chase" in entered
    assert rows[-1]["x"] == level.WEST_WALL
    assert min(row["foes"][0]["x"] for row in rows) == WEST_LIMIT


# Each foe, through every state of its chart


def test_the_coward_attacks_flees_when_hurt_rests_when_far_and_can_be_caught(world):
    coward, entered = duel(world, COWARD, 100)
    until(world, lambda: coward.machine.state == "fleeing", lambda: bot(world, careful=False))
    world.step(script("0-right")[0])
    until(world, lambda: coward.machine.state == "idle")
    assert coward.vitals.health == coward.full_health
    until(world, lambda: not coward.alive, lambda: bot(world))
    assert entered == ["attacking", "fleeing", "resting", "idle", "attacking", "fleeing", "dead"]
    assert set(entered) == set(coward.machine.chart.nodes)


def test_the_hound_wanders_chases_attacks_and_gives_up_by_distance(world):
    hound, entered = duel(world, HOUND, 400)
    until(world, lambda: entered == ["patrol", "idle"])
    place(world, hound, 120)
    until(world, lambda: hound.machine.state == "attack")
    place(world, hound, 400)
    until(world, lambda: hound.machine.state == "patrol")
    assert entered[2:] == ["chase", "attack", "chase", "patrol"]
    until(world, lambda: not hound.alive, lambda: bot(world))
    assert set(entered) == set(hound.machine.chart.nodes)


def test_hounds_wander_near_home_each_its_own_way_and_the_same_in_every_game(cast):
    first, second = (play(World(cast), "", 900) for _ in range(2))
    strolls = [[row["foes"][i]["x"] - first[0]["foes"][i]["x"] for row in first] for i in (1, 3)]
    assert first == second
    assert abs(strolls[0][-1] - strolls[1][-1]) > 1
    assert 20 < max(map(abs, strolls[0])) <= 72


def test_an_alert_sentry_gives_up_on_a_far_knight_and_escalates_on_a_near_one(world):
    sentry, entered = duel(world, SENTRY, 155)
    play(world, "", 183)
    assert entered[:2] == ["on_duty.alert", "on_duty.patrol"]
    until(world, lambda: sentry.machine.state == "on_duty.alert")
    place(world, sentry, 100)
    until(world, lambda: sentry.machine.matches("on_duty.combat"))
    assert sentry.machine.history[-1].event == "after 1s"


@pytest.mark.parametrize("child", ["chase", "attack"])
def test_the_sentry_leaves_combat_as_one_when_sight_is_lost(world, child):
    sentry, entered = duel(world, SENTRY, 100)
    until(world, lambda: sentry.machine.state == f"on_duty.combat.{child}")
    place(world, sentry, 300)
    world.step()
    assert entered[-2:] == [f"on_duty.combat.{child}", "on_duty.patrol"]


def test_a_stunned_sentry_resumes_where_he_was_and_cannot_be_kept_stunned(world):
    sentry, entered = duel(world, SENTRY, 45)
    until(world, lambda: not sentry.alive, lambda: bot(world, careful=False))
    stun = entered.index("stunned")
    assert entered[stun - 1] == entered[stun + 1] == "on_duty.combat.attack"
    assert entered[stun + 2] == "on_duty.combat.chase"
    assert entered[-1] == "dead"
    assert world.hero.vitals.health < 5


# Blows


@pytest.mark.parametrize(
    ("index", "answer", "wounds"),
    [
        *((foe, "", 1) for foe in (COWARD, HOUND, SENTRY)),
        *((foe, "0+roll", 0) for foe in (COWARD, HOUND, SENTRY)),
        (COWARD, "0+jump", 1),
        (COWARD, "0+crouch", 1),
        (HOUND, "0+jump", 0),
        (HOUND, "0+crouch", 1),
        (SENTRY, "0+jump", 1),
        (SENTRY, "0+crouch", 0),
    ],
)
def test_each_attack_is_telegraphed_and_has_its_answer(world, index, answer, wounds):
    foe, _ = duel(world, index, 50)
    until(world, lambda: foe.sprite.state == "attack" and foe.sprite.frame == 5)
    assert [world.tick - cue.tick >= 24 for cue in world.cues if cue.name == "warn"] == [True]
    assert play(world, answer, 25)[-1]["health"] == 5 - wounds


@pytest.mark.parametrize("short", ["0+attack", "0+crouch 0+attack"])
def test_a_swing_lands_once_with_a_flash_a_stop_and_a_shove(world, short):
    sentry, _ = duel(world, SENTRY, 40)
    world.step(script(short)[0])
    until(world, lambda: sentry.vitals.health < sentry.full_health)
    x, frame = sentry.x, world.knight.frame
    assert "hit" in world.knight.playing.clip.events[frame]
    assert sentry.vitals.flash
    assert {row["frame"] for row in play(world, "", 4)} == {frame}
    play(world, "", 25)
    assert sentry.vitals.health == sentry.full_health - 1
    assert sentry.x > x + 10


def test_a_swing_misses_what_is_behind(world):
    sentry, _ = duel(world, SENTRY, -30)
    play(world, "0+attack", 16)
    assert sentry.vitals.health == sentry.full_health


def test_a_blow_cuts_a_jump_short_and_he_falls_and_is_briefly_immune(world):
    play(world, "0+jump 1+attack", 16)
    world.hero.machine.send("hit", 1)
    world.hero.machine.send("hit", 1)
    rows = play(world, "", 80)
    assert [state for state, _ in runs(rows, "state")] == ["hurt", "standing_idle"]
    assert rows[0]["y"] > rows[8]["y"] > rows[20]["y"] == 0
    assert (rows[-1]["health"], world.hero.machine.state) == (4, "alive.ready")


# Whole games


def test_a_careful_player_wins_and_can_play_again(world):
    until(world, lambda: world.beacon.lit, lambda: bot(world))
    assert "dead" not in {change.target for change in world.hero.machine.history}
    again = play(world, "0+interact", 1)[0]
    assert (again["x"], again["health"], again["beacon"]) == (level.START, 5, "dark")
    assert all(foe.alive for foe in world.foes)
    until(world, lambda: world.beacon.lit, lambda: bot(world))


def test_the_beacon_stays_dark_while_a_foe_stands(world):
    world.foes, world.knight.position.x = world.foes[:1], level.BEACON
    assert play(world, "")[-1]["beacon"] == "dark"


def test_a_knight_who_does_not_fight_dies_and_comes_back_in_the_yard(world):
    rows = play(world, "0+right 150+interact 300-right", 1400)
    assert [health for health, _ in runs(rows, "health")] == [5, 4, 3, 2, 1, 0, 5]
    dead = [row for row in rows if row["health"] == 0]
    assert {row["state"] for row in dead} == {"death"}
    assert 180 <= len(dead) <= 185
    assert (rows[-1]["state"], rows[-1]["x"]) == ("standing_idle", level.START)


def test_keys_held_through_death_still_count_but_presses_do_not_pile_up(world):
    world.hero.vitals.health = 1
    world.hero.machine.send("hit", 1)
    rows = play(world, "5+left 9+jump", 200)
    assert [state for state, _ in runs(rows, "state")] == ["death", "standing_run"]
    assert rows[-1]["facing"] == "left"


@pytest.mark.parametrize("careful", [True, False])
def test_ten_core_clips_and_no_hit_frames_are_enough_to_win(tmp_path, careful):
    file = fantasy_knight(tmp_path)
    file.write_text(re.sub(r"(, )?events = {.*?}", "", file.read_text("utf-8")), "utf-8")
    world = World(load_cast(file))
    assert [clip.events for clip in world.knight.character.clips.values()] == [{}] * 10
    until(world, lambda: world.beacon.lit, lambda: bot(world, careful))


@settings(max_examples=30)
@given(st.data(), random_ticks(max_gap=40))
def test_under_any_input_everyone_stays_where_they_belong(cast, moments, data, ticks):
    world = World.restored(cast, data.draw(st.sampled_from(moments)))
    for inputs in ticks:
        world.step(inputs)
        assert level.WEST_WALL <= world.hero.x <= level.EAST_WALL
        assert world.gate.clear() or world.gate.machine.state == "open"
        for fighter in (world.hero, *world.foes):
            assert fighter.alive == (fighter.vitals.health > 0) == (fighter.sprite.state != "death")
        assert all(foe.x > level.GATE for foe in world.foes)


@pytest.mark.parametrize("rolls_at", range(0, 70, 6))
def test_rolling_never_shortens_the_immunity_after_a_blow(world, rolls_at):
    world.hero.machine.send("hit", 1)
    play(world, f"{rolls_at}+roll", 74)
    assert world.hero.machine.state != "alive.ready"


def test_the_beacon_lights_when_the_last_foe_falls_beyond_it(world):
    world.foes, world.knight.position.x = [], level.EAST_WALL
    assert play(world, "")[-1]["beacon"] == "lit"
