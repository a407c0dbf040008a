import sys

import pytest

from knight_demo.fsm import ANY, Chart, ChartError, Machine, State


def graph(**edges):
    return Machine(Chart("a", {name: State(to=list(to)) for name, to in edges.items()}))


def test_the_route_is_the_shortest_and_leaves_out_the_start():
    machine = graph(a="bd", b="c", c="e", d="e", e="")
    assert machine.find_path("e") == ["d", "e"]
    assert machine.state == "a"


@pytest.mark.parametrize("order", ["bc", "cb"])
def test_a_tie_goes_to_the_edge_declared_first(order):
    assert graph(a=order, b="d", c="d", d="").find_path("d") == [order[0], "d"]


def test_the_route_to_the_current_state_is_empty():
    assert graph(a="b", b="a").find_path("a") == []


def test_events_and_timers_make_no_route():
    machine = Machine(Chart("a", {"a": State(on={"go": "b"}, after={1: "b"}), "b": State()}))
    assert machine.find_path("b") is None


def test_a_compound_state_may_be_a_step():
    room = State(initial="x", states={"x": State(to=["y"]), "y": State()})
    machine = Machine(Chart("a", {"a": State(to=["room"]), "room": room}))
    assert machine.find_path("room.x") == ["room"]
    assert machine.find_path("room.y") == ["room", "room.y"]


def test_an_inherited_edge_that_goes_nowhere_from_one_child_serves_another():
    inner = State(initial="x", states={"x": State(), "y": State()})
    room = State(
        to=["room.inner", "room.z"], initial="inner.y", states={"inner": inner, "z": State()}
    )
    assert Machine(Chart("room", {"room": room})).find_path("room.inner.x") == [
        "room.z",
        "room.inner",
    ]


def test_the_last_step_names_the_goal_if_an_edge_does():
    room = State(initial="x", states={"x": State()})
    machine = Machine(Chart("a", {"a": State(to=["b"]), "b": State(to=ANY), "room": room}))
    assert machine.find_path("room.x") == ["b", "room.x"]


def test_a_route_counts_on_what_is_remembered():
    children = {"x": State(to=["y"]), "y": State(to=["a"])}
    room = State(initial="x", states=children, remember=True)
    machine = Machine(Chart("room", {"room": room, "a": State(to=["room"])}))
    machine.set_state("room.y")
    machine.set_state("a")
    assert machine.find_path("room.y") == ["room"]
    assert machine.find_path("room.x") is None


def test_a_route_avoids_spoiling_a_memory_that_it_needs():
    room = State(initial="x", states={"x": State(), "y": State(to=["hall"])}, remember=True)
    states = {"a": State(to=["room.y", "yard"]), "yard": State(to=["hall"]), "room": room}
    machine = Machine(Chart("a", states | {"hall": State(to=["room"])}))
    assert machine.find_path("room.x") == ["yard", "hall", "room"]


def chain(size):
    return {f"s{i}": State(to=[f"s{(i + 1) % size}"]) for i in range(size)}


def wide_parent(size):
    children = {f"c{i}": State() for i in range(size)}
    return {"s0": State(to=[f"s0.{name}" for name in children], initial="c0", states=children)}


def remembering(size):
    def room(i):
        leaf = State(to=[f"s{(i + 1) % size}", f"s{i // 2}"])
        return State(initial="x", states={"x": leaf}, remember=True)

    return {f"s{i}": room(i) for i in range(size)}


def anywhere(size):
    return {f"s{i}": State(to=ANY) for i in range(size)}


def lines_run(states):
    """The work of building a chart and searching all of it, in lines, which no load can skew."""
    count = 0

    def tally(frame, event, argument):
        nonlocal count
        count += 1
        return tally

    before = sys.gettrace()
    sys.settrace(tally)
    try:
        chart = Chart("s0", states | {"island": State()})
        route, unreachable = Machine(chart).find_path("island"), chart.unreachable()
    finally:
        sys.settrace(before)
    assert (route is None) == ("island" in unreachable)
    return count


@pytest.mark.parametrize("shape", [chain, wide_parent, remembering, anywhere])
def test_work_grows_in_step_with_the_chart(shape):
    assert lines_run(shape(400)) < 4.2 * lines_run(shape(100))


def test_a_chart_of_five_thousand_states_gives_its_whole_route():
    assert Machine(Chart("s0", chain(5000))).find_path("s4999") == list(chain(5000))[1:]


def test_a_route_goes_round_what_it_must_avoid_but_may_start_and_end_there():
    machine = graph(a="bc", b="e", c="d", d="e", e="")
    assert machine.find_path("e", avoid=["a", "b", "e"]) == ["c", "d", "e"]
    assert machine.find_path("e", avoid=["b", "d"]) is None
    assert machine.chart.find_path("c", "e") == ["d", "e"]


def test_a_state_to_avoid_must_exist():
    with pytest.raises(ChartError, match='no state "bb"'):
        graph(a="b", b="").find_path("b", avoid="bb")


def traps(count):
    """The short way through each room's back door spoils the memory that its front door needs."""
    states = {f"s{count}": State()}
    for i in range(count):
        children = {"x": State(to=[f"s{i + 1}"]), "y": State(to=[f"hall{i}"])}
        states[f"room{i}"] = State(initial="x", states=children, remember=True)
        states[f"s{i}"] = State(to=[f"room{i}.y", f"yard{i}"])
        states[f"yard{i}"] = State(to=[f"hall{i}"])
        states[f"hall{i}"] = State(to=[f"room{i}"])
    return Machine(Chart("s0", states))


def test_sixteen_memories_that_could_be_spoilt_give_a_legal_route():
    machine = traps(16)
    assert all(map(machine.set_state, machine.find_path("s16")))
    assert machine.state == "s16"


def doors(count):
    """Either door of each room leads on, and only a room never visited opens on the goal's way."""
    states = {"goal": State(), f"s{count}": State(to=[f"room{i}" for i in range(count)])}
    for i in range(count):
        children = {"x": State(to=["goal"]), "y": State(to=[f"s{i + 1}"])}
        states[f"room{i}"] = State(initial="x", states=children, remember=True)
        states[f"s{i}"] = State(to=[f"room{i}.y", f"a{i}"])
        states[f"a{i}"] = State(to=[f"b{i}"])
        states[f"b{i}"] = State(to=[f"s{i + 1}"])
    return Machine(Chart("s0", states))


def test_a_search_that_memories_multiply_finds_its_route_or_gives_up_in_words():
    machine = doors(6)
    assert all(map(machine.set_state, machine.find_path("goal")))
    assert machine.state == "goal"
    with pytest.raises(ChartError, match='find_path gave up on "goal": too many `remember`'):
        doors(16).find_path("goal")
