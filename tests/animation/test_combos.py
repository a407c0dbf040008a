"""Actions, `to = "*"`, cancel windows, redirects, the buffer and data. See FIGHTER in conftest."""

import pytest

from knight_demo.animation import AnimatedSprite, Choice

from .driving import choices, graph
from .packs import listen


@pytest.fixture
def sprite(fighter):
    return AnimatedSprite(fighter)


def swinging(sprite, seconds):
    """Start the first swing, and gather what happens from so far into it."""
    sprite.trigger("one")
    sprite.update(seconds)
    return listen(sprite)


# Routes


def test_a_route_goes_the_long_way_round_an_attack(sprite):
    sprite.set_target("air")
    heard = listen(sprite)
    sprite.set_target("idle")
    sprite.update(2)
    assert heard == ["> flip", "flip done", "> land", "land done", "> idle"]


@pytest.mark.parametrize(
    ("short", "long", "taken"),
    [
        ("action = true", "action = false", "long"),
        ("action = false", "action = false", "short"),
        ("action = true", "action = true", "short"),
    ],
)
def test_a_route_takes_an_action_only_when_there_is_no_other_way(load, short, long, taken):
    states = graph(
        start='loop = true, to = ["short", "long"]',
        short=f'{short}, to = ["end"]',
        long=f'{long}, to = ["longer"]',
        longer='to = ["end"]',
        end="loop = true",
    )
    sprite = AnimatedSprite(load(states))
    sprite.set_target("end")
    assert sprite.state == taken


def test_a_one_shot_with_a_hit_is_an_action_unless_it_says_otherwise(load):
    states = graph(spin='loop = true, to = "*"', cut='to = "*"', feint='action = false, to = "*"')
    character = load(states.replace("fps = 10", "events = { hit = [1] }"))
    assert [name for name, state in character.states.items() if state.action] == ["cut"]


@pytest.mark.parametrize("star", ['"*"', '["*"]'])
def test_a_star_leads_to_every_state_that_is_no_interrupt(load, star):
    character = load(graph(a=f"loop = true, to = {star}", b="to = []", c="interrupt = true"))
    assert (character.find_path("a", "b"), character.find_path("a", "c")) == (("b",), None)


def test_a_file_with_no_states_has_a_loop_for_each_clip_and_all_are_adjacent(load):
    sprite = AnimatedSprite(load('[clips]\nsit.images = "a.png"\nfly.images = "a.png"'))
    heard = listen(sprite)
    for name in ("fly", "sit"):
        sprite.set_target(name)
        sprite.update(9)
    assert heard == ["> fly", "> sit"]


def test_a_states_data_is_there_for_the_game(sprite):
    assert sprite.playing.data == {}
    sprite.set_target("run")
    assert sprite.playing.data == {"pace": "quick"}


# Cancel windows


@pytest.mark.parametrize("seconds", [0.2, 0.39])
def test_a_request_within_its_window_cuts_in_at_once_with_no_edge_and_no_ending(sprite, seconds):
    heard = swinging(sprite, seconds)
    sprite.trigger("two")
    assert (heard, sprite.waiting) == (["> two"], None)


def test_an_early_request_cuts_in_as_the_window_opens_after_that_frames_events(sprite):
    heard = swinging(sprite, 0.05)
    sprite.trigger("two")
    assert (sprite.state, sprite.route) == ("one", ["two"])
    sprite.update(0.18)
    assert (heard, sprite.progress) == (["hit", "> two"], pytest.approx(0.03 / 0.6))


def test_a_late_request_that_only_the_window_could_serve_is_dropped(sprite):
    heard, made = swinging(sprite, 0.4), choices(sprite)
    sprite.trigger("two")
    sprite.update(1)
    assert (made, heard) == ([("dropped", "two")], ["one done", "> idle"])


def test_a_request_whose_window_is_skipped_is_dropped_and_the_sprite_goes_on(sprite):
    heard = swinging(sprite, 0)
    sprite.trigger("two")
    sprite.frame = 5
    sprite.update(0.1)
    assert (heard, sprite.waiting) == (["one done", "> idle"], None)


def test_a_seek_into_a_window_lets_what_waits_cut_in(sprite):
    heard = swinging(sprite, 0)
    sprite.trigger("roll")
    sprite.frame = 4
    sprite.update(0)
    assert heard == ["> roll"]


def test_a_window_is_only_for_the_state_that_it_names(sprite):
    heard = swinging(sprite, 0.4)
    sprite.trigger("duck")
    sprite.update(0.2)
    assert heard == ["one done", "> idle", "> duck"]


def test_a_target_cuts_in_too(sprite):
    sprite.set_target("air")
    sprite.set_target("run")
    heard = listen(sprite)
    sprite.update(0.55)
    assert (heard, sprite.progress) == (["flip done", "> land", "> run"], pytest.approx(0.05 / 0.6))


def test_an_interruptible_one_shot_keeps_a_trigger_for_its_window(load):
    pose = 'interruptible = true, to = ["idle"], cancel = { bow = { from = 2 } }'
    states = graph(idle='loop = true, to = ["pose"]', pose=pose, bow='to = ["idle"]')
    sprite = AnimatedSprite(load(states))
    sprite.trigger("pose")
    sprite.trigger("bow")
    sprite.update(0.2)
    assert sprite.state == "bow"


