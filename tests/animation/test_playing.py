"""Requests, time and callbacks."""

from math import inf, nan

import pytest

from knight_demo.animation import AnimatedSprite
from knight_demo.fsm import ChartError

from .packs import listen, number, one_clip


@pytest.fixture
def hero(character):
    return AnimatedSprite(character)


def shown(sprite, updates, dt=0.1):
    """The number of the frame on show after each update."""
    return [sprite.update(dt) or number(sprite.image) for _ in range(updates)]


def graph(**states):
    """A character file whose states all play the clip "a"."""
    rows = [f'{name} = {{ clip = "a", {keys} }}' for name, keys in states.items()]
    return "\n".join(['clips.a = { images = "a.png", fps = 10 }', "[states]", *rows])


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


def test_a_subclass_chooses_for_itself(character):
    class Timid(AnimatedSprite):
        afraid = False

        def wanted(self):
            return "low" if self.afraid else super().wanted()

    sprite = Timid(character)
    sprite.afraid = True
    sprite.replan()
    assert shown(sprite, 3) == [6, 7, 7]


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


# Callbacks


def test_listening_for_an_event_that_no_frame_has_is_an_error(hero, load):
    with pytest.raises(ChartError, match='no frame event "hti"; did you mean "hit"'):
        hero.on_event("hti", print)
    with pytest.raises(ChartError, match='no frame event "hit"; there are none'):
        AnimatedSprite(load(one_clip())).on_event("hit", print)


def test_a_callback_that_is_disconnected_is_not_called_even_for_the_event_in_hand(hero):
    calls = []
    hero.on_event("hit", lambda: disconnect())
    disconnect = hero.on_event("hit", lambda: calls.append("hit"))
    hero.trigger("attack")
    hero.update(1)
    disconnect()
    assert calls == []


def test_a_callback_sees_its_own_moment_however_long_the_update(hero):
    seen = []
    hero.on_event("hit", lambda: seen.append((hero.state, hero.frame, hero.progress)))
    hero.trigger("attack")
    hero.update(5)
    assert seen == [("attack", 2, pytest.approx(2 / 3))]


def test_a_trigger_from_on_done_follows_with_no_frame_between(hero):
    hero.on_done(lambda state: state == "attack" and hero.trigger("wave"))
    hero.trigger("attack")
    assert shown(hero, 3, 0.15) == [10, 12, 13]


def test_an_interrupt_from_a_frame_event_inherits_the_rest_of_the_update(hero):
    hero.on_event("hit", lambda: hero.interrupt("hurt"))
    hero.trigger("attack")
    assert shown(hero, 1, 0.35) == [15]


def test_requests_from_the_machines_listeners_never_cut_a_one_shot_short(hero):
    def asks(*_):
        disconnect()
        hero.trigger("attack")
        hero.set_target("low")

    heard, disconnect = listen(hero), hero.machine.on_enter("run", asks)
    hero.set_target("run")
    assert heard == ["> run", "> attack"]
    hero.update(1)
    assert heard[2:6] == ["swing", "hit", "ring", "attack done"]
    assert hero.state == "low"


def test_a_callback_that_raises_costs_nobody_else_an_event(hero):
    hero.on_event("hit", lambda: 1 / 0)
    hero.on_done(lambda state: {}[state])
    hero.trigger("attack")
    heard = listen(hero)
    with pytest.raises(ZeroDivisionError):
        hero.update(0.4)
    assert heard == ["swing", "hit", "ring", "attack done", "> idle"]
    assert shown(hero, 1, 0) == [1]


def test_a_machine_listener_that_raises_leaves_nobody_halfway(hero):
    hero.set_target("run")
    hero.machine.on_enter("idle", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        hero.set_target("low")
    assert hero.state == "duck"


def test_a_frame_event_that_restarts_its_own_clip_for_ever_is_an_error_and_no_hang(hero):
    disconnect = hero.on_event("cry", lambda: hero.interrupt("hurt"))
    hero.interrupt("hurt")
    with pytest.raises(ChartError, match='still not settled in "hurt" after 10,000 steps'):
        hero.update(0.1)
    disconnect()
    hero.update(1)
    assert hero.state == "idle"


def test_listeners_that_send_the_sprite_to_and_fro_for_ever_are_an_error_and_no_hang(hero):
    hero.machine.on_transition(lambda source, *_: hero.set_target(source))
    with pytest.raises(ChartError, match="a callback keeps asking for another state"):
        hero.set_target("run")


# Snapshots


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"time": "soon"}, "damaged snapshot: time: expected a number, got text"),
        ({"time": nan}, "damaged snapshot: time: expected a number >= 0"),
        ({"position": [1]}, "damaged snapshot: position: expected a list of length 2"),
        ({"machine": {"state": "idle"}}, "damaged snapshot"),
        ({"machine": {"state": "ran"}}, 'stale snapshot: no state "ran"'),
        ({"target": "sprint"}, 'stale snapshot: no state "sprint"'),
        ({"target": "attack"}, 'stale snapshot: "attack" no longer loops'),
        ({"waiting": "run"}, 'stale snapshot: "run" now loops'),
        ({"waiting": "hurt"}, 'stale snapshot: no route leads from "idle" to "hurt"'),
    ],
)
def test_a_bad_snapshot_says_why_and_changes_nothing(hero, change, message):
    bad = hero.snapshot() | change
    hero.trigger("attack")
    hero.position = (5, 5)
    before = hero.snapshot()
    with pytest.raises(ChartError, match=message):
        hero.restore(bad)
    assert hero.snapshot() == before


@pytest.mark.parametrize(
    ("event", "rest"),
    [
        ("swing", ["hit", "ring", "attack done", "> idle"]),
        (None, ["> idle"]),
    ],
)
def test_a_snapshot_taken_in_a_callback_plays_on_from_that_moment(hero, character, event, rest):
    saved = []

    def save(*_):
        saved.append(hero.snapshot())

    hero.on_event(event, save) if event else hero.on_done(save)
    hero.trigger("attack")
    hero.update(5)
    twin = AnimatedSprite(character)
    heard = listen(twin)
    twin.restore(saved[0])
    twin.update(5)
    assert heard == rest
