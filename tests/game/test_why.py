"""The game's own debugger: sentences, the timeline, pokes, the views and the tour."""

import json
from itertools import combinations

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.controller import Input
from knight_demo.fsm import Chart, Machine, State
from knight_demo.ui import places
from knight_demo.ui.inspector import MINT, ROSE, Pen, Spot
from knight_demo.ui.inspector.layout import lay_out
from knight_demo.ui.inspector.marks import marks
from knight_demo.ui.inspector.pokes import offer
from knight_demo.ui.panel import GRAPH
from knight_demo.ui.plan import DRAWER, WINDOW
from knight_demo.ui.record import Record
from knight_demo.ui.screen import Screen
from knight_demo.world import TICK, Poke, Session, Timeline, World, level

from ..playing import script, until


def place(player, *spot):
    return next(area for area, found in player.app.screen.viewer.pen.spots if found == Spot(*spot))


def click(player, *spot):
    return player.click(place(player, *spot).center).wait()


def picture(player):
    return pygame.image.tobytes(player.app.window.surface, "RGB")


def shows(player, colour, rect):
    part = player.app.window.surface.subsurface(rect)
    return pygame.mask.from_threshold(part, colour, (12, 12, 12)).count() > 20


@pytest.fixture
def written(monkeypatch):
    """Every text drawn, with its box and whether it had to be cut short."""
    texts, write = [], Pen.text

    def spy(pen, text, at, size=13, *others, **named):
        box = write(pen, text, at, size, *others, **named)
        texts.append((text, box, box.w < pen.measure(text, size) - 4))
        return box

    monkeypatch.setattr(Pen, "text", spy)
    monkeypatch.setattr(Pen, "stamp", lambda pen, rect, paint, *look: paint(pen, rect, *look))
    return texts


@pytest.mark.parametrize(
    ("script", "flags", "machine", "text"),
    [
        ("0 press crouch\n9 press jump", [], "posture", "jump refused: posture is crouching"),
        (
            "0 press crouch\n5 press jump\n9 press jump",
            [],
            "posture",
            "jump refused: posture is crouching",
        ),
        (
            "4 press jump\n9 press attack",
            [],
            "knight",
            "standing_attack waits: standing_jump has 27 ticks left",
        ),
        (
            "0 press right\n9 press crouch",
            [],
            "knight",
            "no edge from standing_run to crouching_run; find_path adds to_crouch",
        ),
        (
            "0 press jump\n3 press roll",
            ["--agile"],
            "knight",
            "roll dropped: it may wait only 6 ticks",
        ),
        (
            "0 press moves\n8 press attack\n9 press roll",
            [],
            "knight",
            "roll cuts standing_attack short: its cancel window is open",
        ),
    ],
)
def test_trace_says_why_on_the_tick_that_it_happens(run, tmp_path, script, flags, machine, text):
    (file := tmp_path / "script.txt").write_text(script, "utf-8")
    outputs = (run("trace", file, "--ticks", 12, *flags, *why)[1] for why in (["--why"], []))
    explained, plain = ([*map(json.loads, output.splitlines())] for output in outputs)
    reasons = [row.pop("why") for row in explained]
    assert {"machine": machine, "text": text} in reasons[9]
    assert (reasons[11], explained) == ([], plain)


def said_last(world, inputs):
    """The sentences of the last tick that has an input."""
    timeline = Timeline(world)
    record = Record(timeline)
    for tick in range(max(inputs) + 1):
        timeline.step(inputs.get(tick, ()))
    return [row["text"] for row in record.why()]


