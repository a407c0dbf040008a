import pytest

from knight_demo.fsm import Chart, ChartError, Machine, State, Transition

from .helpers import note


def family(parent_update, child_update=None, **fields):
    children = {
        "x": State(to=["y"], update=child_update or note("x")),
        "y": State(update=note("y")),
    }
    parent = State(to=["out"], update=parent_update, initial="x", states=children, **fields)
    return Machine(Chart("p", {"p": parent, "out": State(update=note("out")), "far": State()}), [])


def test_hooks_run_from_parent_to_leaf_with_the_dt():
    machine = family(lambda machine, dt: machine.context.append(dt))
    machine.update(0.25)
    assert machine.context == [0.25, "x"]


def test_timers_come_first_so_the_hooks_are_those_of_the_new_state():
    machine = family(note("p"), after={1: "out"})
    machine.update(1)
    assert machine.context == ["out"]


def test_a_returned_name_changes_state_and_ends_the_update():
    machine = family(lambda machine, dt: "out")
    machine.update(1)
    assert (machine.history, machine.context) == ([("p.x", "update", "out")], [])


@pytest.mark.parametrize(("name", "leaf"), [("y", "p.y"), ("out", "out")])
def test_a_returned_name_is_looked_up_like_any_in_the_chart(name, leaf):
    machine = family(None, lambda machine, dt: name)
    machine.update(1)
    assert machine.state == leaf


@pytest.mark.parametrize("result", [None, "", "p"])
def test_nothing_or_an_active_state_means_stay(result):
    machine = family(lambda machine, dt: result)
    machine.update(1)
    assert (machine.state, machine.context) == ("p.x", ["x"])


@pytest.mark.parametrize("way", ["out", Transition("p", reenter=True)])
def test_a_change_by_event_also_ends_the_update_even_back_into_the_same_leaf(way):
    machine = family(lambda machine, dt: machine.send("go"), on={"go": way})
    machine.update(1)
    assert (len(machine.history), machine.context) == (1, [])


def test_an_event_that_changes_nothing_lets_the_update_go_on():
    machine = family(lambda m, dt: m.send("go"), on={"go": Transition(action=note("action"))})
    machine.update(1)
    assert machine.context == ["action", "x"]


@pytest.mark.parametrize(
    ("result", "complaint"),
    [("far", 'no `to` edge leads to "far"'), ("ou", 'no state "ou"'), (True, "True is no name")],
)
def test_a_bad_result_is_an_error_that_names_the_hook(result, complaint):
    machine = family(lambda machine, dt: result)
    with pytest.raises(ChartError, match=f'state "p", update: {complaint}'):
        machine.update(1)
    assert machine.state == "p.x"
