import pytest

from knight_demo.fsm import Chart, Machine, State, Transition

from .helpers import never, note

ORDER = ["leaf go", "leaf *", "parent go", "parent *"]


def layered(failing):
    def table(level):
        labels = {key: f"{level} {key}" for key in ("*", "go")}
        return {
            key: Transition(guard=never if label in failing else None, action=note(label))
            for key, label in labels.items()
        }

    parent = State(on=table("parent"), initial="leaf", states={"leaf": State(on=table("leaf"))})
    return Machine(Chart("parent", {"parent": parent}), [])


@pytest.mark.parametrize("failed", range(5))
def test_each_level_tries_the_name_then_the_wildcard_and_failed_guards_fall_through(failed):
    machine = layered(ORDER[:failed])
    assert machine.send("go") is (failed < 4)
    assert machine.context == ORDER[failed : failed + 1]


def test_the_first_branch_that_passes_wins():
    def below(limit):
        return lambda context, event: event.payload < limit

    hit = [Transition("low", below(20)), Transition("mid", below(60)), "high"]
    chart = Chart(
        "a", {"a": State(on={"hit": hit}), "low": State(), "mid": State(), "high": State()}
    )
    for health, state in (0, "low"), (20, "mid"), (60, "high"):
        machine = Machine(chart)
        machine.send("hit", health)
        assert machine.state == state


def test_an_event_that_nothing_takes_is_ignored():
    machine = Machine(Chart("a", {"a": State()}))
    assert (machine.send("go"), machine.history) == (False, [])


def test_a_wildcard_hears_the_real_name_of_any_number_of_events():
    keep = Transition(action=lambda machine, event: machine.context.append(event.name))
    machine = Machine(Chart("a", {"a": State(on={"*": keep})}), [])
    names = [f"key {i}" for i in range(3000)]
    assert all(map(machine.send, names))
    assert machine.context == names


def test_machines_of_one_chart_share_nothing():
    a = State(on={"go": Transition("b", lambda context, event: context)}, after={1: "b"})
    chart = Chart("a", {"a": a, "b": State()})
    first, second = Machine(chart, True), Machine(chart, False)
    assert (first.send("go"), second.send("go")) == (True, False)
    assert (second.state, second.history, second.timers) == ("a", [], [("a", 1, 0)])
