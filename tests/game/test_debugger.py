"""`Debugger` in a game that is not ours, by real events."""

import gc
import weakref
from random import Random

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.animation import KNIGHT, AnimatedSprite, load_character
from knight_demo.fsm import Chart, Machine, State, Transition
from knight_demo.ui.inspector import Debugger, Spot

DT = 1 / 60


def lucky(dice, _event):
    return dice.random() < 0.3


def locked(_context, _event):
    return False


def heavy(_context, event):
    return event.payload > 3


DOOR = Chart(
    "shut",
    {
        "shut": State(
            to=["ajar"],
            on={
                "push": "ajar",
                "pick": Transition("open", guard=locked),
                "ram": Transition("open", guard=heavy),
                "knock": [Transition("open", guard=locked), Transition()],
            },
        ),
        "ajar": State(to=["open"], after={0.5: "shut"}),
        "open": State(on={"slam": "shut"}),
    },
)
GAMBLER = Chart(
    "a",
    {
        "a": State(on={"bet": Transition("b", guard=lucky)}, when=Transition("b", guard=lucky)),
        "b": State(after={0.05: [Transition("a", guard=lucky), Transition("b", reenter=True)]}),
    },
)


class Game:
    def __init__(self, size=(640, 360), **subjects):
        self.subjects, self.debugger = subjects, Debugger(subjects)
        self.screen, self.played = pygame.Surface(size), 0.0

    def wait(self, frames=1):
        for _ in range(frames):
            if dt := self.debugger.update(DT):
                self.played += dt
                for subject in self.subjects.values():
                    subject.update(dt)
        self.debugger.draw(self.screen)
        return self

    def press(self, *keys):
        for key in keys:
            assert self.debugger.handle(pygame.Event(pygame.KEYDOWN, key=key))
        return self.wait()

    def place(self, *spot):
        return next(area for area, found in self.debugger._viewer.pen.spots if found == Spot(*spot))

    def click(self, *spot, at="center"):
        pos = getattr(self.place(*spot), at)
        assert self.debugger.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=1))
        taken = self.debugger.handle(pygame.Event(pygame.MOUSEBUTTONUP, pos=pos, button=1))
        assert taken == self.debugger.visible
        return self.wait()

    @property
    def said(self):
        return [text for _, text in self.debugger.log]


@pytest.fixture(scope="module")
def knight():
    return load_character(KNIGHT)


@pytest.mark.parametrize(
    ("event", "said"),
    [
        ("push", "push: goes from shut to ajar"),
        ("slam", "slam refused: door is shut"),
        ("pick", "pick refused: locked no; stays in shut"),
        ("knock", "knock: locked no; stays in shut"),
        ("psuh", 'no state takes "psuh"; did you mean "push"?'),
        ("zzz", 'no state takes "zzz"'),
    ],
)
def test_each_event_gets_one_sentence_while_hidden(event, said):
    game = Game(door=(door := Machine(DOOR)))
    door.send(event)
    assert game.debugger.log == [("door", said)]


def test_timers_and_missing_edges_get_sentences_and_routine_frames_none():
    game = Game(door=(door := Machine(DOOR)))
    for _ in range(50):
        door.set_state("shut")
        door.set_state("open")
        door.send("slam")
        game.wait()
    door.set_state("ajar")
    assert game.wait(60).said == [
        "no edge from shut to open",
        "slam refused: door is shut",
        "goes from shut to ajar",
        "after 0.5s: goes from ajar to shut",
    ]


def test_a_repeat_is_news_only_with_something_between():
    game = Game(door=(door := Machine(DOOR)))
    for event in "slam", "slam", "pick", "slam":
        door.send(event)
        game.wait(3)
    assert [text.split()[0] for text in game.said] == ["slam", "pick", "slam"]


def test_a_sprite_says_what_waits_what_is_dropped_and_what_find_path_adds(knight):
    game = Game(hero=(hero := AnimatedSprite(knight)))
    hero.trigger("standing_jump")
    hero.trigger("roll")
    for _ in range(5):
        hero.trigger("standing_attack")
        game.wait()
    hero.interrupt("hurt")
    game.wait(60)
    hero.set_target("crouching_idle")
    left = f"standing_jump has {knight.states['standing_jump'].clip.seconds:.2f} s left"
    assert [text for text in game.said if not text.startswith("goes")] == [
        f"roll waits: {left}",
        "roll dropped: standing_attack came after it",
        f"standing_attack waits: {left}",
        "standing_attack dropped: hurt came after it",
        "hurt interrupts standing_jump",
        "no edge from standing_idle to crouching_idle; find_path adds to_crouch",
    ]


