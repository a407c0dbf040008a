from knight_demo.fsm import Chart, Machine, State, Transition

from .helpers import never, note, taken


def always(context, event):
    return True


def family(parent=(), child=(), **fields):
    children = {"x": State(when=child, update=note("x")), "y": State(update=note("y"))}
    states = {"p": State(when=parent, initial="x", states=children, **fields)}
    states["out"] = State(when=[Transition("far", always)], update=note("out"))
    return Machine(Chart("p", states | {"far": State()}), [])


def test_conditions_wait_for_an_update_and_the_hooks_are_those_of_the_new_state():
    machine = family(child=[Transition("out", never), Transition("y", always)])
    assert machine.state == "p.x"
    machine.update(0)
    assert (machine.history, taken(machine)) == ([("p.x", "when always", "p.y")], ["y"])


def test_a_parents_condition_comes_first_and_at_most_one_is_taken():
    machine = family(Transition("out", always), Transition("y", always))
    machine.update(1)
    assert machine.state == "out"


def test_timers_come_before_conditions():
    machine = family(Transition("p.y", always), after={1: "out"})
    machine.update(1)
    assert [change.target for change in machine.history] == ["out", "far"]


def test_conditions_are_edges_and_make_states_reachable():
    chart = family(child=[Transition("out", never)]).chart
    assert list(chart.edges()) == [("p.x", "when never", "out"), ("out", "when always", "far")]
    assert chart.unreachable() == ["p.y"]
    assert "s1 --> s3: when never" in chart.to_mermaid()


def test_a_parents_condition_holds_back_the_rest_even_when_its_target_is_active():
    machine = family(Transition("p.x", always), Transition("y", always))
    machine.update(1)
    assert (machine.state, machine.history) == ("p.x", [])
