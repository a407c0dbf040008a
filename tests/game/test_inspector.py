from itertools import combinations

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.animation import AnimatedSprite
from knight_demo.fsm import ANY, Chart, Machine, State, Transition
from knight_demo.ui.inspector import GOLD, Inspector
from knight_demo.ui.inspector import pen as pens
from knight_demo.ui.inspector.layout import lay_out
from knight_demo.ui.inspector.marks import SpriteWatcher, Watcher
from knight_demo.ui.panel import KNIGHT_POSITIONS, subjects
from knight_demo.ui.screen import Screen
from knight_demo.world.session import Session
from knight_demo.world.world import TICK, World

from ..playing import play, random_ticks

ROOM = (718, 188)
THIRTY = Chart("state_0", {f"state_{i}": State(to=[f"state_{(i + 1) % 30}"]) for i in range(30)})


def measure(text, size):
    return int(len(text) * size * 0.55)


@pytest.fixture
def written(monkeypatch):
    """Every text drawn, with its box and whether it had to be cut short."""
    texts, write = [], pens.Pen.text

    def spy(pen, text, at, size=13, *others, **named):
        box = write(pen, text, at, size, *others, **named)
        texts.append((text, box, box.w < pen.measure(text, size) - 4))
        return box

    monkeypatch.setattr(pens.Pen, "text", spy)
    return texts


def test_crouching_in_a_run_marks_the_edge_taken_and_the_route(player):
    player.down("RIGHT").wait(70)
    player.down("C").wait()
    marks = player.app.screen.panel.inspector.watcher.marks()
    assert marks.active == ("to_crouch",)
    assert marks.trail == {("standing_run", "to_crouch"): pytest.approx(1, abs=0.2)}
    assert marks.planned == [("to_crouch", "crouching_run")]
    assert (marks.target, marks.waiting) == ("crouching_run", None)
    assert [edge.target for edge in marks.exits] == list(player.world.knight.playing.to)


def test_a_brief_state_leaves_a_trail_that_fades_but_not_while_paused(player):
    def trail():
        return player.app.screen.panel.inspector.watcher.marks().trail

    player.down("C").wait(20)
    fresh = trail()["standing_idle", "to_crouch"]
    player.tap("P").wait(30)
    assert 0 < trail()["standing_idle", "to_crouch"] == fresh < 1
    player.tap("P").wait(45)
    assert trail() == {("to_crouch", "crouching_idle"): 0}


@settings(max_examples=30)
@given(random_ticks(max_gap=10, max_size=12))
def test_what_is_marked_as_current_planned_and_waiting_is_what_then_happens(cast, ticks):
    world = World(cast)
    watcher, entered = SpriteWatcher(world.knight), []
    for inputs in ticks:
        world.step(inputs)
        watcher.update(TICK)
    marks = watcher.marks()
    assert marks.active == (world.knight.state,)
    world.knight.machine.on_transition(lambda _, target, event: entered.append(target))
    play(world, "", 100)
    if "standing_turn" not in entered:  # a turn is decided only once he is on his feet
        assert tuple(entered[: len(marks.route)]) == marks.route
    assert marks.waiting in (None, *marks.active, *entered)
    assert world.knight.state == marks.target


def test_any_machine_shows_its_nesting_timers_events_and_history(world):
    sentry = world.foes[2]
    watcher = Watcher(sentry.machine)
    world.knight.position.x = sentry.x - 150
    play(world, "", 32)
    assert watcher.marks().active == ("on_duty", "on_duty.alert")
    assert [(s, round(f, 2)) for s, f in watcher.bars()] == [
        ("on_duty.alert", 0.5),
        ("on_duty.alert", 0.17),
    ]
    assert dict(watcher.facts()) == {"EVENTS NOW": "hit", "TIME LEFT": "0.5 of 1 s, 2.5 of 3 s"}
    assert watcher.history() == ["patrol", "alert (update)"]