def test_a_one_shot_may_cut_itself_short(load):
    states = graph(idle='loop = true, to = "*"', jab='to = "*", cancel = { jab = { from = 2 } }')
    sprite = AnimatedSprite(load(states))
    heard = listen(sprite)
    sprite.trigger("jab")
    sprite.trigger("jab")
    sprite.update(0.6)
    assert heard == ["> jab", "> jab", "jab done", "> idle"]


# Redirects


def test_the_same_trigger_twice_is_a_combo(sprite):
    heard = swinging(sprite, 0.1)
    sprite.trigger("one")
    sprite.update(1)
    assert heard == ["hit", "> two", "hit", "two done", "> idle"]


def test_a_trigger_too_late_for_its_redirect_means_itself(sprite):
    heard = swinging(sprite, 0.5)
    sprite.trigger("one")
    sprite.update(0.1)
    assert heard == ["one done", "> one"]


def test_a_loop_redirects_too_and_is_gone_back_to(sprite):
    sprite.set_target("air")
    heard = listen(sprite)
    sprite.trigger("one")
    sprite.update(1)
    assert heard == ["> dive", "hit", "dive done", "> air"]


# The buffer


@pytest.mark.parametrize(("asked_at", "then"), [(0.34, "idle"), (0.35, "duck"), (0.5, "duck")])
def test_a_trigger_waits_for_as_long_as_the_buffer_and_no_longer(sprite, asked_at, then):
    swinging(sprite, asked_at)
    sprite.trigger("duck")
    sprite.update(0.3)
    assert (sprite.state, sprite.waiting) == (then, None)


def test_a_target_that_a_trigger_held_back_cuts_in_as_the_trigger_expires(sprite):
    sprite.trigger("land")
    sprite.update(0.6)
    sprite.trigger("duck")
    sprite.set_target("run")
    sprite.update(0.26)
    assert (sprite.state, sprite.progress) == ("run", pytest.approx(0.01 / 0.6))


def test_asking_again_renews_the_buffer(sprite):
    swinging(sprite, 0.2)
    for _ in range(2):
        sprite.trigger("duck")
        sprite.update(0.2)
    assert sprite.state == "duck"


@pytest.mark.parametrize("presses", [1, 2])
def test_a_triggers_own_in_betweens_do_not_count_against_it(sprite, presses):
    for _ in range(presses):
        sprite.trigger("stab")
    sprite.update(0.59)
    assert (sprite.state, sprite.waiting) == ("duck", "stab")


@pytest.mark.parametrize("instead", ["roll", "run"])
def test_a_trigger_expires_while_a_subclass_wants_something_else(fighter, instead):
    class Stubborn(AnimatedSprite):
        def wanted(self):
            return instead

    sprite = Stubborn(fighter)
    sprite.trigger("duck")
    waiting = [sprite.update(0.2) or sprite.waiting for _ in range(2)]
    assert (sprite.state, waiting) == (instead, ["duck", None])


def test_a_trigger_expires_within_an_update_of_many_laps(load):
    class Stubborn(AnimatedSprite):
        def wanted(self):
            return "idle"

    sprite = Stubborn(load("buffer = 60\n" + graph(idle='loop = true, to = "*"', jab='to = "*"')))
    sprite.trigger("jab")
    sprite.update(61)
    assert sprite.waiting is None


def test_a_reset_leaves_nothing_to_expire(sprite):
    swinging(sprite, 0.1)
    sprite.trigger("duck")
    made = choices(sprite)
    sprite.reset()
    sprite.update(1)
    assert made == []


def test_the_buffer_stands_still_with_the_clip(sprite):
    swinging(sprite, 0.1)
    sprite.trigger("duck")
    sprite.playback_speed = 0
    sprite.update(9)
    assert sprite.waiting == "duck"


# Saying why


def test_a_listener_hears_what_became_of_each_request(sprite):
    made = choices(sprite)
    sprite.trigger("one")
    sprite.trigger("duck")
    sprite.trigger("one")
    sprite.update(0.2)
    sprite.trigger("roll")
    sprite.update(0.6)
    sprite.trigger("stab")
    assert made == [
        *(("waits", "duck"), ("redirected", "one", "two"), ("dropped", "duck", "two")),
        *(("waits", "two"), ("cuts", "two"), ("waits", "roll"), ("expired", "roll")),
        ("routed", "stab", "duck"),
    ]


@pytest.mark.parametrize(("name", "seconds"), [("roll", 0.25), ("duck", 0.45)])
def test_a_request_that_waits_says_for_how_long(sprite, name, seconds):
    swinging(sprite, 0.15)
    made = []
    sprite.on_choice(made.append)
    sprite.trigger(name)
    assert made == [Choice("waits", name, "one", (), pytest.approx(seconds))]


def test_each_press_that_waits_is_told_but_no_other_request_repeats_it(sprite):
    swinging(sprite, 0)
    made = choices(sprite)
    sprite.trigger("duck")
    sprite.trigger("duck")
    sprite.set_target("run")
    assert made == [("waits", "duck")] * 2
