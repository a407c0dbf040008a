"""Frame events, endings, and callbacks that ask for more or that raise."""

import pytest

from knight_demo.animation import AnimatedSprite
from knight_demo.fsm import ChartError

from .driving import graph, shown
from .packs import listen, one_clip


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


def test_a_listener_may_change_the_target_in_the_middle_of_a_route(hero):
    hero.set_target("run")
    hero.machine.on_enter("idle", lambda *_: hero.set_target("idle"))
    hero.set_target("low")
    assert hero.state == "idle"


def test_a_listener_may_send_a_subclass_back_in_the_middle_of_a_route(character):
    class Homing(AnimatedSprite):
        def wanted(self):
            return "crawl"

    def push(*_):
        disconnect()
        sprite.interrupt("dizzy")

    sprite = Homing(character)
    disconnect = sprite.machine.on_enter("low", push)
    sprite.replan()
    sprite.update(0.5)
    assert sprite.state == "crawl"


def test_an_interrupt_from_a_listener_is_not_cut_short_by_the_request_before_it(load):
    flinch = 'interrupt = true, interruptible = true, to = ["idle"]'
    states = graph(idle='loop = true, to = "*"', run='loop = true, to = "*"', flinch=flinch)
    sprite = AnimatedSprite(load(states))
    sprite.machine.on_enter(
        "run", lambda *_: [sprite.set_target("idle"), sprite.interrupt("flinch")]
    )
    sprite.set_target("run")
    assert sprite.state == "flinch"


def test_a_request_from_a_listener_for_choices_is_answered(hero):
    hero.on_choice(lambda choice: choice.outcome == "waits" and hero.interrupt("dizzy"))
    hero.machine.on_enter("dizzy", lambda *_: hero.set_target("run"))
    hero.trigger("attack")
    hero.trigger("wave")
    assert hero.state == "run"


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


def test_a_listener_for_choices_that_raises_leaves_nobody_halfway(hero):
    hero.on_choice(lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        hero.set_target("low")
    assert hero.state == "duck"


def test_one_callbacks_error_never_breaks_into_anothers_request(hero):
    went_on = []
    hero.on_event("hit", lambda: 1 / 0)
    hero.on_event("ring", lambda: went_on.append(hero.interrupt("hurt")))
    hero.trigger("attack")
    with pytest.raises(ZeroDivisionError):
        hero.update(0.2)
    assert (went_on, hero.state) == ([None], "hurt")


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
