import tracemalloc

import pytest

from knight_demo.fsm import Chart, ChartError, Machine, State


def nested(depth, names="x"):
    state = State()
    for _ in range(depth - 1):
        state = State(initial="x", states=dict.fromkeys(names, state))
    return {"x": state}


def test_states_may_nest_sixty_four_deep():
    assert Machine(Chart("x", nested(64))).state == ".".join("x" * 64)


@pytest.mark.parametrize("depth", [65, 3000])
def test_deeper_nesting_is_refused(depth):
    with pytest.raises(ChartError, match="nests over 64 levels deep"):
        Chart("x", nested(depth))


def test_a_state_that_contains_itself_is_refused():
    children = {}
    children["inner"] = State(initial="inner", states=children)
    with pytest.raises(ChartError, match=r'state "inner\.inner" contains itself'):
        Chart("inner", children)


def test_one_state_may_be_used_in_several_places():
    assert len(Chart("x", nested(3, "xy")).nodes) == 7


def test_reuse_that_multiplies_past_the_limit_is_refused():
    with pytest.raises(ChartError, match="at most 100,000 states"):
        Chart("x", nested(8, "xabcdefghijklmnopqrstuvw"))


def allocated(work):
    tracemalloc.start()
    try:
        kept = work()
        return tracemalloc.get_traced_memory()[0], kept
    finally:
        tracemalloc.stop()


def test_a_new_machine_takes_under_two_kilobytes_however_large_its_chart():
    states = {f"s{i}": State(after={1: "s0", 2: "s1"}, enter=lambda *_: None) for i in range(200)}
    chart = Chart("s0", states)
    size, machines = allocated(lambda: [Machine(chart) for _ in range(200)])
    assert size / len(machines) < 2000


def test_endless_event_names_do_not_fill_memory():
    machine = Machine(Chart("a", {"a": State()}))
    size, taken = allocated(lambda: any(machine.send(f"key {i}") for i in range(8000)))
    assert not taken
    assert size < 200_000
