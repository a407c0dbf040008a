import pytest

from knight_demo.fsm import Chart, Machine, Transition

from .helpers import note, noted, taken


def half_way(target, reenter=False):
    go = {"go": Transition(target, action=note("action"), reenter=reenter)}
    children = {"x": noted("x"), "y": noted("y", on=go)}
    room = noted("room", initial="x", states=children, after={2: "out"})
    machine = Machine(Chart("room.y", {"room": room, "out": noted("out")}), [])
    machine.on_transition(lambda *_: machine.context.append("heard"))
    machine.update(1)
    taken(machine)
    return machine


@pytest.mark.parametrize("target", ["y", "room", None])
def test_only_the_action_runs_when_the_target_is_active_or_absent(target):
    machine = half_way(target)
    assert machine.send("go") is True
    assert (machine.state, taken(machine), machine.history) == ("room.y", ["action"], [])
    assert machine.timers == [("room", 2, 1)]


def test_reentering_a_leaf_leaves_its_parent_and_its_timers_alone():
    machine = half_way("y", reenter=True)
    machine.send("go")
    assert taken(machine) == ["-y", "action", "+y", "heard"]
    assert machine.timers == [("room", 2, 1)]


def test_reentering_a_parent_starts_it_afresh():
    machine = half_way("room", reenter=True)
    machine.send("go")
    assert taken(machine) == ["-y", "-room", "action", "+room", "+x", "heard"]
    assert machine.timers == [("room", 2, 0)]
