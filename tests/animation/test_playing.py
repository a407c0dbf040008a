"""Requests and time."""

from math import inf, nan

import pytest

from knight_demo.animation import AnimatedSprite
from knight_demo.fsm import ChartError

from .driving import graph, shown
from .packs import listen, number, one_clip

# Targets, triggers and interrupts


def test_setting_the_same_target_on_every_frame_never_rewinds(hero):
    frames = []
    for _ in range(5):
        hero.set_target("run")
        frames += shown(hero, 1)
    assert frames == [3, 4, 2, 3, 4]


def test_a_target_is_reached_through_its_in_betweens_and_loops_pass_at_once(hero):
    hero.set_target("run")
    heard = listen(hero)
    hero.set_target("crawl")
    assert (hero.state, hero.route) == ("duck", ["low", "crawl"])
    assert shown(hero, 3) == [6, 19, 19]
    assert heard == ["> idle", "> duck", "duck done", "> low", "> crawl"]


def test_a_target_changed_halfway_is_planned_afresh(hero):
    hero.set_target("crawl")
    hero.update(0.1)
    hero.set_target("run")
    assert hero.route == ["low", "rise", "idle", "run"]
    assert shown(hero, 2) == [8, 2]


def test_the_update_that_ends_a_one_shot_shows_the_next_clip_with_the_leftover_time(hero):
    hero.set_target("run")
    hero.trigger("attack")
    assert shown(hero, 2, 0.225) == [11, 3]
    assert hero.progress == pytest.approx(0.15 / 0.3)


def test_the_latest_trigger_waits_for_the_one_shot_that_is_playing(hero):
    heard = listen(hero)
    for name in ("attack", "attack", "wave"):
        hero.trigger(name)
    assert (hero.state, hero.waiting) == ("attack", "wave")
    hero.update(9)
    assert [line for line in heard if "done" in line] == ["attack done", "wave done"]


def test_a_one_shot_that_follows_itself_restarts(hero):
    hero.trigger("attack")
    hero.trigger("attack")
    assert shown(hero, 6) == [10, 11, 9, 10, 11, 0]


def test_only_a_new_request_cuts_an_interruptible_one_shot_short(hero):
    hero.trigger("wave")
    hero.set_target("idle")
    assert shown(hero, 1) == [13]
    hero.set_target("run")
    assert hero.state == "run"


def test_an_interrupt_cuts_in_drops_what_waits_and_keeps_the_target(hero):
    hero.set_target("run")
    hero.trigger("attack")
    hero.trigger("wave")
    heard = listen(hero)
    hero.interrupt("hurt")
    hero.update(0.2)
    assert heard == ["> hurt", "cry", "hurt done", "> idle", "> run", "step"]


def test_an_interrupt_restarts_itself(hero):
    hero.interrupt("hurt")
    hero.update(0.1)
    hero.interrupt("hurt")
    assert number(hero.image) == 14


def test_a_looping_interrupt_lasts_until_another_target_is_set(hero):
    hero.interrupt("dizzy")
    assert shown(hero, 2, 5) == [16, 16]
    hero.set_target("run")
    assert hero.state == "run"


@pytest.mark.parametrize(("method", "name"), [("interrupt", "hurt"), ("trigger", "attack")])
def test_a_one_shot_ends_a_looping_interrupt_and_the_sprite_comes_to_rest(hero, method, name):
    hero.interrupt("dizzy")
    getattr(hero, method)(name)
    assert hero.state == name
    hero.update(1)
    assert hero.state == "idle"


def test_a_one_shot_that_leads_nowhere_holds_remembers_targets_and_drops_triggers(hero):
    heard = listen(hero)
    hero.interrupt("death")
    hero.update(5)
    hero.set_target("run")
    hero.trigger("attack")
    assert shown(hero, 2, 5) == [18, 18]
    assert (hero.finished, hero.progress, hero.route) == (True, 1, [])
    assert heard == ["> death", "death done"]
    hero.interrupt("hurt")
    assert shown(hero, 2) == [15, 2]


def test_a_one_shot_that_leads_nowhere_does_not_follow_itself(load):
    sprite = AnimatedSprite(load('initial = "boom"\n' + graph(boom="to = []")))
    sprite.trigger("boom")
    sprite.update(0.5)
    assert (sprite.finished, sprite.waiting) == (True, None)


