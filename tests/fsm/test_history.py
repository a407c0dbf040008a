import pytest

from knight_demo.fsm import Change, Chart, Machine, State

CHART = Chart("a", {"a": State(on={"*": "b"}), "b": State(on={"*": "a"})})


def busy(**options):
    machine = Machine(CHART, **options)
    for i in range(150):
        machine.send(str(i))
    return machine


@pytest.mark.parametrize(
    ("options", "kept"), [({}, 100), ({"max_history": 3}, 3), ({"max_history": 0}, 0)]
)
def test_history_keeps_the_latest_changes_oldest_first(options, kept):
    assert [change.event for change in busy(**options).history] == [
        str(i) for i in range(150 - kept, 150)
    ]


def test_history_is_a_copy():
    machine = busy(max_history=1)
    machine.history.clear()
    assert machine.history == [Change(source="b", event="149", target="a")]


@pytest.mark.parametrize(("options", "kept"), [({}, 100), ({"max_history": 3}, 3)])
def test_a_restored_history_keeps_to_the_bound_of_its_new_machine(options, kept):
    machine = Machine(CHART, **options)
    machine.restore(busy(max_history=150).snapshot())
    machine.send("more")
    assert len(machine.history) == kept


@pytest.mark.parametrize("bound", [-1, 1.5])
def test_a_bad_bound_is_refused_at_once(bound):
    with pytest.raises((ValueError, TypeError)):
        Machine(CHART, max_history=bound)
