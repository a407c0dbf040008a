import json
from copy import copy, deepcopy

import pytest

from knight_demo.fsm import Chart, ChartError, Machine, State, Transition

from .helpers import never, noted

WAIT = noted("wait", after={1: Transition("out", never), 3: "out"})
ROOM = noted("room", initial="x", states={"x": State(), "y": State()}, remember=True, to=["wait"])
STATES = {"room": ROOM, "wait": WAIT, "out": State(to=["room"])}
CHART = Chart("room.y", STATES)
SAVED = {
    "state": "wait",
    "timers": {"wait": [None, 2.0]},
    "delays": {"wait": [1, 3]},
    "remembered": {"room": "room.y"},
    "history": [["room.y", "set_state", "wait"]],
    "context": ["+room", "-room", "+wait"],
}


def test_a_snapshot_is_a_plain_dict_fit_for_json():
    machine = Machine(CHART, [])
    machine.set_state("wait")
    machine.update(2)
    assert machine.snapshot() == json.loads(json.dumps(machine.snapshot())) == SAVED


def test_restore_runs_no_hook_and_tells_no_listener():
    machine, heard = Machine(CHART, []), []
    machine.on_transition(lambda *change: heard.append(change))
    machine.restore(SAVED)
    assert (machine.snapshot(), heard) == (SAVED, [])


def test_timers_and_memory_carry_on_after_a_restore():
    machine = Machine(CHART, [])
    machine.restore(SAVED)
    machine.update(1)
    assert machine.set_state("room")
    assert machine.state == "room.y"


def test_the_context_is_copied_in_depth_both_ways():
    machine = Machine(Chart("a", {"a": State()}), {"bag": []})
    saved = machine.snapshot()
    machine.context["bag"].append("key")
    machine.restore(saved)
    machine.context["bag"].append("coin")
    assert (saved["context"], machine.context) == ({"bag": []}, {"bag": ["coin"]})


def test_a_live_context_can_be_left_out_and_is_then_left_alone():
    actor = (n for n in "cannot be copied")
    machine = Machine(Chart("a", {"a": State()}), actor)
    saved = machine.snapshot(with_context=False)
    machine.restore(saved)
    assert "context" not in saved
    assert machine.context is actor


def test_a_snapshot_taken_by_an_entry_hook_has_the_timers_of_the_whole_new_state():
    def save(machine, event):
        machine.context.append(machine.snapshot(with_context=False))

    camp = State(enter=save, initial="rest", states={"rest": State(after={1: "a"})})
    machine = Machine(Chart("a", {"a": State(to=["camp"]), "camp": camp}), [])
    machine.set_state("camp")
    machine.restore(machine.context[0])
    machine.update(1)
    assert machine.state == "a"


def test_a_snapshot_outlives_a_retuned_delay():
    machine = Machine(Chart("wait", STATES | {"wait": State(after={1: "out", 1.5: "out"})}), [])
    machine.restore(SAVED)
    machine.update(0)
    assert machine.state == "out"


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"state": "gone"}, 'stale snapshot: no state "gone"'),
        ({"state": "room"}, 'stale snapshot: state "room" has children now'),
        ({"timers": {"wait": [0]}}, 'stale snapshot: state "wait" has other timers'),
        ({"remembered": {"room": "room.z"}}, 'stale snapshot: no state "room.z"'),
        ({"remembered": {"room": "out"}}, 'state "out" is not inside "room"'),
        *(({"timers": {"wait": [0, t]}}, "damaged") for t in (-1, "1", float("nan"), 10**400)),
        *(({"history": h}, "damaged") for h in (None, [["a"]], [[1, 2, 3]])),
        *(({"delays": d}, "damaged") for d in (None, {"wait": [1]}, {"wait": ["1", 3]})),
        ({"timers": None}, "damaged"),
        ({"remembered": []}, "damaged"),
        ({"state": []}, "damaged"),
    ],
)
def test_a_bad_snapshot_raises_and_changes_nothing(change, complaint):
    machine = Machine(CHART, [])
    before = machine.snapshot()
    with pytest.raises(ChartError, match=complaint):
        machine.restore(SAVED | change)
    assert machine.snapshot() == before


@pytest.mark.parametrize("snapshot", [None, {}, [], "wait"])
def test_what_is_no_snapshot_is_refused(snapshot):
    with pytest.raises(ChartError, match="damaged snapshot"):
        Machine(CHART, []).restore(snapshot)


def test_a_machine_inside_a_context_is_copied_with_it():
    inner = Machine(CHART, [])
    twin = deepcopy({"legs": inner})["legs"]
    twin.set_state("wait")
    twin.update(3)
    assert (twin.state, inner.state, inner.timers) == ("out", "room.y", [])


def test_a_live_context_can_be_kept_whatever_the_snapshot_holds():
    actor = {"health": 3}
    machine = Machine(Chart("a", {"a": State(), "b": State()}), actor)
    machine.restore(machine.snapshot() | {"state": "b", "context": None}, with_context=False)
    assert machine.state == "b"
    assert machine.context is actor


@pytest.mark.parametrize(
    ("after", "due"),
    [
        ({4: Transition("out", never), 3: "out"}, 1),
        ({1: Transition("out", never), 0.5: "out"}, 0),
        ({3: "out", 1: Transition("out", never)}, 1),
    ],
    ids=["the spent one is now the longer", "the other is now the shorter", "only reordered"],
)
def test_a_spent_timer_stays_the_spent_one_when_delays_are_retuned(after, due):
    machine = Machine(Chart("wait", STATES | {"wait": State(after=after)}), [])
    machine.restore(SAVED)
    assert [(timer.state, max(timer.delay - timer.elapsed, 0)) for timer in machine.timers] == [
        ("wait", due)
    ]
    machine.update(due)
    assert machine.state == "out"


def test_a_snapshot_with_no_delays_lists_its_timers_shortest_first():
    wait = State(after={3: "out", 1: Transition("out", never)})
    machine = Machine(Chart("wait", STATES | {"wait": wait}), [])
    machine.restore({key: value for key, value in SAVED.items() if key != "delays"})
    assert machine.timers == [("wait", 3, 2)]


@pytest.mark.parametrize("duplicate", [copy, deepcopy])
def test_a_copy_of_a_machine_goes_its_own_way_on_the_same_chart(duplicate):
    machine, heard = Machine(CHART, []), []
    machine.set_state("wait")
    machine.on_transition(lambda *change: heard.append(change))
    before = machine.snapshot(with_context=False)
    twin = duplicate(machine)
    twin.update(3)
    twin.set_state("room")
    assert (twin.state, twin.chart) == ("room.y", CHART)
    assert (machine.snapshot(with_context=False), heard) == (before, [])
    assert (twin.context is machine.context) == (duplicate is copy)


def test_a_machine_on_a_long_ring_can_be_copied_in_depth():
    machine = Machine(Chart("0", {str(i): State(to=[str((i + 1) % 2000)]) for i in range(2000)}))
    assert deepcopy(machine).set_state("1")