def test_reset_starts_afresh_and_keeps_listeners(hero, character):
    heard = listen(hero)
    hero.set_target("run")
    hero.interrupt("death")
    hero.update(1)
    hero.reset()
    assert heard[-1] == "> idle"
    afresh = AnimatedSprite(character).snapshot()
    assert hero.snapshot() | {"machine": afresh["machine"]} == afresh
    hero.trigger("attack")
    assert heard[-1] == "> attack"


def test_a_first_state_that_is_a_one_shot_gives_way_to_the_nearest_loop(load):
    states = graph(far="loop = true", near='loop = true, to = ["far"]', spawn='to = ["near"]')
    sprite = AnimatedSprite(load(f'initial = "spawn"\n{states}'))
    sprite.update(1)
    assert sprite.state == "near"


@pytest.mark.parametrize(
    ("method", "name", "message"),
    [
        ("set_target", "idel", 'no state "idel"; did you mean "idle"?'),
        ("trigger", "atack", 'no state "atack"; did you mean "attack"?'),
        ("interrupt", "hrut", 'no state "hrut"; did you mean "hurt"?'),
        ("set_target", "attack", '"attack" is a one-shot; use trigger(), not set_target()'),
        ("set_target", "dizzy", '"dizzy" is an interrupt; use interrupt(), not set_target()'),
        ("trigger", "run", '"run" is a loop; use set_target(), not trigger()'),
        ("trigger", "hurt", '"hurt" is an interrupt; use interrupt(), not trigger()'),
        ("interrupt", "attack", '"attack" is a one-shot; use trigger(), not interrupt()'),
    ],
)
def test_a_wrong_request_names_the_cure_and_changes_nothing(hero, method, name, message):
    before = hero.snapshot()
    with pytest.raises(ChartError) as caught:
        getattr(hero, method)(name)
    assert (str(caught.value), hero.snapshot()) == (message, before)


def test_a_request_with_no_way_there_or_back_names_both_states(load):
    states = graph(start='loop = true, to = ["leap"]', leap='to = ["end"]', end="loop = true")
    sprite = AnimatedSprite(load(states))
    with pytest.raises(ChartError, match='no route leads from "leap" to "start"; add a `to` edge'):
        sprite.trigger("leap")
    sprite.set_target("end")
    sprite.update(1)
    with pytest.raises(ChartError, match='from "end" to "start"'):
        sprite.set_target("start")
    with pytest.raises(ChartError, match='from "end" to "leap"'):
        sprite.trigger("leap")
    assert (sprite.state, sprite.target, sprite.waiting) == ("end", "end", None)


def test_a_one_shot_with_no_way_back_cannot_be_put_to_wait(load):
    states = graph(
        start='loop = true, to = "*"', hop='to = "*"', leap='to = ["end"]', end="loop = true"
    )
    sprite = AnimatedSprite(load(states))
    sprite.trigger("hop")
    sprite.trigger("hop")
    with pytest.raises(ChartError, match='no route leads from "leap" to "start"'):
        sprite.waiting = "leap"


def test_a_subclass_chooses_for_itself(character):
    class Timid(AnimatedSprite):
        afraid = False

        def wanted(self):
            return "low" if self.afraid else super().wanted()

    sprite = Timid(character)
    sprite.afraid = True
    sprite.replan()
    assert shown(sprite, 3) == [6, 7, 7]


def test_what_a_subclass_raises_in_wanted_comes_out_as_it_is(character):
    class Broken(AnimatedSprite):
        def wanted(self):
            return self.mood

    with pytest.raises(AttributeError, match="mood"):
        Broken(character).set_target("run")


def test_assigning_the_target_or_what_waits_is_a_request(hero):
    hero.target, hero.waiting = "run", "attack"
    hero.waiting = "wave"
    hero.waiting = "duck"
    assert (hero.state, hero.route) == ("attack", ["idle", "duck"])
    with pytest.raises(ChartError, match='"idle" is a loop'):
        hero.waiting = "idle"
    hero.waiting = None
    hero.update(0.3)
    assert hero.state == "run"