@pytest.mark.parametrize(
    ("moves", "short", "text"),
    [
        ("classic", "0+jump 5+jump 9+crouch", "standing_jump dropped: it is no longer wanted"),
        (
            "classic",
            "0+jump 3+left 6+attack 7+roll",
            "roll waits: standing_jump has 25 ticks left, and standing_turn comes first",
        ),
        (
            "agile",
            "0+attack 2+attack",
            "second_swing waits: it can cut standing_attack short in 6 ticks",
        ),
        ("classic", "0+roll 5+moves", "the agile moves take over in roll"),
        (
            "agile",
            "0+jump 5+moves 5+attack",
            "standing_attack waits: standing_jump has 27 ticks left",
        ),
    ],
)
def test_a_sentence_names_the_press_and_its_true_cause(cast, moves, short, text):
    assert text in said_last(World(cast, moves), script(short))


def test_nothing_is_promised_to_a_fallen_knight(either):
    said = said_last(either, {0: [Poke("knight", "go", "death")], **script("5+right 5+attack")})
    assert "standing_run waits: nothing leads there from death" in said
    assert "standing_attack dropped: nothing leads there from death" in said


def test_a_poke_after_the_win_does_not_change_the_score(world):
    world.foes = []
    world.step([Poke("beacon", "send", "reached")])
    until(world, lambda: world.beacon.lit)
    world.step([Poke("health", "send", "hit")])
    assert (world.hero.vitals.health, world.progress.wounds) == (4, 0)


def test_a_poke_with_no_route_says_so(world):
    assert said_last(world, {0: [Poke("gate", "go", "open")]}) == ["no edge from closed to open"]


def test_a_refused_jump_is_written_on_the_screen_and_then_goes(player, written):
    player.down("C").tap("SPACE").wait()
    assert {"jump refused: posture is crouching", "refused"} <= {text for text, _, _ in written}
    for _ in range(250):
        player.app.session.pass_time(1 / 60)
    written.clear()
    player.wait()
    assert not any("refused" in text for text, _, _ in written)


def test_a_blow_on_a_braced_sentry_says_why_he_is_not_stunned(player, written):
    sentry, session = player.world.posts["sentry"], player.app.session
    player.app.screen.viewer.chosen = "sentry"
    player.world.knight.position.x = sentry.x - 30
    sentry.stance.send("stunned")
    player.tap("X").wait()
    for _ in range(40):
        session.pass_time(1 / 60)
    player.wait()
    said = {
        "hit: about_to_fall no, off_guard no; stays in attack",
        "off_guard: no",
        "attack · braced",
    }
    assert said <= {text for text, _, _ in written}


def test_a_failed_guard_marks_its_edge_with_its_name(player, written):
    player.app.screen.viewer.chosen = "beacon"
    player.wait()
    assert not shows(player, ROSE, GRAPH)
    player.world.knight.position.x = level.BEACON
    player.wait(3)
    assert shows(player, ROSE, GRAPH)
    assert "unguarded: no" in {text for text, _, _ in written}


def test_the_route_is_marked_as_it_plays_and_stays_drawn_after(player):
    def marked():
        record = player.app.screen.record
        return marks(record.tracks["knight"], record.now)

    player.down("RIGHT").wait()
    player.down("C").wait()
    assert marked().planned == [("to_crouch", "crouching_run")]
    assert marked().trail["standing_run", "to_crouch"] == 1
    for _ in range(90):
        player.app.session.pass_time(1 / 60)
    assert marked().trail == {("to_crouch", "crouching_run"): 0}
    assert marked().last_route == ("standing_run", "to_crouch", "crouching_run")


def test_dragging_the_timeline_moves_the_world_and_the_sentences(player):
    rows = [player.now, player.down("C").wait(), *(player.wait() for _ in range(39))]
    rows += [player.tap("SPACE").wait(), *(player.wait() for _ in range(19))]
    click(player, "command", "pause")
    lanes = place(player, "scrub").inflate(-10, 0)
    player.post(pygame.MOUSEBUTTONDOWN, pos=lanes.move(-1, 0).midright, button=1).wait()
    assert shows(player, ROSE, DRAWER.move(800, 0).clip(DRAWER))
    player.post(pygame.MOUSEMOTION, pos=(lanes.centerx, 500)).wait()
    assert (player.world.tick, player.now) == (30, rows[30])
    assert not shows(player, ROSE, DRAWER.move(800, 0).clip(DRAWER))
    player.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1).post(pygame.MOUSEMOTION, pos=(0, 0))
    player.wait()
    assert player.world.tick == 30


