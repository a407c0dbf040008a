"""The chain from controller through bus to knight, in the safe yard."""

import re
from itertools import groupby, pairwise

import pytest
from hypothesis import given

from knight_demo.animation import LoadError
from knight_demo.bus import Bus
from knight_demo.controller import Controller
from knight_demo.messages import AnimationDone, AnimationStateChanged, SetTarget, Trigger
from knight_demo.world import World, level, load_cast

from ..playing import EVERY_INPUT, edit, play, random_ticks

IN_THE_YARD = [given for given in EVERY_INPUT if given.name not in ("interact", "moves")]


def spans(rows, *fields):
    """Each run of equal rows but the last as (value..., ticks); the last as its value alone."""
    runs = [(*key, len([*run])) for key, run in groupby(rows, lambda r: [r[f] for f in fields])]
    return [*runs[:-1], runs[-1][:-1]]


def states(world, short):
    return [state for state, *_ in spans(play(world, short, 120), "state")]


@pytest.mark.parametrize(
    ("short", "state", "ticks"),
    [
        ("9@turn", "standing_turn", 12),
        ("9+jump", "standing_jump", 32),
        ("9+attack", "standing_attack", 16),
        ("0+crouch 9+attack", "crouching_attack", 16),
        ("9+crouch", "to_crouch", 4),
        ("0+crouch 9-crouch", "to_standing", 4),
        ("9+roll", "roll", 28),
    ],
)
def test_a_one_shot_starts_on_its_tick_and_lasts_its_length(world, short, state, ticks):
    playing = [row["tick"] for row in play(world, short) if row["state"] == state]
    assert playing == list(range(9, 9 + ticks))


def test_a_key_press_travels_the_bus_and_comes_back(world):
    play(world, "0+right 5+crouch")
    assert list(world.log)[2:] == [
        (5, SetTarget("crouching_run", facing_left=False)),
        (5, AnimationStateChanged("to_crouch")),
        (9, AnimationDone("to_crouch")),
        (9, AnimationStateChanged("crouching_run")),
    ]


def test_the_bus_delivers_only_when_drained_and_replies_wait_their_turn():
    bus, heard = Bus(), []
    bus.subscribe(Trigger, lambda message: bus.post(AnimationDone(message.state)))
    bus.subscribe(AnimationDone, heard.append)
    bus.post(Trigger("a"))
    bus.post(AnimationDone("b"))
    assert heard == []
    assert bus.drain() == [Trigger("a"), AnimationDone("b"), AnimationDone("a")]
    assert heard == [AnimationDone("b"), AnimationDone("a")]


def test_the_controllers_machines_are_what_post_its_messages():
    controller = Controller(bus := Bus())
    controller.posture.send("crouch")
    controller.locomotion.send("move")
    assert not controller.posture.send("jump")
    controller.posture.send("attack")
    assert bus.drain() == [
        SetTarget("crouching_idle", facing_left=False),
        SetTarget("crouching_run", facing_left=False),
        Trigger("crouching_attack"),
    ]


def test_an_input_does_nothing_that_its_machine_does_not_take(world):
    world.controller.locomotion.close()
    world.controller.posture.close()
    assert states(world, "0+right 1+crouch 2+attack") == ["standing_idle"]


def test_highlights_follow_the_knight_and_not_the_keys(world):
    assert spans(play(world, "0+attack 1+right 30+crouch"), "highlights") == [
        (["attack"], 16),
        (["run"], 14),
        (["crouch"], 4),
        (["run", "crouch"],),
    ]


def test_run_latches_until_idle_is_clicked(world):
    rows = play(world, "0@run 5+right 6-right 10@run 20@idle")
    assert spans(rows, "state") == [("standing_run", 20), ("standing_idle",)]


# Hurried input


def test_a_second_press_waits_and_plays_after_its_own_clip(world):
    rows = play(world, "0+attack 1+attack")
    assert spans(rows, "state") == [("standing_attack", 32), ("standing_idle",)]
    assert [rows[15]["frame"], rows[16]["frame"]] == [7, 0]


def test_only_the_latest_action_waits(world):
    assert states(world, "0+attack 1+attack 2+jump")[1:] == ["standing_jump", "standing_idle"]


def test_turning_does_not_displace_a_waiting_attack(world):
    assert states(world, "0+jump 1+attack 2+left") == [
        "standing_jump",
        "standing_turn",
        "standing_attack",
        "standing_run",
    ]


def test_crouching_cancels_a_waiting_jump(world):
    assert states(world, "0+attack 1+jump 2+crouch")[1:] == ["to_crouch", "crouching_idle"]


def test_a_jump_pressed_while_crouching_is_ignored(world):
    played = states(world, "0+crouch 1+attack 2+jump")
    assert played == ["to_crouch", "crouching_attack", "crouching_idle"]


@pytest.mark.parametrize(
    ("short", "played"),
    [
        ("0+crouch 1+attack 2-crouch", ["to_standing", "standing_attack", "standing_idle"]),
        ("0+jump 1+attack 2+crouch", ["to_crouch", "crouching_attack", "crouching_idle"]),
    ],
)
def test_a_waiting_attack_takes_the_posture_in_force_when_it_starts(world, short, played):
    assert states(world, short)[1:] == played


def test_every_turn_clip_ends_with_the_facing_flipped(world):
    assert spans(play(world, "0+left 1+right"), "state", "facing") == [
        ("standing_turn", "right", 12),
        ("standing_turn", "left", 12),
        ("standing_run", "right"),
    ]