def test_the_planned_route_is_the_route_and_runs_no_code_of_the_games(hero):
    hero.set_target("crawl")
    hero.wanted = lambda: 1 / 0
    assert hero.planned_route == ["low", "crawl"]


# Time


@pytest.mark.parametrize("updates", [1, 30, 60, 144])
def test_each_event_and_ending_comes_once_and_in_order_at_any_rate(hero, updates):
    hero.set_target("run")
    hero.trigger("attack")
    hero.trigger("attack")
    heard = listen(hero)
    shown(hero, updates, 1 / updates)
    attack = ["swing", "hit", "ring", "attack done"]
    assert heard == [*attack, "> attack", *attack, "> run", "step", "step", "step"]


def test_a_first_frame_shows_at_once_and_its_events_wait_for_the_next_update(hero):
    hero.trigger("attack")
    heard = listen(hero)
    assert (number(hero.image), heard) == (9, [])
    hero.update(0)
    assert heard == ["swing"]


def test_speed_scales_time_and_zero_freezes_it(character):
    sprite = AnimatedSprite(character, playback_speed=2)
    sprite.set_target("run")
    assert shown(sprite, 2, 0.05) == [3, 4]
    sprite.playback_speed = 0
    assert shown(sprite, 1, 9.1) == [4]


def test_a_loop_that_nobody_listens_to_skips_whole_laps(hero):
    hero.set_target("run")
    assert shown(hero, 1, 3e9 + 0.15) == [3]


@pytest.mark.parametrize("dt", [-0.1, nan, inf])
def test_time_that_makes_no_sense_is_refused(hero, dt):
    with pytest.raises(ValueError, match="dt must be zero or more seconds"):
        hero.update(dt)
    assert shown(hero, 1) == [1]


def test_the_clock_in_place_of_a_dt_is_quick_whoever_listens(hero):
    disconnect = hero.on_event("step", lambda: None)
    hero.set_target("run")
    with pytest.raises(ChartError, match="dt is not the time since the last update"):
        hero.update(1.8e9)
    disconnect()
    hero.frame = 0
    assert shown(hero, 1, 1.8e9 + 0.15) == [3]


def test_each_frame_lasts_its_own_duration_whatever_the_fps(load):
    clip = 'images = "a.png"\nframes = [3, 0, 3]\nfps = 1\ndurations = [100, 300, 200]'
    assert shown(AnimatedSprite(load(one_clip(clip))), 7) == [0, 0, 0, 3, 3, 3, 0]


# Seeking


def test_a_seek_shows_its_frame_at_once_and_fires_nothing_that_it_skips(hero):
    hero.trigger("attack")
    heard = listen(hero)
    hero.seek(0.25)
    assert (hero.frame, number(hero.image), hero.progress) == (2, 11, pytest.approx(0.25 / 0.3))
    hero.update(0.05)
    assert heard == ["attack done", "> idle"]


def test_going_back_to_a_frame_plays_what_follows_it_again(hero):
    hero.trigger("attack")
    hero.update(0.25)
    heard = listen(hero)
    hero.frame = 1
    assert shown(hero, 2, 0.05) == [10, 11]
    assert heard == ["hit", "ring"]


def test_a_seek_past_the_end_goes_round_a_loop_and_ends_a_one_shot(hero):
    hero.seek(1.15)
    assert hero.frame == 1
    hero.trigger("attack")
    heard = listen(hero)
    hero.seek(9)
    assert (hero.frame, hero.finished, heard) == (2, False, [])
    hero.update(0)
    assert heard == ["attack done", "> idle"]


@pytest.mark.parametrize("frame", [-1, 2, 0.5])
def test_a_frame_that_the_clip_lacks_is_refused(hero, frame):
    with pytest.raises(ValueError, match=f'"idle" has no frame {frame}; they count from 0 to 1'):
        hero.frame = frame


@pytest.mark.parametrize("amount", [-1, nan, inf])
def test_a_seek_or_a_speed_that_makes_no_sense_is_refused(hero, amount):
    with pytest.raises(ValueError, match="seek takes zero or more seconds"):
        hero.seek(amount)
    with pytest.raises(ValueError, match="playback_speed must be zero or more"):
        hero.playback_speed = amount
    assert shown(hero, 1) == [1]
