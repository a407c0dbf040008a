from knight_demo.fsm import Chart, Event, Machine, State, Transition

from .helpers import note, noted, taken


def tree(target):
    go = {"go": Transition(target, action=note("action"))}
    left = noted("left", initial="l1", states={"l1": noted("l1", on=go), "l2": noted("l2")})
    right = noted("right", initial="r1", states={"r1": noted("r1")})
    top = noted("top", initial="left", states={"left": left, "right": right})
    return Machine(Chart("top", {"top": top}), [])


def test_a_new_machine_enters_its_states_from_the_top_down():
    machine = tree("l2")
    assert (taken(machine), machine.history) == (["+top", "+left", "+l1"], [])


def test_exits_come_first_then_the_action_then_entries_then_listeners():
    machine = tree("right")
    machine.on_transition(lambda *_: machine.context.append(f"heard {len(machine.history)}"))
    taken(machine)
    machine.send("go")
    assert taken(machine) == ["-l1", "-left", "action", "+right", "+r1", "heard 1"]


def test_a_move_between_siblings_leaves_their_parent_alone():
    machine = tree("l2")
    taken(machine)
    machine.send("go")
    assert taken(machine) == ["-l1", "action", "+l2"]


def test_each_hook_sees_the_event_and_the_state_of_its_moment():
    def look(machine, event):
        machine.context.append((machine.state, event, len(machine.history)))

    a = State(enter=look, exit=look, on={"go": Transition("b", action=look)})
    machine = Machine(Chart("a", {"a": a, "b": State(enter=look)}), [])
    machine.send("go", 7)
    go = Event("go", 7)
    assert machine.context == [("a", Event("start"), 0), ("a", go, 0), ("a", go, 0), ("b", go, 0)]


def test_an_initial_may_name_a_deeper_state():
    inner = noted("inner", initial="x", states={"x": noted("x"), "y": noted("y")})
    machine = Machine(Chart("a", {"a": noted("a", initial="inner.y", states={"inner": inner})}), [])
    assert taken(machine) == ["+a", "+inner", "+y"]