@pytest.mark.parametrize("count", [3, 30, 3000])
def test_the_current_state_is_lit_on_screen_however_large_the_chart(count):
    machine = Machine(Chart("s0", {f"s{i}": State(to=ANY) for i in range(count)}))
    inspector, surface, spots = Inspector(machine), pygame.Surface((700, 260)), []
    for state in ("s0", f"s{count - 1}"):
        machine.set_state(state)
        inspector.draw(surface, surface.get_rect())
        lit = pygame.mask.from_threshold(surface, GOLD, (1, 1, 1)).connected_component()
        assert lit.count() > 300
        spots.append(lit.centroid())
    assert spots[0] != spots[1]


def trees(depth):
    names = st.text("abW \0\n\u200bé漢", min_size=1, max_size=14)
    inner = (
        trees(depth - 1).map(lambda kids: State(initial=next(iter(kids)), states=kids, to=ANY))
        if depth
        else st.nothing()
    )
    return st.dictionaries(names, st.just(State(to=ANY)) | inner, min_size=1, max_size=5)


@settings(max_examples=40)
@given(trees(2), st.tuples(st.integers(60, 900), st.integers(60, 400)))
def test_a_layout_is_stable_keeps_boxes_apart_and_children_inside(states, size):
    chart = Chart(next(iter(states)), states)
    layout = lay_out(chart, size, measure)
    assert layout.boxes == lay_out(chart, size, measure).boxes
    for path, node in chart.nodes.items():
        assert (layout.boxes[node.parent.path] if node.parent else layout.area).contains(
            layout.boxes[path]
        )
    assert not any(a.colliderect(b) for a, b in combinations(layout.labels.values(), 2))
    Inspector(Machine(chart)).draw(pygame.Surface(size), (0, 0, *size))


def test_the_games_charts_and_one_of_thirty_states_fit_with_room_for_their_bars(world):
    charts = [THIRTY, *(machine.chart for _, machine in subjects(world)[1:])]
    layouts = [lay_out(chart, ROOM, measure) for chart in charts]
    layouts.append(lay_out(world.knight.machine.chart, ROOM, measure, KNIGHT_POSITIONS))
    assert {layout.area.size for layout in layouts} == {ROOM}
    assert max(box.bottom for layout in layouts for box in layout.boxes.values()) + 5 <= ROOM[1]


@pytest.mark.parametrize("size", [(1280, 720), (701, 903)])
def test_no_text_in_the_window_overlaps_or_is_cut_short(cast, moments, written, size):
    for number, save in enumerate(moments[20 :: len(moments) // 10]):
        screen = Screen(Session(World.restored(cast, save)))
        screen.inspected, screen.helping = number % 9, number == 9
        screen.session.paused = screen.session.slow = True
        written.clear()
        screen.draw(pygame.Surface(size))
        assert len(written) > 60
        for text, box, cut in written:
            assert not cut, text
            assert not text or pygame.Rect(0, 0, 1280, 720).contains(box), text
        for (a, first, _), (b, second, _) in combinations(written, 2):
            assert not first.inflate(-2, -6).colliderect(second.inflate(-2, -6)), (a, b)


def test_the_kept_parts_of_the_picture_never_go_stale(player):
    """A long-lived screen and a new one agree, once the trails have faded."""
    player.down("LEFT").tap("SPACE").click("crouch").tap("TAB").wait(40)
    player.tap("F1").wait()
    player.tap("F1").up("LEFT").wait(70)
    fresh, picture = Screen(player.app.session), pygame.Surface((1280, 720))
    fresh.inspected = 1
    fresh.draw(picture)
    assert pygame.image.tobytes(picture, "RGB") == pygame.image.tobytes(
        player.app.window.surface, "RGB"
    )


def test_a_chart_for_a_machine_or_a_path_for_a_character_is_named_as_the_mistake():
    with pytest.raises(TypeError, match="not a Chart"):
        Inspector(THIRTY)
    with pytest.raises(TypeError, match="load_character"):
        AnimatedSprite("hero.toml")


def test_a_wildcard_whose_guard_needs_a_payload_is_shown_and_never_reported():
    guarded = Transition("b", guard=lambda _, event: event.payload > 0)
    machine = Machine(Chart("a", {"a": State(on={"*": guarded}), "b": State()}))
    assert dict(Watcher(machine).facts()) == {"EVENTS NOW": "*"}
