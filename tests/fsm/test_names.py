import json
from enum import Enum, StrEnum

import pytest

from knight_demo.fsm import Chart, ChartError, Machine, State


def house(target):
    hall = State(initial="mat", states={"mat": State(on={"go": target}), "stairs": State()})
    inside = State(initial="hall", states={"hall": hall, "stairs": State(), "attic": State()})
    shed = State(initial="bench", states={"bench": State(), "loft": State()})
    return Chart("inside", {"inside": inside, "shed": shed, "attic": State()})


@pytest.mark.parametrize(
    ("name", "leaf"),
    [
        ("stairs", "inside.hall.stairs"),
        ("attic", "inside.attic"),
        ("shed", "shed.bench"),
        ("shed.loft", "shed.loft"),
        ("inside.stairs", "inside.stairs"),
    ],
)
def test_a_name_in_a_chart_means_a_sibling_first_then_a_state_further_out(name, leaf):
    machine = Machine(house(name))
    machine.send("go")
    assert machine.state == leaf


def test_a_bad_name_says_where_it_stands_and_offers_the_nearest():
    with pytest.raises(ChartError) as caught:
        house("atic")
    assert str(caught.value) == (
        'state "inside.hall.mat", on "go": no state "atic"; did you mean "attic"?'
    )


def test_a_name_that_lacks_its_parent_is_offered_its_full_path():
    states = {"a": State(to=["chase"]), "phase": State()}
    states["combat"] = State(initial="chase", states={"chase": State()})
    with pytest.raises(ChartError, match=r'did you mean "combat\.chase"'):
        Chart("a", states)


@pytest.mark.parametrize("method", ["matches", "set_state", "can_transition", "find_path"])
def test_a_machine_takes_only_full_paths(method):
    machine = Machine(house("shed"))
    with pytest.raises(ChartError, match=r'no state "mat"; did you mean "inside\.hall\.mat"'):
        getattr(machine, method)("mat")


@pytest.mark.parametrize("method", ["on_enter", "on_exit"])
def test_listening_to_an_unknown_state_raises(method):
    with pytest.raises(ChartError, match='no state "moon"'):
        getattr(Machine(house("shed")), method)("moon", print)


def test_a_machine_matches_its_leaf_and_every_ancestor():
    machine = Machine(house("shed"))
    matched = [path for path in machine.chart.nodes if machine.matches(path)]
    assert matched == ["inside", "inside.hall", "inside.hall.mat"]


def test_enum_members_are_names_and_come_back_as_plain_text():
    Word = StrEnum("Word", "A B GO")
    machine = Machine(Chart(Word.A, {Word.A: State(on={Word.GO: Word.B}), Word.B: State()}))
    assert machine.available_events() == ["go"]
    assert machine.send(Word.GO)
    assert machine.state == Word.B
    assert {type(name) for name in (machine.state, *machine.history[0])} == {str}
    assert json.loads(json.dumps(machine.snapshot())) == machine.snapshot()


@pytest.mark.parametrize("method", ["send", "can", "set_state"])
def test_a_plain_enum_is_refused_with_the_cure(method):
    machine = Machine(house("shed"))
    with pytest.raises(ChartError, match="use a string or a StrEnum member"):
        getattr(machine, method)(Enum("Word", "GO").GO)
    assert machine.send("go")


def test_a_name_may_hold_a_dot():
    machine = Machine(Chart("idle.1", {"idle.1": State(to=["idle.2"]), "idle.2": State()}))
    assert machine.set_state("idle.2")
    assert machine.chart.node("idle.2").parent is None


def test_a_dot_in_a_name_does_not_make_a_child():
    inner = State(initial="x", states={"x": State(on={"go": "b"})})
    machine = Machine(Chart("a", {"a": inner, "a.b": State(), "b": State()}))
    machine.send("go")
    assert machine.state == "b"
    with pytest.raises(ChartError, match='initial: no state "b"'):
        Chart("a", {"a": State(initial="b", states={"x": State()}), "a.b": State()})


def test_two_states_may_not_share_a_path():
    with pytest.raises(ChartError, match=r'two states have the path "a\.b"'):
        Chart("a", {"a": State(initial="b", states={"b": State()}), "a.b": State()})
