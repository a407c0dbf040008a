"""What `restore` does to a context."""

import json
from collections import Counter, deque
from dataclasses import dataclass
from enum import Enum
from random import Random
from types import SimpleNamespace

import msgspec
import pygame
import pytest

from knight_demo.animation import AnimatedSprite, load_character
from knight_demo.fsm import Chart, Machine, State, Transition


def wound(machine, event):
    machine.context.health -= 1


CHART = Chart("a", {"a": State(on={"hit": Transition(action=wound), "go": "b"}), "b": State()})


class Owner:
    def __init__(self):
        self.health, self.brain = 3, Machine(CHART, self)
        self.on_hit = [self.report]

    def report(self):
        return self.health


class PlainSprite(pygame.sprite.Sprite, Owner):
    def __init__(self):
        super().__init__()
        Owner.__init__(self)


class Animated(AnimatedSprite, Owner):
    def __init__(self):
        AnimatedSprite.__init__(self, load_character())
        Owner.__init__(self)


@pytest.mark.parametrize("kind", [Owner, PlainSprite, Animated])
def test_an_owner_that_is_its_machines_context_is_refilled_and_stays_so(kind):
    owner = kind()
    brain, saved = owner.brain, owner.brain.snapshot()
    for _ in range(2):
        brain.send("hit")
        owner.later = True
        brain.restore(saved)
        assert (owner.health, hasattr(owner, "later")) == (3, False)
    brain.send("hit")
    assert (brain.context, owner.brain) == (owner, brain)
    assert owner.health == owner.on_hit[0]() == 2


def test_a_snapshot_of_another_owner_brings_values_and_leaves_each_its_own_machine():
    first, second = Owner(), Owner()
    brain = second.brain
    first.brain.send("hit")
    brain.restore(first.brain.snapshot())
    assert (second.health, second.brain) == (2, brain)


def test_a_sprites_groups_are_left_alone():
    owner = PlainSprite()
    saved, group = owner.brain.snapshot(), pygame.sprite.Group(owner)
    owner.brain.restore(saved)
    assert owner.groups() == [group]


def test_machines_and_sprites_in_a_context_stay_live_at_any_depth():
    legs, sprite = Machine(CHART), AnimatedSprite(load_character())
    context = {"legs": legs, "friends": [[sprite]], "prey": None}
    machine = Machine(CHART, context)
    saved = machine.snapshot()
    legs.send("go")
    context["prey"] = sprite
    machine.restore(saved)
    assert context == {"legs": legs, "friends": [[sprite]], "prey": None}
    assert legs.state == "b"


def test_a_context_that_is_a_machine_stays_that_machine():
    legs = Machine(CHART)
    arms = Machine(CHART, legs)
    arms.restore(Machine(CHART, Machine(CHART)).snapshot())
    assert arms.context is legs


@dataclass(slots=True)
class Slotted:
    health: int


class Packed(msgspec.Struct):
    health: int


@dataclass(frozen=True, slots=True)
class Frozen:
    health: int


@pytest.mark.parametrize(
    "make",
    [Slotted, Packed, lambda n: SimpleNamespace(n=n), lambda n: [n] * n, lambda n: Counter({n: 1})],
)
def test_objects_dicts_and_lists_are_refilled(make):
    machine = Machine(CHART, held := make(1))
    machine.restore(Machine(CHART, make(2)).snapshot())
    assert machine.context is held
    assert held == make(2)


@pytest.mark.parametrize(
    "make", [Frozen, int, Enum("Mood", "A B"), lambda n: (n,), lambda n: {n}, lambda n: deque([n])]
)
def test_any_other_context_is_replaced(make):
    machine = Machine(CHART, held := make(1))
    machine.restore(Machine(CHART, make(2)).snapshot())
    assert (held, machine.context) == (make(1), make(2))


@pytest.mark.parametrize("base", [pygame.Vector2, pygame.Rect, deque, list])
def test_a_subclass_of_a_built_in_type_gets_its_items_back(base):
    kind, items = type("Own", (base,), {}), [1, 2, 3, 4][: 2 if base is pygame.Vector2 else 4]
    machine = Machine(CHART, kind(items))
    saved = machine.snapshot()
    machine.context[0] = 9
    machine.restore(saved)
    assert list(machine.context) == items


@pytest.mark.parametrize("base", [dict, list])
def test_a_subclass_of_dict_or_list_gets_its_attributes_back_too(base):
    held = type("Own", (base,), {})()
    held.health, machine = 3, Machine(CHART, held)
    saved = machine.snapshot()
    machine.send("hit")
    machine.restore(saved)
    assert (machine.context is held, held.health) == (True, 3)


def test_dice_roll_the_same_after_a_restore():
    machine = Machine(CHART, Random(1))
    saved, roll = machine.snapshot(), machine.context.random()
    machine.restore(saved)
    assert machine.context.random() == roll


class Thinker(AnimatedSprite):
    def __init__(self):
        super().__init__(load_character())
        self.health, self.prey = 3, "nobody"
        self.mind = Machine(Chart("a", {"a": State()}), self)


def test_a_sprite_that_holds_its_machine_is_saved_as_json_and_keeps_that_machine():
    first, second = Thinker(), Thinker()
    first.health = 1
    text, mind = json.dumps(first.mind.snapshot()), second.mind
    second.prey = first
    mind.restore(json.loads(text))
    assert (second.health, second.prey, second.mind, mind.context) == (1, "nobody", mind, second)


def test_a_sprite_goes_back_to_the_sprite_that_it_was_chasing():
    hunter, old, new = Thinker(), Thinker(), Thinker()
    hunter.prey = old
    saved = hunter.mind.snapshot()
    hunter.prey = new
    hunter.mind.restore(saved)
    assert hunter.prey is old
