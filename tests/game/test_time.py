"""Pausing, stepping, slow motion and rewinding."""

from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.ui.record import Record
from knight_demo.world import Poke, Timeline

from ..playing import EVERY_INPUT, play, random_ticks, restored


def test_pausing_and_stepping_give_the_same_ticks_as_playing(player, world):
    played = play(world, "1+right 4+jump 6+attack 9+crouch 50-right", 70)
    keys = {1: "RIGHT", 4: "SPACE", 6: "X", 9: "C"}
    player.tap("P")
    for row in played[1:]:
        tick = row.pop("tick")
        if tick in keys:
            player.down(keys[tick])
        if tick == 50:
            player.up("RIGHT")
        assert player.tap("PERIOD").wait() == row


def test_input_given_while_paused_waits_for_the_next_step(player):
    assert player.tap("P").tap("SPACE").wait(5)["state"] == "standing_idle"
    assert player.tap("PERIOD").wait()["state"] == "standing_jump"
    assert player.world.tick == 1


def test_the_moves_switch_at_once_while_the_help_holds_time_still(player):
    player.tap("F1").wait()
    player.tap("G").wait(3)
    assert (player.world.moves, player.world.tick) == ("agile", 1)


def test_slow_motion_plays_a_fifth_of_the_ticks(player):
    player.tap("S").wait(25)
    assert player.world.tick == 5


def test_a_held_step_key_repeats(player):
    player.down("PERIOD").wait(10)
    assert player.world.tick == 1
    player.wait(20)
    assert player.world.tick > 5


def test_stepping_back_undoes_a_tick_and_play_goes_on_from_there(player):
    earlier = player.tap("SPACE").wait(8)
    later = player.wait()
    assert player.tap("COMMA").wait(3) == earlier
    assert player.tap("P").wait() == later


def test_the_future_is_kept_until_new_input_replaces_it(player):
    player.wait(10)
    in_the_air = player.tap("SPACE").wait(14)
    for key in "COMMA", "PERIOD":
        for _ in range(22):
            player.tap(key)
        player.wait()
    assert player.now == in_the_air
    player.app.session.seek(2)
    player.tap("X").tap("P").wait(22)
    assert (player.now["y"], player.app.session.timeline.has_future) == (0, False)


def test_letting_go_during_a_replay_keeps_it_and_the_key_is_released_at_its_end(player):
    end = player.down("RIGHT").wait(20)
    player.app.session.seek(5)
    assert player.up("RIGHT").tap("P").wait(15) == end
    assert player.wait()["state"] == "standing_idle"


def test_new_input_in_the_past_brings_the_keyboard_with_it(player):
    player.down("RIGHT").wait(10)
    player.up("RIGHT").down("C").wait(10)
    player.app.session.seek(5)
    player.tap("X").tap("PERIOD").wait()
    assert player.world.controller.intent.held == ["crouch"]
    assert player.world.knight.waiting == "crouching_attack"


def test_rewinding_stops_at_the_start(player):
    player.tap("COMMA").wait()
    assert (player.world.tick, player.app.session.notice) == (0, "This is as far back as it goes")


def test_thirty_seconds_are_remembered_and_little_more(world):
    timeline = Timeline(world)
    for _ in range(2000):
        timeline.step()
    timeline.seek(0)
    assert 1800 <= 1999 - world.tick <= 1830


POKES = [Poke("gate", "send", "use"), Poke("knight", "go", "roll"), Poke("hound", "go", "attack")]


@settings(max_examples=15)
@given(st.data(), random_ticks([*EVERY_INPUT, *POKES], max_size=10))
def test_seeking_anywhere_and_playing_on_equals_the_run_that_nobody_watched(
    cast, moments, data, ticks
):
    start, ticks = data.draw(moments), [[], *ticks]
    alone, timeline = restored(cast, start), Timeline(restored(cast, start))
    record, seen, said = Record(timeline), [start], [[]]
    for inputs in ticks:
        alone.step(inputs)
        timeline.step(inputs)
        seen.append(alone.snapshot())
        said.append(record.why())
    for index in data.draw(st.lists(st.integers(0, len(ticks)), min_size=1, max_size=3)):
        timeline.seek(start.tick + index)
        assert (timeline.world.snapshot(), record.why()) == (seen[index], said[index])
    replayed = data.draw(st.integers(index, len(ticks)))
    for tick in range(index, len(ticks)):
        timeline.replay() if tick < replayed else timeline.step(ticks[tick])
        assert timeline.world.snapshot() == seen[tick + 1]
        assert changes(record.why()) == changes(said[tick + 1])
    assert not timeline.has_future


def changes(why):
    return [row for row in why if "stays in" not in row["text"]]
