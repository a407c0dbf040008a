import pytest

from knight_demo.fsm import Chart, ChartError, Machine, State, Transition

from .helpers import note, noted, sends, taken


def test_calls_from_a_hook_return_false_and_run_in_order_once_the_transition_settles():
    def ask(machine, event):
        machine.context += [machine.send("one"), machine.set_state("c"), machine.send("two")]

    states = {
        "a": State(on={"go": Transition("b", action=ask)}),
        "b": noted("b", to=["c"], on={"one": Transition(action=sends("three"))}),
        "c": noted("c", on={name: Transition(action=note(name)) for name in ("two", "three")}),
    }
    machine = Machine(Chart("a", states), [])
    machine.on_enter("b", note("heard"))
    assert machine.send("go") is True
    assert taken(machine) == [False, False, False, "+b", "heard", "-b", "+c", "two", "three"]


def test_a_call_from_a_listener_waits_for_the_other_listeners():
    machine = Machine(Chart("a", {"a": State(on={"go": "b"}), "b": State(on={"go": "a"})}), [])
    machine.on_enter("b", sends("go"))
    machine.on_transition(lambda *_: machine.context.append(machine.state))
    machine.send("go")
    assert machine.context == ["b", "a"]


def test_the_first_entry_hook_may_send():
    chart = Chart("a", {"a": State(enter=sends("go"), on={"go": "b"}), "b": State()})
    assert Machine(chart).state == "b"


def test_a_queued_event_keeps_its_payload():
    keep = Transition(action=lambda machine, event: machine.context.append(event.payload))
    a = State(enter=lambda machine, _: machine.send("go", 3), on={"go": keep})
    assert Machine(Chart("a", {"a": a}), []).context == [3]


def countdown(on_error=None):
    def again(machine, event):
        machine.context.append(event.payload)
        if event.payload:
            machine.send("count", event.payload - 1)

    a = State(on={"count": Transition(action=again), "go": "b"})
    return Machine(Chart("a", {"a": a, "b": State()}), [], on_error=on_error)


def test_ten_thousand_queued_steps_are_allowed():
    machine = countdown()
    machine.send("count", 10_000)
    assert machine.context[-1] == 0


@pytest.mark.parametrize("on_error", [None, print])
def test_one_more_raises_clears_the_queue_and_leaves_the_machine_usable(on_error):
    machine = countdown(on_error)
    with pytest.raises(ChartError, match='still not settled in "a" after 10,000 steps'):
        machine.send("count", 10_001)
    taken(machine)
    assert machine.send("go")
    assert (machine.state, machine.context) == ("b", [])


def test_a_queued_event_that_is_no_name_costs_only_itself():
    a = State(
        on={"go": Transition(action=sends("one", 2, "one")), "one": Transition(action=note(1))}
    )
    machine = Machine(Chart("a", {"a": a}), [])
    with pytest.raises(ChartError, match="2 is no name"):
        machine.send("go")
    assert machine.send("one")
    assert machine.context == [1, 1, 1]


@pytest.mark.parametrize(
    "hook",
    [lambda m, _: m.update(1), lambda m, _: m.restore(m.snapshot())],
    ids=["update", "restore"],
)
def test_time_and_restoring_cannot_queue(hook):
    machine = Machine(Chart("a", {"a": State(on={"go": Transition(action=hook)})}))
    with pytest.raises(ChartError, match="own hooks"):
        machine.send("go")
