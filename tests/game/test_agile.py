"""The agile moves, and switching between the two sets."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.controller import Input
from knight_demo.messages import Trigger
from knight_demo.world import Timeline, World, load_cast

from ..playing import EVERY_INPUT, duel, edit, play, random_ticks, restored, runs, until

STAYING_AGILE = [given for given in EVERY_INPUT if given.name != "moves"]


def states(world, short):
    return [state for state, _ in runs(play(world, short, 120), "state")]


@pytest.mark.parametrize(
    ("short", "state", "tick"),
    [
        ("0+jump 5+attack", "air_attack", 5),
        ("0+jump 29+attack", "standing_attack", 32),
        ("0+jump 28+jump", "standing_jump", 63),
        ("5+left 5+roll", "roll", 5),
        ("0+left 3+attack", "standing_attack", 3),
        ("0+left 3+jump", "standing_jump", 3),
        ("0+attack 2+roll", "roll", 2),
        ("0+attack 4+attack", "second_swing", 8),
        ("0+attack 12+attack", "second_swing", 12),
        ("0+crouch 1+attack", "crouching_attack", 1),
        ("0+crouch 9+roll", "roll", 9),
        ("0+crouch 9-crouch 10+jump", "standing_jump", 10),
    ],
)
def test_a_press_starts_by_this_tick(agile, short, state, tick):
    playing = [row["tick"] for row in play(agile, short, 80) if row["state"] == state]
    assert tick == (playing[-1] if tick > 60 else playing[0])


def test_an_action_faces_the_way_that_is_asked_with_no_turn(agile):
    rows = play(agile, "5+left 5+roll", 9)
    assert (rows[5]["facing"], rows[8]["x"] - rows[5]["x"]) == ("left", -9)


def test_he_turns_in_the_air(agile):
    rows = play(agile, "0+jump 9+left")
    assert runs(rows, "facing")[0] == ("right", 9)
    assert "standing_turn" not in {row["state"] for row in rows}


@pytest.mark.parametrize("pressed", [0, 5, 15, 25])
def test_an_air_attack_keeps_the_arc(agile, world, pressed):
    with_attack, plain = play(agile, f"0+jump {pressed}+attack", 50), play(world, "0+jump", 50)
    assert [row["y"] for row in with_attack] == [row["y"] for row in plain]


def test_after_an_early_air_attack_he_falls_and_lands_and_cannot_jump_again(agile):
    assert states(agile, "0+jump 2+attack 20+jump") == [
        "standing_jump",
        "air_attack",
        "falling",
        "landing",
        "standing_idle",
    ]


def test_three_presses_are_three_swings_that_each_light_the_button(agile):
    rows = play(agile, "0+attack 8+attack 16+attack", 36)
    assert runs(rows, "state") == [("standing_attack", 8), ("second_swing", 8), ("third_swing", 20)]
    assert runs(rows, "highlights") == [(["attack"], 36)]


def test_each_swing_of_the_combo_lands(agile):
    sentry, _ = duel(agile, "sentry", 34)
    play(agile, "0+attack 12+attack 24+attack", 45)
    assert sentry.vitals.health == 7


def test_a_double_tap_of_jump_jumps_once_and_the_second_is_said_to_expire(agile):
    choices = []
    agile.knight.on_choice(choices.append)
    assert runs(play(agile, "0+jump 4+jump"), "state")[0] == ("standing_jump", 32)
    assert [c.outcome for c in choices if c.name == "standing_jump"] == ["waits", "expired"]


@settings(max_examples=40)
@given(st.data(), random_ticks(STAYING_AGILE, max_gap=12))
def test_no_press_waits_more_than_ten_ticks(cast, moments, data, ticks):
    world = restored(cast, data.draw(moments))
    world.recast(cast, "agile")
    pressed = world.tick
    for inputs in [*ticks, *[[]] * 12]:
        world.step(inputs)
        if any(tick == world.tick and isinstance(m, Trigger) for tick, m in world.log):
            pressed = world.tick
        if world.hero.vitals.flash:
            pressed = world.tick
        assert world.knight.waiting is None or world.tick - pressed < 10


# Switching


def test_switching_in_mid_jump_keeps_the_arc_and_the_chain(world, cast):
    controller, bus = world.controller, world.bus
    rows = play(world, "0+right 0+jump 9+moves 12+attack 20+moves", 60)
    plain = play(World(cast), "0+right 0+jump", 60)
    assert [(row["x"], row["y"]) for row in rows] == [(row["x"], row["y"]) for row in plain]
    assert rows[12]["state"] == "air_attack"
    assert (world.moves, world.controller, world.bus) == ("classic", controller, bus)


@pytest.mark.parametrize("tick", [8, 25])
def test_switching_from_a_state_of_the_air_that_classic_lacks_finishes_the_jump(agile, world, tick):
    rows = play(agile, f"0+jump 2+attack {tick}+moves", 40)
    assert runs(rows[tick:], "state")[0] == ("standing_jump", 32 - tick)
    assert [row["y"] for row in rows] == [row["y"] for row in play(world, "0+jump", 40)]


def test_a_slower_jump_taken_over_in_mid_air_is_no_higher_and_lands_softly(world, knight_file):
    edit(knight_file, "jump = { fps = 15", "jump = { fps = 5")
    heights = [row["y"] for row in play(world, "0+jump", 5)]
    world.recast(load_cast(knight_file), "classic")
    heights += [row["y"] for row in play(world, "", 85)]
    assert (max(heights), heights.index(0, 1)) == (40, 88)
    assert heights[87] < 2


def test_a_press_that_waits_is_handed_to_the_other_moves(world):
    assert play(world, "0+jump 5+attack 9+moves", 10)[9]["state"] == "air_attack"
    play(world, "", 60)
    rows = play(world, "0+attack 2+attack 3+moves", 40)
    assert runs(rows, "state")[0] == ("standing_attack", 32)


def test_switching_in_a_roll_does_not_renew_the_dodge(either):
    play(either, "0+roll 20+moves", 25)
    assert not either.hero.dodging


def test_the_tick_after_new_art_replays_as_it_played(agile, knight_file):
    play(agile, "0+attack 1+right 8+attack", 10)
    agile.recast(load_cast(knight_file), "classic")  # which has no second swing
    timeline = Timeline(agile)
    timeline.step()
    played = agile.snapshot()
    timeline.seek(9)
    timeline.replay()
    assert (agile.snapshot(), agile.knight.state) == (played, "standing_run")


def test_a_knight_switched_while_dead_stays_dead_and_comes_back(world):
    world.hero.vitals.health = 1
    world.hero.machine.send("hit", 1)
    world.step([Input("press", "moves")])
    assert world.knight.state == "death"
    until(world, lambda: world.knight.state == "standing_idle")


def test_one_who_fell_with_no_clip_for_it_lies_down_in_art_that_has_one(cast, knight_file):
    text = knight_file.read_text("utf-8")
    knight_file.write_text(text[: text.index("[states.death]")], "utf-8")
    world = World(load_cast(knight_file))
    world.hero.vitals.health = 1
    world.hero.machine.send("hit", 1)
    assert (world.hero.alive, world.knight.state) == (False, "standing_idle")
    world.recast(cast, "classic")
    assert world.knight.state == "death"


def test_trace_takes_agile_and_a_save_remembers_it(run, tmp_path):
    (script := tmp_path / "script.txt").write_text("0 press jump\n2 press attack\n")
    save = tmp_path / "save.json"
    assert "air_attack" in run("trace", script, "--agile", "--save", save)[1]
    assert "air_attack" in run("trace", script, "--load", save)[1]
    assert "air_attack" not in run("trace", script)[1]
