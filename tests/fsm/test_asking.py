from knight_demo.fsm import Chart, Machine, State, Transition

from .helpers import never, note, noted

LEAF = noted(
    "leaf",
    on={
        "open": Transition("out", action=note("action")),
        "locked": Transition("out", never),
        "pay": Transition("out", lambda context, event: event.payload >= 5),
    },
)
PARENT = State(on={"leave": "out", "open": "out"}, initial="leaf", states={"leaf": LEAF})
CHART = Chart("parent", {"parent": PARENT, "out": State(on={"*": "parent", "back": "parent"})})


def test_can_runs_guards_and_nothing_else():
    machine = Machine(CHART, [])
    before = machine.snapshot()
    answers = [machine.can(name) for name in ("open", "leave", "locked", "unheard of")]
    assert answers == [True, True, False, False]
    assert machine.snapshot() == before


def test_can_hands_the_payload_to_the_guard():
    machine = Machine(CHART, [])
    assert (machine.can("pay", 4), machine.can("pay", 5)) == (False, True)


def test_available_events_lists_what_would_fire_and_forgives_a_missing_payload():
    errors = []
    machine = Machine(CHART, [], on_error=errors.append)
    assert machine.available_events() == ["open", "leave"]
    machine.send("open")
    assert errors == []


def test_available_events_leaves_out_the_wildcard():
    machine = Machine(CHART, [])
    machine.send("open")
    assert machine.available_events() == ["back"]
    assert machine.can("anything")