def test_brackets_step_between_the_inspected_machines_changes(player):
    player.wait(3)
    player.down("C").wait(10)
    visited = []
    for key in "LEFTBRACKET", "LEFTBRACKET", "LEFTBRACKET", "RIGHTBRACKET":
        state = player.tap(key).wait()["state"]
        visited.append((player.world.tick, state))
    assert visited == [
        (8, "crouching_idle"),
        (4, "to_crouch"),
        (0, "standing_idle"),
        (4, "to_crouch"),
    ]


def test_a_poke_is_an_input_that_rewinds_and_replays(player):
    player.tap("P").post(pygame.MOUSEMOTION, pos=place(player, "go", "roll", "knight").center)
    assert player.wait()["state"] == "standing_idle"
    assert click(player, "go", "roll", "knight")["state"] == "roll"
    assert player.tap("COMMA").wait()["state"] == "standing_idle"
    assert player.tap("PERIOD").wait()["state"] == "roll"
    click(player, "inspect", "gate")
    assert click(player, "send", "use", "gate")["gate"] == "opening"


def test_the_mouse_alone_rolls_uses_pauses_steps_and_switches(player):
    player.world.knight.position.x = level.GATE - 100
    assert click(player, "button", "roll")["state"] == "roll"
    assert click(player, "button", "use")["gate"] == "opening"
    for command, tick in ("pause", 2), ("forward", 3), ("back", 2), ("moves", 3):
        click(player, "command", command)
        assert player.world.tick == tick
    assert player.world.moves == "agile"
    assert place(player, "go", "third_swing", "knight")
    click(player, "command", "help")
    click(player, "command", "save")
    assert player.app.session.notice == "Saved"


def test_a_cancel_window_shows_under_the_clips_bar(player):
    for cancels in False, True:
        player.tap("X").wait(2)
        box = place(player, "go", "standing_attack", "knight")
        assert shows(player, MINT, pygame.Rect(box.x, box.bottom + 6, box.w, 2)) == cancels
        player.tap("G").wait(25)


def test_following_picks_the_nearest_foe_until_another_is_chosen(player):
    screen = player.tap("N").app.screen
    for post in "hound", "sentry 2":
        player.world.knight.position.x = player.world.posts[post].x - 30
        player.wait()
        assert screen.viewer.chosen == post
    player.tap("TAB").wait(2)
    assert (screen.viewer.chosen, screen.views) == ("sentry 2 stance", set())


def test_every_tab_can_be_reached_however_many_machines_there_are(player):
    record, seen = player.app.screen.record, set()
    for number in range(20):
        record.watch(f"goblin {number}", Machine(Chart("a", {"a": State()})))
    player.wait()
    for _ in range(6):
        click(player, "tabs", "1")
        spots = player.app.screen.viewer.pen.spots
        seen |= {
            spot.name for area, spot in spots if spot.verb == "inspect" and WINDOW.contains(area)
        }
    assert seen == {*record.tracks, "tour"}


def test_the_tour_notices_each_step_and_slows_only_the_first_in_between(player):
    tour = player.tap("T").app.screen.tour

    def step():
        return tour.machine.state.removeprefix("touring.")

    player.down("RIGHT").wait()
    player.down("C").wait(30)
    assert (step(), player.now["state"]) == ("slowly", "to_crouch")
    player.app.frame(1)
    player.tap("SPACE").wait()
    assert step() == "waiting"
    player.up("C").wait(12)
    player.tap("SPACE").wait(2)
    player.tap("X").wait()
    assert step() == "rewind"
    player.tap("COMMA").wait()
    assert step() == "poke"
    click(player, "go", "roll", "knight")
    assert step() == "agile"
    player.tap("G").wait()
    assert step() == "farewell"
    player.app.frame(6)
    assert (step(), tour.running) == ("over", False)


