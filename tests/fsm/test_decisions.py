import pytest

from knight_demo.fsm import Chart, Decision, Machine, State, Transition, Verdict

from .helpers import never, noted, taken


def ready(context, event):
    context["asked"] += 1
    return context["ready"]


def watched(**a):
    chart = Chart("a", {"a": State(**a), "b": State(to=["a"])})
    machine, decisions = Machine(chart, {"ready": False, "asked": 0}), []
    machine.on_decision(decisions.append)
    return machine, decisions


def test_a_decision_names_each_guard_that_ran_with_its_verdict():
    machine, decisions = watched(on={"go": [Transition("a", never), Transition("b", ready), "a"]})
    machine.context["ready"] = True
    machine.send("go")
    guards = Verdict("never", False, ("a", "go", "a")), Verdict("ready", True, ("a", "go", "b"))
    assert decisions == [Decision("event", "go", "a", guards, taken=True, target="b")]
    assert machine.context["asked"] == 1


@pytest.mark.parametrize(
    ("drive", "expected"),
    [
        (lambda m: m.send("hti"), ("event", "hti", False, None)),
        (lambda m: m.send("hum"), ("event", "hum", True, None)),
        (lambda m: m.set_state("b"), ("set_state", "b", False, None)),
        (lambda m: m.set_state("a"), ("set_state", "a", True, None)),
        (lambda m: m.update(1), ("timer", "after 1s", False, None)),
        (lambda m: m.restart(), ("restart", "restart", True, "a")),
    ],
)
def test_all_that_is_tried_is_told_whether_it_is_taken_or_not(drive, expected):
    machine, decisions = watched(on={"hum": Transition()}, after={1: Transition("b", never)})
    drive(machine)
    assert [(d.kind, d.cause, d.taken, d.target) for d in decisions] == [expected]


def test_a_condition_is_told_when_its_verdict_changes_and_afresh_on_each_visit():
    machine, decisions = watched(when=Transition("b", ready))
    for verdict in (False, False, False, True):
        machine.context["ready"] = verdict
        machine.update(1)
    machine.context["ready"] = False
    machine.set_state("a")
    machine.update(1)
    machine.update(1)
    assert [d.guards[0].passed for d in decisions if d.kind == "when"] == [False, True, False]


def test_asking_is_no_decision():
    machine, decisions = watched(on={"go": Transition("b", ready)})
    assert (machine.can("go"), machine.available_events(), decisions) == (False, [], [])


def test_restart_and_reset_are_transitions_like_any_other():
    children = {"x": noted("x", to=["y"]), "y": noted("y", to=["out"], after={1: "x"})}
    room = noted("room", initial="x", states=children, remember=True)
    machine = Machine(Chart("room", {"room": room, "out": State(to=["room"])}), [])
    machine.set_state("room.y")
    machine.update(0.5)
    machine.on_transition(lambda source, target, event: machine.context.append(event.name))
    taken(machine)
    machine.restart()
    assert (taken(machine), machine.timers) == (["-y", "+y", "restart"], [("room.y", 1, 0)])
    machine.reset()
    assert taken(machine) == ["-y", "-room", "+room", "+x", "reset"]
    assert machine.snapshot()["remembered"] == {}
