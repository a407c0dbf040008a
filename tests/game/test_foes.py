"""Each foe through every state of its chart, its tell and its answer; then whole games."""

import pytest

from knight_demo.world import World, level
from knight_demo.world.foe import WEST_LIMIT

from ..bots import ANSWERS, bot, masher
from ..playing import duel, play, script, until

KINDS = ("coward", "hound", "sentry")


def place(world, foe, gap):
    world.knight.position.x = foe.x - gap


def test_foes_never_come_through_the_gate(world):
    hound, entered = duel(world, "hound", 125)
    hound.sprite.position.x, world.knight.position.x = level.GATE + 150, level.GATE + 25
    rows = play(world, "0+interact 20+left", 400)
    assert "chase" in entered
    assert rows[-1]["x"] == level.WEST_WALL
    assert min(row["foes"][0]["x"] for row in rows) == WEST_LIMIT


# The coward


def frightened(world):
    coward, entered = duel(world, "coward", 100)
    until(world, lambda: coward.machine.state == "fleeing", lambda: bot(world))
    world.step(script("0-right 0-left")[0])
    return coward, entered


def test_the_coward_flees_when_struck_winded_rests_heals_and_can_be_caught(world):
    coward, entered = frightened(world)
    until(world, lambda: coward.machine.state == "idle")
    assert entered == ["attacking", "swinging", "winded", "fleeing", "resting", "idle"]
    assert coward.vitals.health == coward.full_health
    until(world, lambda: not coward.alive, lambda: bot(world))


def test_a_resting_coward_bolts_when_the_knight_comes_near(world):
    coward, entered = frightened(world)
    until(world, lambda: coward.machine.state == "resting")
    place(world, coward, -100)
    world.step()
    assert entered[-2:] == ["resting", "fleeing"]


def test_a_cornered_coward_cowers(world):
    coward, _ = frightened(world)
    coward.sprite.position.x, world.knight.position.x = WEST_LIMIT + 20, WEST_LIMIT + 80
    play(world, "", 60)
    assert (coward.machine.state, coward.sprite.state) == ("cowering", "cower")


@pytest.mark.parametrize(("state", "clip"), [("attacking", "hurt"), ("swinging", "attack")])
def test_a_wound_makes_the_coward_flinch_unless_he_is_swinging(world, state, clip):
    coward, _ = duel(world, "coward", 100)
    until(world, lambda: coward.machine.state == state)
    coward.machine.send("hit", 1)
    assert (coward.vitals.health, coward.sprite.state) == (3, clip)


# The hound


def test_the_hound_wanders_chases_attacks_and_gives_up_by_distance(world):
    hound, entered = duel(world, "hound", 400)
    until(world, lambda: entered == ["patrol", "idle"])
    place(world, hound, 120)
    until(world, lambda: hound.machine.state == "attack")
    place(world, hound, 400)
    until(world, lambda: hound.machine.state == "patrol")
    assert entered[2:] == ["chase", "attack", "pant", "chase", "patrol"]
    until(world, lambda: not hound.alive, lambda: bot(world))
    assert set(entered) == set(hound.machine.chart.nodes)


def test_hounds_wander_near_home_each_its_own_way_and_the_same_in_every_game(cast):
    first, second = (play(World(cast), "", 600) for _ in range(2))
    strolls = [[row["foes"][i]["x"] - first[0]["foes"][i]["x"] for row in first] for i in (1, 3)]
    assert first == second
    assert [stroll.count(0) for stroll in strolls] != [strolls[0].count(0)] * 2
    assert 20 < max(map(abs, strolls[0])) <= 72


@pytest.mark.parametrize(("state", "left", "clip"), [("attack", 5, "attack"), ("pant", 4, "hurt")])
def test_only_a_panting_hound_is_wounded_and_flinches(world, state, left, clip):
    hound, _ = duel(world, "hound", 100)
    until(world, lambda: hound.machine.state == state, lambda: bot(world))
    hound.machine.send("hit", 1)
    assert (hound.vitals.health, hound.sprite.state) == (left, clip)


# The sentry


def test_an_alert_sentry_gives_up_on_a_far_knight_and_escalates_on_a_near_one(world):
    sentry, entered = duel(world, "sentry", 155)
    play(world, "", 183)
    assert entered[:2] == ["on_duty.alert", "on_duty.patrol"]
    until(world, lambda: sentry.machine.state == "on_duty.alert")
    place(world, sentry, 100)
    until(world, lambda: sentry.machine.matches("on_duty.combat"))
    assert sentry.machine.history[-1].event == "after 1s"


@pytest.mark.parametrize(("gap", "state"), [(100, "alert"), (-100, "patrol"), (-60, "alert")])
def test_the_sentry_sees_far_ahead_but_only_close_behind(world, gap, state):
    sentry, _ = duel(world, "sentry", gap)
    play(world, "", 2)
    assert sentry.machine.state == f"on_duty.{state}"