def test_the_gates_hint_does_not_hide_the_tour(player, written):
    player.world.knight.position.x = 480
    player.tap("T").wait(2)
    texts = [text for text, *_ in written]
    assert {"1 of 6", "Press Up, or click the gate, to open it"} <= set(texts)


def test_the_game_opens_with_the_tour_and_a_click_ends_it(player):
    player.post(pygame.QUIT).app.run()
    assert player.app.screen.tour.running
    click(player, "command", "tour")
    assert not player.app.screen.tour.running


def test_every_chart_of_the_game_fits_its_place_and_no_boxes_touch(either):
    pen = Pen(pygame.Surface((1, 1)))
    for name, subject in either.subjects.items():
        chart, size = getattr(subject, "machine", subject).chart, (GRAPH.w, GRAPH.h - 25)
        positions = places.positions(name, chart)
        leaves = {path for path, node in chart.nodes.items() if not node.children}
        assert positions is None or leaves <= set(positions), name
        layout = lay_out(chart, size, pen.measure, positions)
        assert all(pygame.Rect((0, 0), size).contains(box) for box in layout.boxes.values()), name
        assert not any(a.colliderect(b) for a, b in combinations(layout.labels.values(), 2)), name


@pytest.mark.parametrize("keys", ["T", "P", "F", "F1", "G"])
def test_no_text_overlaps_or_is_cut_short(player, written, keys):
    player.tap(keys).down("C").tap("SPACE").wait(2)
    player.app.screen.refresh()
    written.clear()
    player.app.frame(0)
    texts = [entry for entry in written if entry[0].strip()]
    assert len(texts) > 40
    assert [text for text, box, cut in texts if cut or not WINDOW.contains(box)] == []
    for (a, first, _), (b, second, _) in combinations(texts, 2):
        assert not first.inflate(-2, -6).colliderect(second.inflate(-2, -6)), (a, b)


def test_what_is_not_repainted_never_goes_stale(player):
    player.down("LEFT").tap("SPACE").click("crouch").wait(5)
    for key in ["G", "X", "P", "COMMA", "TAB", "B", "F", "P", "F5", "P", "F", "F1", "F1", "F9"]:
        player.tap(key).wait(2)
        kept = picture(player)
        player.app.window.surface.fill("red")
        player.post(pygame.WINDOWEXPOSED).app.frame(0)
        assert picture(player) == kept, key


@settings(max_examples=12)
@given(width=st.integers(500, 1500))
def test_the_bus_log_leaves_nothing_behind_in_a_window_of_any_size(cast, width):
    session, window = Session(World(cast)), pygame.Surface((width, width))
    screen = Screen(session)
    screen.draw(window)
    for tick in range(24):
        for verb in ("press", "release") * 2:
            session.give(Input(verb, "left" if tick % 3 else "right"))
        session.pass_time(TICK)
        if tick > 10:
            screen.draw(window)
    kept = pygame.image.tobytes(window, "RGB")
    screen.refresh()
    screen.draw(window)
    assert pygame.image.tobytes(window, "RGB") == kept


def test_the_large_graph_shows_the_lane_of_the_machine_that_it_draws(player, written):
    player.app.screen.viewer.chosen = "sentry"
    player.tap("P").wait()
    written.clear()
    player.tap("F").wait()
    assert [text for text, *_ in written].count("sentry") == 2  # its tab, and its lane


def test_a_state_that_only_a_cancel_leads_to_is_offered_as_a_cut(player):
    player.tap("G").tap("X").wait(2)
    words = offer(player.app.screen.viewer.track, "second_swing").words
    assert words == "click to cut standing_attack short, in its cancel window"
    click(player, "go", "second_swing", "knight")
    assert player.wait(8)["state"] == "second_swing"
