"""What holds for any requests at any moments. FUZZ=5000 tries harder."""

import json
import os
from contextlib import suppress
from functools import partial

from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.animation import AnimatedSprite

from .packs import listen, number

LOOPS = ["idle", "run", "low", "crawl"]
requests = st.sampled_from(
    [("set_target", name) for name in LOOPS]
    + [("trigger", name) for name in ("attack", "wave", "duck")]
    + [("interrupt", name) for name in ("hurt", "dizzy", "death")]
)
plans = st.lists(st.tuples(requests, st.integers(0, 5)), max_size=12)  # then sixths of a second
# These all come after a clip's first frame, so time passes between one and the next.
reactions = st.dictionaries(st.sampled_from(["hit", "ring", "done"]), requests, max_size=2)
few = settings(max_examples=int(os.environ.get("FUZZ", 60)))


def make(character, reactions):
    sprite = AnimatedSprite(character)
    heard = listen(sprite)
    for cause, (method, name) in reactions.items():
        react = partial(getattr(sprite, method), name)
        if cause == "done":
            sprite.on_done(lambda _, react=react: react())
        else:
            sprite.on_event(cause, react)
    return sprite, heard


def play(sprite, plan, rate=60):
    """What shows after each step of the plan. With no rate, each wait is one update."""
    seen = []
    for (method, name), sixths in plan:
        getattr(sprite, method)(name)
        updates = sixths * rate // 6 if rate else min(sixths, 1)
        for _ in range(updates):
            with suppress(ZeroDivisionError):
                sprite.update(sixths / 6 / updates)
        seen.append((sprite.state, number(sprite.image), sprite.route, sprite.finished))
    return seen


@few
@given(plans, reactions, st.sampled_from([None, 30, 144]))
def test_the_update_rate_changes_neither_events_nor_frames(character, plan, reactions, rate):
    (usual, expected), (other, heard) = make(character, reactions), make(character, reactions)
    assert play(other, plan, rate) == play(usual, plan)
    assert heard == expected


@few
@given(plans, plans, reactions)
def test_a_sprite_restored_from_json_plays_on_like_the_first(character, past, future, reactions):
    (first, expected), (twin, heard) = make(character, reactions), make(character, reactions)
    first.position, first.facing_left = (1.5, -2), True
    play(first, past)
    play(twin, future)
    expected.clear()
    heard.clear()
    twin.restore(json.loads(json.dumps(first.snapshot())))
    assert (twin.image, twin.rect, twin.snapshot()) == (first.image, first.rect, first.snapshot())
    assert play(twin, future) == play(first, future)
    assert heard == expected


@few
@given(plans, reactions)
def test_callbacks_that_raise_change_nothing_else(character, plan, reactions):
    (calm, expected), (troubled, heard) = make(character, reactions), make(character, reactions)
    troubled.on_done(lambda _: 1 / 0)
    for name in character.events:
        troubled.on_event(name, lambda: 1 / 0)
    assert play(troubled, plan, None) == play(calm, plan, None)
    assert heard == expected


@few
@given(plans, st.sampled_from(LOOPS))
def test_a_sprite_keeps_to_the_edges_and_ends_at_its_target(character, plan, target):
    sprite, moves = AnimatedSprite(character), set()
    sprite.machine.on_transition(lambda source, state, _: moves.add((source, state)))
    play(sprite, plan)
    sprite.set_target(target)
    sprite.update(5)
    assert sprite.state in (target, "death")
    states = character.states
    for source, state in moves:
        assert state in (source, *states[source].to) or states[state].interrupt


@few
@given(plans)
def test_driving_one_sprite_never_changes_another_of_its_character(character, plan):
    idler, busy = AnimatedSprite(character), AnimatedSprite(character, scale=2)
    before = idler.snapshot(), idler.rect, idler.image.get_buffer().raw
    busy.facing_left = True
    busy.rect.move_ip(3, 3)
    play(busy, plan)
    assert (idler.snapshot(), idler.rect, idler.image.get_buffer().raw) == before
