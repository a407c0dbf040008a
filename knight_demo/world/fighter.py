"""What the knight and his foes share: a sprite, health, blows, and being knocked about."""

from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict
from pygame import Rect

from ..animation import AnimatedSprite
from ..files import convert
from ..fsm import Chart, Event, Machine
from .actor import Actor, Strike, View

DRAG = 0.85  # what is left of a shove after each tick
FLASH_TICKS = 6
GIRTH = 8  # from a body's middle to its edge


class Vitals(Struct):
    health: Annotated[int, Meta(ge=0, le=99)]
    shove: Annotated[float, Meta(ge=-99, le=99)] = 0.0  # pixels a tick
    flash: Annotated[int, Meta(ge=0, le=FLASH_TICKS)] = 0


class FighterSave(Struct):
    sprite: dict[str, Any]
    vitals: dict[str, Any]


class Fighter(Actor):
    kind: str
    full_health: int
    knock_back: float  # pixels
    hit_cue: str  # what is seen and heard when a blow lands on this one
    vitals_type: type[Vitals] = Vitals

    def __init__(self, chart: Chart[Any], view: View, sprite: AnimatedSprite) -> None:
        self.vitals = self.vitals_type(self.full_health)
        self.use_sprite(sprite)
        super().__init__(chart, view)

    def use_sprite(self, sprite: AnimatedSprite) -> None:
        self.sprite = sprite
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

    # Blows

    def body(self) -> Rect:
        """Where he can be hit."""
        return self.box("hurt") or self.usual_box(GIRTH, GIRTH, 0, 46)

    def blow(self) -> Rect | None:
        """The space that this frame's blow sweeps, if it has one."""
        return self.box("hit")

    def box(self, name: str) -> Rect | None:
        return self.sprite.frame_box(name) if name in self.sprite.character.boxes else None

    def usual_box(self, behind: int, ahead: int, low: int, high: int) -> Rect:
        """For art that has no boxes. The measures are from his feet."""
        left = -ahead if self.sprite.facing_left else -behind
        return Rect(left, -high, behind + ahead, high - low).move(self.sprite.position // 1)

    def on_frame_event(self, name: str) -> None:
        self.cue(name, self.x)
        if name == "hit" and (blow := self.blow()):
            self.happenings.append(Strike(blow, self.forward))

    def about_to_fall(self) -> bool:
        return self.vitals.health <= 1

    def wound(self, direction: int) -> None:
        self.vitals.health = max(self.vitals.health - 1, 0)
        self.vitals.flash = FLASH_TICKS
        self.shove(direction * self.knock_back)
        self.cue(self.hit_cue, self.x - direction * GIRTH / 2, -self.body().centery)

    def shove(self, pixels: float) -> None:
        """Set him sliding, to come to rest about so far away."""
        self.vitals.shove = pixels * (1 - DRAG)

    def slide(self) -> None:
        if self.vitals.shove:
            self.sprite.position.x += self.vitals.shove
            self.vitals.shove *= DRAG if abs(self.vitals.shove) > 0.1 else 0

    def update(self, dt: float) -> None:
        self.vitals.flash = max(self.vitals.flash - 1, 0)
        self.machine.update(dt)
        self.sprite.update(dt)

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | asdict(FighterSave(self.sprite.snapshot(), asdict(self.vitals)))

    def restore(self, snapshot: Any) -> None:
        saved = convert(snapshot, FighterSave)
        super().restore(snapshot)
        self.sprite.restore(saved.sprite)
        self.vitals = convert(saved.vitals, self.vitals_type)


def take_hit(machine: Machine[Any], event: Event) -> None:
    """The action for a `hit` event. Its payload is the way that the blow goes; by default, back."""
    machine.context.wound(event.payload or -machine.context.forward)
