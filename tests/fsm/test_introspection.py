from knight_demo.fsm import ANY, Chart, Edge, State, Transition

from .helpers import never, raises

ROOM = State(initial="x", states={"x": State(to=["y"], data=5), "y": State(to=ANY)}, remember=True)
START = State(on={"go": [Transition("room", never), "room"], "hum": Transition()}, after={0.5: "a"})
CHART = Chart("a", {"a": START, "room": ROOM})


def test_nodes_show_the_tree_in_declaration_order():
    assert (CHART.initial, list(CHART.nodes)) == ("a", ["a", "room", "room.x", "room.y"])
    room, x, y = map(CHART.node, ["room", "room.x", "room.y"])
    assert (x.name, x.path, x.parent, x.line, x.data) == ("x", "room.x", room, (room, x), 5)
    assert (room.parent, room.children, room.remember) == (None, (x, y), True)


def test_edges_give_each_arrow_once():
    assert list(CHART.edges()) == [
        Edge(source="a", event="go", target="room"),
        ("a", "after 0.5s", "a"),
        ("room.x", None, "room.y"),
        ("room.y", None, None),
    ]


def test_edges_events_and_timers_all_make_a_state_reachable():
    a = State(to=["b"], on={"go": Transition("c", never)}, after={1: "d"})
    states = {"a": a, "b": State(), "c": State(), "d": State(), "e": State(to=["f"]), "f": State()}
    assert Chart("a", states).unreachable() == ["e", "f"]


def test_a_computed_delay_makes_a_state_reachable_without_being_asked():
    states = {"a": State(after={raises(AssertionError()): "b"}), "b": State(), "c": State()}
    assert Chart("a", states).unreachable() == ["c"]


def test_a_chart_lists_its_events_and_finds_routes_with_no_machine():
    assert CHART.events == ("go", "hum")
    assert CHART.find_path("room", "a") == ["room.y", "a"]
    assert CHART.find_path("room", "a", avoid=["room.y"]) is None


def test_an_initial_child_is_unreachable_if_its_parent_is_never_entered_by_name():
    def chart(reenter):
        y = State(on={"go": Transition("room", reenter=reenter)})
        return Chart("room.y", {"room": State(initial="x", states={"x": State(), "y": y})})

    assert (chart(False).unreachable(), chart(True).unreachable()) == (["room.x"], [])


def test_any_reaches_everything():
    assert Chart("a", {"a": State(to=ANY), "room": ROOM}).unreachable() == []