def test_hidden_it_takes_only_f3_and_shown_never_a_release_or_quit():
    game = Game(door=Machine(DOOR))
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(300, 50), button=1)
    pause = pygame.Event(pygame.KEYDOWN, key=pygame.K_p)
    assert not any(map(game.wait().debugger.handle, (click, pause)))
    assert pygame.transform.average_color(game.screen)[:3] == (0, 0, 0)
    game.press(pygame.K_F3)
    others = [pygame.Event(pygame.KEYUP, key=key) for key in (pygame.K_p, pygame.K_F3)]
    others += [pygame.Event(pygame.QUIT), pygame.Event(pygame.KEYDOWN, key=pygame.K_s)]
    others += [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(5, 355), button=1)]
    others += [pygame.Event(pygame.MOUSEBUTTONUP, pos=(300, 50), button=1)]
    assert not any(map(game.debugger.handle, others))
    assert all(map(game.debugger.handle, (click, pause)))


def test_the_mouse_alone_pauses_steps_and_slows_and_hiding_lets_the_game_run():
    game = Game(door=Machine(DOOR)).press(pygame.K_F3)
    update = game.debugger.update
    assert game.click("command", "slow") and update(1) == pytest.approx(0.2)
    before = game.played
    assert game.click("command", "pause").wait(5).played == before
    assert game.click("command", "forward").wait(5).played == pytest.approx(before + DT)
    assert game.click("command", "show") and update(1) == 1


def test_scrubbing_shows_the_past_and_leaves_the_game_alone():
    game = Game(door=(door := Machine(DOOR))).wait(60)
    door.send("push")
    game.wait(60).press(pygame.K_F3, pygame.K_p)

    def lit():
        inside = {state: game.place("go", state, "door").move(6, 0).midleft for state in DOOR.nodes}
        return [state for state, at in inside.items() if game.screen.get_at(at).g > 200]

    assert lit() == ["shut"]
    game.press(pygame.K_LEFTBRACKET, pygame.K_LEFTBRACKET)
    assert (lit(), door.state) == (["ajar"], "shut")
    assert game.press(pygame.K_COMMA) and lit() == ["shut"]
    assert game.press(pygame.K_RIGHTBRACKET) and lit() == ["ajar"]
    assert game.click("scrub", at="midleft") and lit() == ["shut"]
    assert game.played == pytest.approx(2)


def test_a_click_sends_an_event_or_walks_a_route_and_a_guard_that_raises_is_only_reported(knight):
    game = Game(door=(door := Machine(DOOR)), hero=(hero := AnimatedSprite(knight)))
    game.press(pygame.K_F3).click("send", "ram", "door")
    assert game.said[-1].startswith("ram raised TypeError")
    assert game.click("go", "open", "door") and door.state == "open"
    assert game.click("go", "shut", "door").said[-1] == "slam: goes from open to shut"
    game.click("inspect", "hero").click("go", "crouching_run", "hero")
    assert (hero.state, hero.target) == ("to_crouch", "crouching_run")


@settings(max_examples=10)
@given(st.integers(0, 1000), st.lists(st.tuples(st.integers(0, 639), st.integers(0, 180))))
def test_a_game_of_dice_plays_the_same_watched_or_not(seed, pointer):
    watched, alone = Machine(GAMBLER, Random(seed)), Machine(GAMBLER, Random(seed))
    game = Game(gambler=watched).press(pygame.K_F3)
    alone.update(DT)
    for pos in [(0, 0), *pointer[:8]]:
        game.debugger.handle(pygame.Event(pygame.MOUSEMOTION, pos=pos))
        assert watched.send("bet") == alone.send("bet")
        game.wait()
        alone.update(DT)
    assert watched.history == alone.history
    assert watched.context.getstate() == alone.context.getstate()


@pytest.mark.parametrize("size", [(640, 360), (160, 90)])
def test_a_hundred_machines_come_and_go_and_none_is_held(size):
    game = Game(size).press(pygame.K_F3)
    doors = {f"door {i}": Machine(DOOR) for i in range(100)}
    for name in doors:
        game.debugger.watch(name, doors[name])
        doors[name].send("push")
    game.wait()
    if size[0] == 640:
        game.click("tabs", "-1").click("inspect", "door 99").click("go", "open", "door 99")
        assert doors["door 99"].state == "open"
    gone = weakref.ref(doors["door 99"])
    for name in list(doors)[1:]:
        game.debugger.unwatch(name)
        del doors[name]
    game.wait().press(pygame.K_TAB)
    gc.collect(1)
    assert gone() is None
    game.debugger.close()
    doors["door 0"].send("zzz")
    assert "zzz" not in game.wait().said[-1]


def test_only_thirty_seconds_are_kept_but_a_guards_last_verdict_outlives_them():
    game = Game(door=(door := Machine(DOOR)))
    door.send("pick")
    for _ in range(200):
        door.send("push")
        game.wait(60)
    track = game.debugger._recorder.tracks["door"]
    assert 60 <= len(track.notes) <= 68
    assert list(track.notes[-1].verdicts.values()) == [False]


def test_a_restore_is_noticed_though_no_listener_is_told():
    game = Game(door=(door := Machine(DOOR)))
    saved = door.snapshot()
    door.send("push")
    door.restore(saved)
    door.send("slam")
    assert game.said[1:] == ["restored to shut", "slam refused: door is shut"]
