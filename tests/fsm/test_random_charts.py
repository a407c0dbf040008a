import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from .model import BEAT, EVENTS, Model, dotted, games, lineage, perform, real_machine


def played(specs, script, **options):
    machine = real_machine(specs, **options)
    for step in script:
        perform(machine, step)
    return machine


@given(games())
def test_the_engine_does_what_the_plain_model_does(game):
    specs, script = game
    machine, model = real_machine(specs), Model(specs)
    for kind, argument in script:
        assert perform(machine, (kind, argument)) == getattr(model, kind)(argument)
        assert (machine.state, machine.context["log"]) == (dotted(model.leaf), model.log)
        assert [(t.state, round((t.delay - t.elapsed) / BEAT)) for t in machine.timers] == [
            (dotted(path), left) for (path, _), left in sorted(model.timers.items())
        ]
    assert len(machine.history) == min(model.changes, 100)


@given(games())
def test_entries_and_exits_pair_up_like_brackets(game):
    machine, active = played(*game), [""]
    for line in machine.context["log"]:
        if line[0] == "+":
            assert line[1:].rpartition(".")[0] == active[-1]
            active.append(line[1:])
        elif line[0] == "-":
            assert line[1:] == active.pop()
    assert active[-1] == machine.state


@given(games())
def test_asking_agrees_with_doing_and_changes_nothing(game):
    specs, script = game
    machine = real_machine(specs)
    for kind, argument in script:
        before, promise = machine.snapshot(), None
        if kind == "send":
            promise = machine.can(argument)
        elif kind == "set_state":
            promise = machine.can_transition(dotted(argument))
        assert all(map(machine.can, machine.available_events()))
        assert machine.snapshot() == before
        assert perform(machine, (kind, argument)) == promise


@given(games(), st.integers(0, 25))
def test_playing_on_from_a_snapshot_in_json_equals_playing_on(game, cut):
    specs, script = game
    original = played(specs, script[:cut])
    restored = played(specs, [("send", event) for event in EVENTS])
    restored.restore(json.loads(json.dumps(original.snapshot())))
    for step in script[cut:]:
        assert perform(restored, step) == perform(original, step)
    assert restored.snapshot() == original.snapshot()


@given(games(), st.lists(st.integers(0, 50), max_size=12))
def test_splitting_a_dt_does_not_change_where_timers_lead(game, sixtieths):
    whole, split = played(*game, updates=False), played(*game, updates=False)
    whole.update(sum(sixtieths) / 60)
    for part in sixtieths:
        split.update(part / 60)
    assert (split.context, split.history) == (whole.context, whole.history)
    assert [t.elapsed for t in split.timers] == pytest.approx([t.elapsed for t in whole.timers])


@given(games())
def test_find_path_is_legal_and_the_first_of_the_shortest(game):
    specs, script = game
    machine, model = played(specs, script), Model(specs)
    for kind, argument in script:
        getattr(model, kind)(argument)
    start, best = machine.snapshot(with_context=False), model.routes()
    for goal in list(specs)[1:]:
        machine.restore(start)
        route = machine.find_path(dotted(goal))
        assert (route is None) == (goal not in best)
        if route is not None:
            assert (len(route), route[:-1]) == (len(best[goal]), best[goal][:-1])
            assert all(map(machine.set_state, route))
            assert machine.matches(dotted(goal))


@given(games())
def test_edges_and_mermaid_show_every_timer_and_condition(game):
    specs, expected = game[0], set()
    for path, spec in specs.items():
        labelled = [("when guard" if way.divisor else "always", way) for way in spec.when]
        for beats, ways in spec.after.items():
            label = "after drawn" if beats == spec.computed else f"after {beats * BEAT:g}s"
            labelled += [(label, way) for way in ways]
        expected |= {(dotted(path), label, dotted(w.target)) for label, w in labelled if w.target}
    chart = real_machine(specs).chart
    assert {edge for edge in chart.edges() if edge.event not in (None, *chart.events)} == expected
    ids, lines = list(chart.nodes).index, chart.to_mermaid().splitlines()
    assert {f"    s{ids(a)} --> s{ids(b)}: {label}" for a, label, b in expected} <= set(lines)


@given(games())
def test_no_state_called_unreachable_is_ever_entered(game):
    machine = played(*game)
    assert not {f"+{path}" for path in machine.chart.unreachable()} & set(machine.context["log"])


@given(games(), st.randoms(use_true_random=True))
def test_a_route_that_avoids_states_is_the_shortest_of_those_that_do(game, random):
    specs, _ = game
    machine, model = real_machine(specs), Model(specs)
    avoid = random.sample(list(specs)[1:], 2)
    for goal in list(specs)[1:]:
        best = model.routes(set(avoid) - {*lineage(model.leaf), *lineage(goal)})
        route = machine.find_path(dotted(goal), avoid=map(dotted, avoid))
        assert (route is None) == (goal not in best)
        assert len(route or ()) == len(best.get(goal, ()))


@given(games())
def test_decisions_tell_every_change_and_listening_to_them_changes_nothing(game):
    specs, script = game
    watched, decisions = real_machine(specs), []
    watched.on_decision(decisions.append)
    for step in script:
        perform(watched, step)
    assert watched.snapshot() == played(specs, script).snapshot()
    changes = [(decision.state, decision.target) for decision in decisions if decision.target]
    assert changes[-100:] == [(change.source, change.target) for change in watched.history]