def test_falling_back_to_the_other_arrow_plays_a_turn(world):
    assert spans(play(world, "0+right 1+left 20-left"), "state", "facing")[2:] == [
        ("standing_run", "left", 7),
        ("standing_turn", "left", 12),
        ("standing_run", "right"),
    ]


def test_a_held_arrow_wins_over_the_turn_button(world):
    assert spans(play(world, "0+right 1@turn"), "state", "facing") == [("standing_run", "right")]


def test_the_crouch_latch_outlasts_the_key(world):
    assert states(world, "0+crouch 1@crouch 2-crouch") == ["to_crouch", "crouching_idle"]


def test_the_arc_is_the_length_of_the_jump_clip_and_lands_exactly(world):
    heights = [row["y"] for row in play(world, "0+jump", 33)]
    assert heights == pytest.approx(heights[::-1], abs=0.011)  # rows are rounded
    assert (heights[0], max(heights), heights[32]) == (0, 40, 0)
    assert min(heights[1:32]) > 0


def test_crouched_he_flips_at_once_in_a_loop_and_otherwise_as_the_clip_ends(world):
    rows = play(world, "0+crouch 10+left 20+attack 21+right")
    assert spans(rows, "facing") == [("right", 10), ("left", 26), ("right",)]


def test_he_stands_to_roll_and_crouches_again(world):
    played = states(world, "0+crouch 10+roll")[2:]
    assert played == ["to_standing", "roll", "to_crouch", "crouching_idle"]


# Moving


@pytest.mark.parametrize(
    ("short", "step"),
    [("9+right", 2), ("9+left", -1), ("0+crouch 9+right", 1), ("5+jump 9+left", -2)],
)
def test_his_position_answers_an_arrow_on_the_tick_of_the_press(world, short, step):
    rows = play(world, short)
    assert (rows[8]["x"], rows[9]["x"]) == (level.START, level.START + step)


def test_attacks_plant_him(world):
    rows = play(world, "0+right 5+attack")
    assert {row["x"] for row in rows if row["state"] == "standing_attack"} == {rows[4]["x"]}


def test_against_a_wall_he_runs_on_the_spot(world):
    last = play(world, "0+left", 200)[-1]
    assert (last["state"], last["x"]) == ("standing_run", level.WEST_WALL)


# Under any input


@given(random_ticks(IN_THE_YARD, max_gap=14))
def test_he_keeps_to_his_graph_turns_to_turn_and_settles_on_the_target(cast, ticks):
    world, taken = World(cast), []
    world.knight.machine.on_transition(lambda source, target, _: taken.append((source, target)))
    for inputs in [*ticks, *[[]] * 100]:
        state, facing_left, seen = world.knight.state, world.knight.facing_left, len(taken)
        world.step(inputs)
        turned = (world.tick, AnimationDone("standing_turn")) in world.log
        passed = {state, *(target for _, target in taken[seen:])}
        if not any("crouch" in state for state in passed):
            assert (world.knight.facing_left != facing_left) == turned
    assert all(target in (source, *cast.classic.states[source].to) for source, target in taken)
    assert all(a[1] == b[0] for a, b in pairwise(taken))
    assert SetTarget(world.knight.state, world.knight.facing_left) == world.controller.target


@given(random_ticks(IN_THE_YARD, max_gap=6, max_size=12))
def test_the_latest_press_always_plays(cast, ticks):
    world = World(cast)
    for inputs in ticks:
        world.step(inputs)
    rows = play(world, "0+attack", 100)
    starts = [r for r in rows if r["state"].endswith("attack") and r["frame"] == 0]
    assert starts
    assert starts[-1]["state"] == f"{world.controller.posture.state}_attack"


def test_an_added_crouched_state_is_crouched_and_never_leaves_him_facing_backwards(knight_file):
    edit(knight_file, '["crouching_idle", "crouching_attack", "to_standing"]', '["stop"]')
    edit(
        knight_file,
        "[states.roll]",
        '[states.stop]\nclip = "hurt"\nto = ["crouching_idle"]\n[states.roll]',
    )
    world = World(load_cast(knight_file))
    play(world, "0+crouch 10+right 20-right", 25)
    assert (world.knight.state, world.knight.crouched) == ("stop", True)
    assert spans(play(world, "0+left"), "state", "facing")[1:] == [("crouching_run", "left")]


def test_a_state_with_no_data_takes_ours_by_name(knight_file, world):
    knight_file.write_text(re.sub(r"(?m)^data = .*", "", knight_file.read_text("utf-8")), "utf-8")
    short = "0+right 2+jump 3+attack 4+crouch 60+left 70+roll"
    assert play(World(load_cast(knight_file)), short) == play(world, short)


def test_a_slower_jump_clip_makes_the_same_height_over_its_own_length(knight_file):
    edit(knight_file, "jump = { fps = 15", "jump = { fps = 10")
    heights = [row["y"] for row in play(World(load_cast(knight_file)), "0+jump", 49)]
    assert (heights[24], heights[47] > 0, heights[48]) == (40, True, 0)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('motion = "dash"', 'motoin = "dash"', 'roll.: data: no key "motoin"; did you mean'),
        ('motion = "dash"', 'motion = "zoom"', 'data: motion: it cannot be "zoom"'),
        ('crouching = ""', 'crouching = "hurt"', 'standing_jump.: data: no one-shot "hurt"'),
    ],
)
def test_wrong_data_is_refused_with_its_state(knight_file, old, new, message):
    edit(knight_file, old, new)
    with pytest.raises(LoadError, match=f"knight.toml: .*{message}"):
        load_cast(knight_file)
