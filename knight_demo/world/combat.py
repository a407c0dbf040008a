"""What the knight and his foes share: health, blows, and being knocked about."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import msgspec

from ..animation import AnimatedSprite
from ..fsm import Event, Machine

if TYPE_CHECKING:
    from .world import World

KNOCK_BACK = 2.4  # pixels a tick, at first
DRAG = 0.85  # what is left of a shove after each tick
FLASH_TICKS = 6
HIT_STOP_TICKS = 4
GIRTH = 8  # from a body's middle to its edge
HISTORY = 8


class Blow(NamedTuple):
    """The space that a swing sweeps, from the striker's feet."""

    reach: float
    low: float
    high: float
    behind: float = 0


class Vitals(msgspec.Struct):
    health: Annotated[int, msgspec.Meta(ge=0, le=99)]
    shove: Annotated[float, msgspec.Meta(ge=-99, le=99)] = 0.0
    flash: Annotated[int, msgspec.Meta(ge=0, le=FLASH_TICKS)] = 0


class FighterSave(msgspec.Struct):
    machine: dict[str, Any]
    sprite: dict[str, Any]
    vitals: dict[str, Any]


class Fighter:
    kind: str
    full_health: int
    tall: int
    hit_cue: str  # what is seen and heard when a blow lands on this one
    machine: Machine[Any]

    def __init__(self, world: World, sprite: AnimatedSprite, vitals: Vitals) -> None:
        self.world, self.sprite, self.vitals = world, sprite, vitals
        for name in sorted(sprite.character.events):
            sprite.on_event(name, partial(self.on_frame_event, name))

    @property
    def x(self) -> float:
        return self.sprite.position.x

    @property
    def height(self) -> float:
        """Of the feet, above the ground."""
        return 0.0 - self.sprite.position.y

    @property
    def forward(self) -> int:
        return -1 if self.sprite.facing_left else 1

    @property
    def alive(self) -> bool:
        return not self.machine.matches("dead")

    def crown(self) -> float:
        """The height of the top of the head."""
        return self.height + self.tall

    def ghostly(self) -> bool:
        """Whether to draw him flickering."""
        return False

    def on_frame_event(self, name: str) -> None:
        if name == "warn":  # before the face; all else happens at the feet
            self.world.cue(name, self.x + 2 * GIRTH * self.forward, self.crown() - 4)
        else:
            self.world.cue(name, self.x)

    def strike(self, blow: Blow, targets: Iterable[Fighter]) -> None:
        for target in targets:
            ahead = (target.x - self.x) * self.forward
            near = -blow.behind - GIRTH <= ahead <= blow.reach + GIRTH
            level = (
                target.height < self.height + blow.high and self.height + blow.low < target.crown()
            )
            if near and level:
                target.machine.send("hit", self.forward)

    def about_to_fall(self) -> bool:
        return self.vitals.health <= 1

    def wound(self, direction: int) -> None:
        self.vitals.health = max(self.vitals.health - 1, 0)
        self.vitals.shove, self.vitals.flash = direction * KNOCK_BACK, FLASH_TICKS
        self.world.hit_stop = HIT_STOP_TICKS
        self.world.cue(
            self.hit_cue, self.x - direction * GIRTH / 2, (self.height + self.crown()) / 2
        )

    def update(self, dt: float) -> None:
        self.vitals.flash = max(self.vitals.flash - 1, 0)
        self.machine.update(dt)
        self.sprite.update(dt)

    def slide(self) -> None:
        self.sprite.position.x += self.vitals.shove
        self.vitals.shove *= DRAG if abs(self.vitals.shove) > 0.1 else 0

    def snapshot(self) -> FighterSave:
        machine = self.machine.snapshot(with_context=False)
        return FighterSave(machine, self.sprite.snapshot(), msgspec.structs.asdict(self.vitals))

    def restore(self, save: FighterSave) -> None:
        self.machine.restore(save.machine, with_context=False)
        self.sprite.restore(save.sprite)
        self.vitals = msgspec.convert(save.vitals, type(self.vitals))


def take_hit(machine: Machine[Any], event: Event) -> None:
    """The action for a `hit` event, whose payload is the way that the blow goes."""
    machine.context.wound(event.payload)