@pytest.mark.parametrize("child", ["chase", "attack", "recover"])
def test_the_sentry_leaves_combat_as_one_when_sight_is_lost(world, child):
    sentry, entered = duel(world, "sentry", 100)
    until(world, lambda: sentry.machine.state == f"on_duty.combat.{child}")
    place(world, sentry, 300)
    world.step()
    assert entered[-2:] == [f"on_duty.combat.{child}", "on_duty.patrol"]


def test_stunned_in_his_wind_up_he_resumes_braced_and_the_counter_lands(either):
    sentry, entered = duel(either, "sentry", 45)
    until(either, lambda: sentry.winding_up)
    play(either, "0+attack", 12)
    assert (sentry.machine.state, sentry.winding_up) == ("stunned", False)
    until(either, lambda: sentry.winding_up)
    assert entered[-3:] == ["on_duty.combat.attack", "stunned", "on_duty.combat.attack"]
    sentry.machine.send("hit", 1)
    assert (sentry.stance.state, sentry.vitals.health, sentry.winding_up) == ("braced", 9, True)
    either.step(script("0+crouch")[0])
    until(either, lambda: sentry.stance.state == "open")
    assert play(either, "0+attack", 12)[-1]["health"] == 5
    assert (sentry.machine.state, sentry.vitals.health) == ("stunned", 8)


def test_an_opening_that_is_not_taken_closes(world):
    sentry, _ = duel(world, "sentry", 45)
    until(world, lambda: sentry.stance.state == "open", lambda: script("0+crouch")[0])
    until(world, lambda: sentry.stance.state == "braced")
    assert sentry.stance.history[-1].event == "after 1.4s"


# Blows


@pytest.mark.parametrize(
    ("post", "answer", "wounds"),
    [
        *((post, "", 1) for post in KINDS),
        *((post, "0+roll", 0) for post in KINDS),
        ("coward", "0+jump", 1),
        ("coward", "0+crouch", 1),
        ("hound", "0+jump", 0),
        ("hound", "0+crouch", 1),
        ("sentry", "0+jump", 1),
        ("sentry", "0+crouch", 0),
    ],
)
def test_each_attack_has_a_tell_and_only_its_answer_opens_the_foe(either, post, answer, wounds):
    foe, _ = duel(either, post, 50)
    until(either, lambda: foe.sprite.state == "attack" and foe.sprite.frame == 5)
    assert [either.tick - cue.tick >= 24 for cue in either.cues if cue.name == "warn"] == [True]
    assert play(either, answer, 25)[-1]["health"] == 5 - wounds
    assert ("Strike now" in foe.advice) == (wounds == 0)


@pytest.mark.parametrize("short", ["0+attack", "0+crouch 0+attack"])
def test_a_swing_lands_once_with_a_flash_a_stop_and_a_shove(world, short):
    sentry, _ = duel(world, "sentry", 40)
    world.step(script(short)[0])
    until(world, lambda: sentry.vitals.health < sentry.full_health)
    x, frame = sentry.x, world.knight.frame
    assert "hit" in world.knight.playing.clip.events[frame]
    assert sentry.vitals.flash
    assert {row["frame"] for row in play(world, "", 4)} == {frame}
    play(world, "", 25)
    assert sentry.vitals.health == sentry.full_health - 1
    assert sentry.x > x + 6


@pytest.mark.parametrize(("gap", "lands"), [(-30, False), (50, True), (57, False)])
def test_a_swing_reaches_as_far_as_its_box(world, gap, lands):
    sentry, _ = duel(world, "sentry", gap)
    play(world, "0+attack", 16)
    assert (sentry.vitals.health < sentry.full_health) == lands


@pytest.mark.parametrize(
    ("post", "move", "passes"),
    [
        ("coward", "", False),
        ("coward", "0+roll", True),
        ("hound", "0+jump", True),
        ("sentry", "0+jump", False),
    ],
)
def test_a_foe_bars_the_way_unless_he_is_rolled_or_jumped_past(either, post, move, passes):
    foe, _ = duel(either, post, 34)
    play(either, f"0+right {move}", 30)
    assert (either.hero.x > foe.x) == passes


# Whole games


@pytest.mark.parametrize("eager", [False, True])
def test_a_newcomer_who_answers_18_ticks_late_wins_with_no_fall(either, eager):
    until(either, lambda: either.beacon.lit, lambda: bot(either, eager=eager))
    assert either.progress.wounds < 5


@pytest.mark.parametrize("kind", KINDS)
def test_each_answer_is_needed(either, kind):
    foe, _ = duel(either, kind, 100)
    answers = {other: answer for other, answer in ANSWERS.items() if other != kind}
    until(either, lambda: not either.hero.alive, lambda: bot(either, answers, eager=True))
    assert foe.alive


@pytest.mark.parametrize(
    ("held", "taps"),
    [
        (["right"], {}),
        (["right"], {"attack": 30}),
        (["right"], {"attack": 30, "jump": 50}),
        (["right"], {"attack": 20, "roll": 70}),
        (["right", "crouch"], {"attack": 20}),
    ],
)
def test_holding_and_mashing_loses(either, held, taps):
    either.knight.position.x = 650
    until(either, lambda: not either.hero.alive, lambda: masher(either, held, taps))
    assert sum(foe.alive for foe in either.foes) >= 4
