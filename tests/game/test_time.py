"""Pausing, stepping, slow motion and rewinding."""

from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.cli import script as trace
from knight_demo.world.timeline import REWIND_TICKS, Timeline

from ..playing import play, random_ticks, restored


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


def test_rewinding_into_a_held_key_does_not_leave_it_stuck(player):
    player.down("RIGHT").wait(5)
    player.up("RIGHT").wait()
    assert player.tap("COMMA").tap("COMMA").wait()["state"] == "standing_run"
    assert player.tap("P").wait()["state"] == "standing_idle"


def test_rewinding_to_before_a_key_that_is_still_down_presses_it(player):
    player.wait(2)
    player.down("RIGHT").wait()
    assert player.tap("COMMA").wait()["state"] == "standing_idle"
    assert player.tap("P").wait()["state"] == "standing_run"


def test_rewinding_stops_at_the_start(player):
    player.tap("COMMA").wait()
    assert (player.world.tick, player.app.session.notice) == (0, "This is as far back as it goes")


def test_ten_seconds_are_remembered_and_little_more(world):
    timeline = Timeline(world)
    for _ in range(901):
        timeline.step()
    while timeline.step_back():
        pass
    assert REWIND_TICKS == 600 <= 900 - timeline.world.tick <= 620


@settings(max_examples=20)
@given(st.data(), random_ticks(max_size=12))
def test_rewinding_and_playing_on_equals_playing_on(cast, moments, data, ticks):
    timeline, seen = Timeline(restored(cast, data.draw(moments))), []
    for inputs in [[], *ticks]:
        timeline.step(inputs)
        seen.append((trace.describe(timeline.world), timeline.world.snapshot()))
    back = data.draw(st.integers(0, min(len(ticks), 45)))
    for steps in range(1, back + 1):
        assert timeline.step_back()
        assert timeline.world.snapshot() == seen[-1 - steps][1]
    for tick in range(len(ticks) - back, len(ticks)):
        timeline.step(ticks[tick])
        assert (trace.describe(timeline.world), timeline.world.snapshot()) == seen[tick + 1]
