import pytest

from knight_demo.fsm import Chart, ChartError, Machine, State, Transition

from .helpers import note, noted, taken


def closed():
    a = noted("a", to=["b"], on={"go": "b"}, after={1: "b"}, update=note("update"))
    machine = Machine(Chart("a", {"a": a, "b": State()}), [])
    disconnect = machine.on_exit("a", note("heard"))
    machine.close()
    machine.close()
    disconnect()
    return machine


def test_a_closed_machine_ignores_events_and_time_and_runs_no_exit_hook():
    machine = closed()
    machine.update(5)
    assert (machine.send("go"), machine.set_state("b")) == (False, False)
    assert (machine.state, machine.timers, machine.context) == ("a", [], ["+a"])


def test_a_closed_machine_promises_nothing():
    machine = closed()
    assert (machine.can("go"), machine.can_transition("b")) == (False, False)
    assert machine.available_events() == []


def test_a_closed_machine_cannot_be_restored():
    machine = closed()
    with pytest.raises(ChartError, match="once closed"):
        machine.restore(machine.snapshot())


@pytest.mark.parametrize("drive", [lambda m: m.send("go"), lambda m: m.update(9)])
def test_closing_from_a_hook_finishes_that_transition_and_nothing_more(drive):
    way = Transition("b", action=lambda machine, _: (machine.send("go"), machine.close()))
    a = noted("a", on={"go": way}, after={1: way})
    b = noted("b", on={"go": "a"}, after={1: "a"}, update=note("update"))
    machine = Machine(Chart("a", {"a": a, "b": b}), [])
    machine.on_enter("b", note("heard"))
    drive(machine)
    assert not machine.send("go")
    assert (taken(machine), machine.timers) == (["+a", "-a", "+b"], [])


def test_an_update_hook_that_closes_the_machine_is_not_obeyed():
    a = State(to=["b"], update=lambda machine, dt: machine.close() or "b")
    machine = Machine(Chart("a", {"a": a, "b": State()}))
    machine.update(1)
    assert machine.state == "a"
