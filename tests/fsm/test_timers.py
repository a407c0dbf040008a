from math import inf, nan

import pytest

from knight_demo.fsm import Chart, ChartError, Machine, RunningTimer, State, Transition

from .helpers import never, note, play, sends


def flat(**states):
    return Machine(Chart("a", {"b": State(), "c": State()} | states), [])


def rings(label):
    return Transition(action=note(label))


@pytest.mark.parametrize(("delay", "ticks"), [(0.5, 30), (0.1, 6), (0.6, 36), (60, 3600)])
def test_a_timer_fires_on_the_very_tick_that_completes_it(delay, ticks):
    machine = flat(a=State(after={delay: "b"}))
    assert play(machine, ticks - 1) == "a"
    assert play(machine, 1) == "b"


def test_rounding_does_not_make_an_hour_long_timer_late():
    machine = flat(a=State(after={3600: "b"}))
    for _ in range(3600 * 30 - 1):
        machine.update(1 / 30)
    assert machine.state == "a"
    machine.update(1 / 30)
    assert machine.state == "b"


def test_timers_fire_once_each_in_deadline_order():
    child = State(after={3: rings(3), 1: rings(1)})
    machine = flat(a=State(after={2: rings(2)}, initial="x", states={"x": child}))
    machine.update(10)
    assert (machine.context, machine.timers) == ([1, 2, 3], [])


def test_on_a_tie_the_innermost_timer_fires_first():
    child = State(after={1: rings("child")})
    machine = flat(a=State(after={1: rings("parent")}, initial="x", states={"x": child}))
    machine.update(1)
    assert machine.context == ["child", "parent"]


def test_leaving_cancels_a_timer_and_coming_back_starts_it_afresh():
    machine = flat(a=State(after={2: "c"}, on={"go": "b"}), b=State(on={"go": "a"}))
    machine.update(1.5)
    machine.send("go")
    machine.update(5)
    machine.send("go")
    machine.update(1.5)
    assert machine.timers == [RunningTimer(state="a", delay=2, elapsed=1.5)]


def test_a_failed_guard_spends_only_its_own_timer():
    machine = flat(a=State(after={1: Transition("b", never), 2: "c"}))
    machine.update(1)
    assert (machine.state, machine.timers) == ("a", [("a", 2, 1)])
    machine.update(1)
    assert machine.history == [("a", "after 2s", "c")]


def test_overshoot_carries_into_the_next_state():
    machine = flat(a=State(after={1: "b"}), b=State(after={1: "c"}), c=State(after={1: "a"}))
    machine.update(2.25)
    assert machine.timers == [("c", 1, 0.25)]


def test_what_a_timer_queues_runs_before_more_time_passes():
    machine = flat(
        a=State(after={1: "b"}),
        b=State(enter=sends("go"), on={"go": "c"}, after={0.5: "a"}),
        c=State(after={5: "a"}),
    )
    machine.update(3)
    assert machine.timers == [("c", 5, 2)]


def test_a_timer_repeats_by_reentering_however_long_the_update():
    machine = flat(a=State(after={1: Transition("a", action=note("ring"), reenter=True)}))
    machine.update(12_000)
    assert len(machine.context) == 12_000


def test_a_timer_of_no_delay_waits_for_the_next_update():
    machine = flat(a=State(after={0: "b"}))
    assert machine.state == "a"
    machine.update(0)
    assert machine.state == "b"


@pytest.mark.parametrize(("delay", "dt"), [(0, 1), (1, 1e30)])
def test_a_loop_of_timers_that_uses_up_no_time_raises(delay, dt):
    machine = flat(a=State(after={delay: Transition("a", reenter=True)}, on={"go": "b"}))
    with pytest.raises(ChartError, match="still not settled"):
        machine.update(dt)
    assert machine.send("go")


@pytest.mark.parametrize("dt", [-1, inf, nan])
def test_time_only_runs_forward(dt):
    with pytest.raises(ValueError, match="dt must be zero or more"):
        flat(a=State()).update(dt)


def test_a_clock_reading_given_for_dt_is_refused_at_once():
    machine = flat(a=State(after={1: Transition("a", action=note("ring"), reenter=True)}))
    with pytest.raises(ChartError, match="dt is not the time since the last update"):
        machine.update(1.8e9)
    assert len(machine.context) == 10_001


def test_timers_go_on_after_an_update_that_was_refused():
    machine = flat(a=State(after={1: Transition("a", reenter=True)}))
    with pytest.raises(ChartError, match="still not settled"):
        machine.update(1.8e9)
    assert machine.timers == [("a", 1, 0)]


# Computed delays


def pause(delays):
    return delays.pop(0)


def dozer(*delays):
    return Machine(
        Chart("a", {"a": State(after={pause: Transition("a", reenter=True)})}), [*delays]
    )


def test_a_computed_delay_is_asked_for_on_each_entry():
    machine = dozer(1, 3, 9)
    machine.update(4.5)
    assert machine.timers == [("a", 9, 0.5)]
    assert [change.event for change in machine.history] == ["after pause"] * 2
    assert list(machine.chart.edges()) == [("a", "after pause", "a")]


def test_a_snapshot_holds_the_delay_that_was_drawn_and_restoring_asks_nothing():
    first, second = dozer(5), dozer(1, 7)
    first.update(2)
    second.restore(first.snapshot(with_context=False))
    assert (second.timers, second.context) == ([("a", 5, 2)], [7])


def test_a_snapshot_from_when_a_delay_was_fixed_is_stale():
    with pytest.raises(ChartError, match='stale snapshot: state "a" has other timers now'):
        dozer(1).restore(flat(a=State(after={1: "b"})).snapshot())


@pytest.mark.parametrize("delay", [-1, nan, "2", None])
def test_a_computed_delay_that_is_no_time_is_an_error_and_never_fires(delay):
    machine = dozer(1, delay)
    with pytest.raises(ChartError, match=r'state "a", after pause: .* is no number of seconds'):
        machine.update(1)
    assert machine.timers == []
