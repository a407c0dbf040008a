import pytest

from knight_demo.fsm import Chart, Machine, State, Transition

from .helpers import note, noted, raises, sends, taken

PLACES = ["exit", "action", "enter", "listener"]


def faulty(places, on_error=None):
    def hook(place):
        return raises(KeyError(place)) if place in places else note(place)

    states = {
        "a": State(exit=hook("exit"), on={"go": Transition("b", action=hook("action"))}),
        "b": State(enter=hook("enter"), on={"next": "c"}),
        "c": State(on={"back": "a"}),
    }
    machine = Machine(Chart("a", states), [], on_error=on_error)
    machine.on_enter("b", hook("listener"))
    machine.on_enter("b", sends("next"))
    return machine


@pytest.mark.parametrize("place", PLACES)
def test_an_error_is_raised_after_the_transition_completes_and_the_queue_drains(place):
    machine = faulty([place])
    with pytest.raises(KeyError, match=place):
        machine.send("go")
    assert (machine.state, taken(machine)) == ("c", [p for p in PLACES if p != place])
    assert machine.send("back")


def test_on_error_gets_every_error_once_the_machine_has_settled():
    seen = []
    machine = faulty(PLACES, lambda error: seen.append((*error.args, machine.state)))
    assert machine.send("go") is True
    assert seen == [(place, "c") for place in PLACES]


def test_on_error_may_drive_the_machine():
    machine = faulty(["enter"], lambda error: machine.send("back"))
    machine.send("go")
    assert machine.state == "a"


def test_without_on_error_the_first_error_carries_the_rest_as_notes():
    with pytest.raises(KeyError, match="exit") as caught:
        faulty(["exit", "enter"]).send("go")
    assert caught.value.__notes__ == ["also raised in this call: KeyError('enter')"]


def test_a_guard_that_raises_has_failed_and_is_reported():
    error, errors = KeyError(), []
    a = State(on={"go": [Transition("b", raises(error)), "c"]})
    machine = Machine(Chart("a", {"a": a, "b": State(), "c": State()}), on_error=errors.append)
    assert machine.can("go")
    assert machine.send("go")
    assert (machine.state, errors) == ("c", [error, error])


def test_an_error_in_the_first_entry_hook_comes_out_of_the_constructor():
    with pytest.raises(KeyError):
        Machine(Chart("a", {"a": State(enter=raises(KeyError()))}))


def test_an_update_hook_that_raises_does_not_stop_its_children():
    child = State(update=note("child"))
    parent = State(update=raises(KeyError()), initial="child", states={"child": child})
    machine = Machine(Chart("parent", {"parent": parent}), [])
    with pytest.raises(KeyError):
        machine.update(1)
    assert machine.context == ["child"]


@pytest.mark.parametrize("first", ["quit", "queue"])
def test_a_request_to_exit_passes_straight_through_and_drops_the_queue(first):
    def leave(machine, event):
        machine.send("go")
        raise SystemExit

    on = {"queue": Transition(action=sends("quit")), "quit": Transition(action=leave), "go": "b"}
    machine = Machine(Chart("a", {"a": State(on=on), "b": noted("b")}), [], on_error=print)
    with pytest.raises(SystemExit):
        machine.send(first)
    assert not machine.send("nothing")
    assert machine.state == "a"
    assert machine.send("go")
