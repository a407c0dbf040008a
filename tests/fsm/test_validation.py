from math import inf, nan

import pytest

from knight_demo.fsm import Chart, ChartError, Machine, State, Transition


@pytest.mark.parametrize(
    ("state", "complaint"),
    [
        (State(to=["z"]), 'state "a", to: no state "z"'),
        (State(on={"go": ["a", Transition("z")]}), 'state "a", on "go": no state "z"'),
        (State(after={1.5: "z"}), 'state "a", after 1.5: no state "z"'),
        (State(initial="z", states={"x": State()}), 'state "a", initial: no state "z"'),
        (State(initial="a"), 'state "a", initial: no state "a"'),
        (State(states={"x": State()}), 'state "a" has children, so it needs an initial'),
        (State(initial="x", states={"x": {}}), 'state "a.x" is {}, not a State'),
        (State(initial="x", states={3: State()}), 'state "a", states: 3 is no name'),
        (State(to=[3]), 'state "a", to: 3 is no name'),
        (State(to=None), 'state "a": to must be a list of names or ANY'),
        (State(on=["go"]), 'state "a": on must be a dict'),
        (State(after=2), 'state "a": after must be a dict'),
        (State(states=["x"]), 'state "a": states must be a dict'),
        (State(on={"": "a"}), "state \"a\", on: '' is no name"),
        (State(on={"go": print}), "is no name or Transition"),
        (State(on={"go": Transition(guard=True)}), 'on "go": guard must be a function'),
        (State(on={"go": Transition(action="x")}), 'on "go": action must be a function'),
        (State(enter="x"), 'state "a": enter must be a function'),
        *((State(after={d: "a"}), "is no number of seconds") for d in (-1, inf, nan, "2")),
    ],
)
def test_a_mistake_is_caught_when_the_chart_is_built(state, complaint):
    with pytest.raises(ChartError) as caught:
        Chart("a", {"a": state})
    assert complaint in str(caught.value)


@pytest.mark.parametrize("states", [{}, {"b": State()}, ["a"]])
def test_a_chart_needs_its_initial_state(states):
    with pytest.raises(ChartError, match=r'initial: no state "a"|must be a dict'):
        Chart("a", states)


def test_a_chart_is_not_changed_by_later_edits_to_its_dicts():
    on = {"go": "b"}
    states = {"a": State(on=on), "b": State()}
    chart = Chart("a", states)
    on.clear()
    states.clear()
    assert Machine(chart).send("go")
    with pytest.raises(TypeError):
        chart.nodes["c"] = chart.node("a")
