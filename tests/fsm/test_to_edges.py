from knight_demo.fsm import ANY, Chart, Event, Machine, State

from .helpers import noted, taken

FLAT = Chart(
    "a", {"a": noted("a", to=["b"], data=1), "b": noted("b", to=ANY, data=2), "c": noted("c")}
)


def test_set_state_takes_an_edge():
    machine = Machine(FLAT, [])
    assert machine.can_transition("b")
    assert machine.set_state("b") is True
    assert (machine.state, taken(machine)) == ("b", ["+a", "-a", "+b"])


def test_set_state_refuses_a_state_that_is_not_adjacent():
    machine = Machine(FLAT, [])
    assert not machine.can_transition("c")
    assert machine.set_state("c") is False
    assert (machine.state, taken(machine)) == ("a", ["+a"])


def test_set_state_to_the_current_state_succeeds_and_runs_nothing():
    machine = Machine(FLAT, [])
    assert machine.can_transition("a")
    assert machine.set_state("a") is True
    assert (taken(machine), machine.history) == (["+a"], [])


def test_any_allows_every_state():
    machine = Machine(FLAT, [])
    machine.set_state("b")
    assert all(map(machine.can_transition, "abc"))


def test_data_is_that_of_the_active_leaf():
    machine = Machine(FLAT, [])
    assert machine.data == 1
    machine.set_state("b")
    assert machine.data == 2


def test_children_inherit_the_edges_of_their_parent():
    parent = State(to=["out"], initial="x", states={"x": State()})
    assert Machine(Chart("parent", {"parent": parent, "out": State()})).set_state("out")


def test_an_event_is_no_edge_and_an_edge_is_no_event():
    states = {"a": State(to=["b"], on={"go": "c"}), "b": State(), "c": State()}
    machine = Machine(Chart("a", states))
    assert not machine.set_state("c")
    assert not machine.send("b")


def test_set_state_hands_its_payload_to_the_hooks():
    entered = State(enter=lambda machine, event: machine.context.append(event))
    machine = Machine(Chart("a", {"a": State(to=["b"]), "b": entered}), [])
    machine.set_state("b", 0)
    assert machine.context == [Event("set_state", 0)]
