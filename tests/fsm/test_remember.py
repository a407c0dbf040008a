import pytest

from knight_demo.fsm import Chart, Machine, State, Transition

from .helpers import noted, taken


def chart(outer, inner=False):
    leaves = {"x": noted("x", on={"next": "y"}), "y": noted("y", after={2: "x"})}
    room = noted("room", initial="x", states=leaves, remember=inner)
    on = {"leave": "out", "again": Transition("house", reenter=True)}
    house = noted("house", initial="room", states={"room": room}, remember=outer, on=on)
    out = State(on={"back": "house", "straight": "house.room.x"})
    return Chart("house", {"house": house, "out": out})


def after(chart, *events):
    machine = Machine(chart, [])
    for event in events:
        taken(machine)
        machine.update(1)
        machine.send(event)
    return machine


@pytest.mark.parametrize(
    ("outer", "inner", "leaf"), [(True, False, "y"), (False, True, "y"), (False, False, "x")]
)
def test_a_state_resumes_in_the_leaf_where_it_was_left_only_if_asked(outer, inner, leaf):
    machine = after(chart(outer, inner), "next", "leave", "back")
    assert taken(machine) == ["+house", "+room", f"+{leaf}"]
    assert machine.history[-1] == ("out", "back", f"house.room.{leaf}")


def test_a_resumed_leaf_starts_its_timers_afresh():
    assert after(chart(True), "next", "leave", "back").timers == [("house.room.y", 2, 0)]


def test_naming_a_child_overrules_the_memory():
    assert after(chart(True), "next", "leave", "straight").state == "house.room.x"


def test_reentering_resumes_the_leaf_just_left():
    assert after(chart(True), "leave", "back", "next", "again").state == "house.room.y"


def test_each_machine_has_its_own_memory():
    shared = chart(True)
    first, second = after(shared, "next", "leave"), after(shared, "leave")
    first.send("back")
    second.send("back")
    assert (first.state, second.state) == ("house.room.y", "house.room.x")
