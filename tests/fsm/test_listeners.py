from knight_demo.fsm import Chart, Event, Machine, State

from .helpers import note, taken

ROOM = State(initial="x", states={"x": State(on={"go": "y"}), "y": State(on={"go": "out"})})
CHART = Chart("out", {"out": State(on={"go": "room"}), "room": ROOM})


def test_on_transition_hears_both_leaves_and_the_event():
    machine = Machine(CHART, [])
    machine.on_transition(lambda *change: machine.context.append(change))
    machine.send("go", 1)
    assert machine.context == [("out", "room.x", Event("go", 1))]


def test_listeners_on_a_parent_hear_only_moves_across_its_border():
    machine = Machine(CHART, [])
    machine.on_enter("room", note("in"))
    machine.on_exit("room", note("out"))
    assert [machine.send("go") and taken(machine) for _ in range(3)] == [["in"], [], ["out"]]


def test_disconnecting_removes_one_connection_and_may_be_repeated():
    machine, listener = Machine(CHART, []), note("heard")
    disconnect = machine.on_enter("room", listener)
    machine.on_enter("room", listener)
    disconnect()
    disconnect()
    machine.send("go")
    assert machine.context == ["heard"]


def test_a_listener_may_disconnect_itself_and_others_while_being_told():
    machine = Machine(CHART, [])
    first = machine.on_transition(lambda *_: (machine.context.append(1), first(), second()))
    second = machine.on_transition(lambda *_: machine.context.append(2))
    machine.on_transition(lambda *_: machine.context.append(3))
    machine.send("go")
    machine.send("go")
    assert machine.context == [1, 3, 3]


def test_a_listener_added_while_others_are_told_hears_the_next_change():
    machine = Machine(CHART, [])
    machine.on_enter(
        "room", lambda *_: machine.on_transition(lambda *c: machine.context.append(c[1]))
    )
    machine.send("go")
    machine.send("go")
    assert machine.context == ["room.y"]
