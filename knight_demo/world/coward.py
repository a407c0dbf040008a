"""The coward: a flat machine, moved by events, whose hooks start and end each behaviour."""

from __future__ import annotations

from functools import cache

from ..fsm import Chart, State, Transition
from .combat import Blow
from .foe import SLAIN, Foe, take_hit_and_flinch
from .hooks import do, each_tick, when


@cache
def chart() -> Chart[Coward]:
    hit: list[Transition[Coward]] = [
        SLAIN,
        Transition("fleeing", guard=when(Coward.frightened), action=take_hit_and_flinch),
        Transition("attacking", action=take_hit_and_flinch),
    ]
    return Chart(
        "idle",
        {
            "idle": State(enter=do(Coward.stand), on={"near": "attacking", "hit": hit}),
            "attacking": State(
                enter=do(Coward.charge),
                update=each_tick(Coward.fight),
                on={"far": "idle", "hit": hit},
            ),
            "fleeing": State(
                enter=do(Coward.bolt),
                update=each_tick(Coward.run_away),
                exit=do(Coward.face_knight),
                on={"far": "resting", "hit": hit},
                data=RUN_HIM_DOWN,
            ),
            "resting": State(
                enter=do(Coward.sit),
                after={4: Transition("idle", action=do(Coward.heal))},
                on={"near": "fleeing", "hit": hit},
                data=RUN_HIM_DOWN,
            ),
            "dead": State(enter=do(Coward.fall)),
        },
    )


NEAR, FAR = 110, 170  # pixels; the gap keeps him from dithering
SWING_RANGE = 36
RUN_HIM_DOWN = "Catch the coward before he rests and heals"  # advice, in place of the usual


class Coward(Foe):
    kind, full_health, tall = "coward", 4, 30
    blow = Blow(reach=36, low=0, high=70)
    advice = "Roll through the coward's club (Z)"
    chart = chart

    def update(self, dt: float) -> None:
        if not NEAR <= (distance := self.distance()) <= FAR:
            self.machine.send("near" if distance < NEAR else "far")
        super().update(dt)

    def frightened(self) -> bool:
        return self.vitals.health < self.full_health

    def charge(self) -> None:
        self.sprite.set_target("run")

    def fight(self) -> None:
        self.face_knight()
        if self.distance() < SWING_RANGE and not self.swinging():
            self.swing()

    def bolt(self) -> None:
        self.sprite.set_target("flee")

    def run_away(self) -> None:
        self.face(2 * self.x - self.world.hero.x)

    def sit(self) -> None:
        self.sprite.set_target("rest")

    def heal(self) -> None:
        self.vitals.health = self.full_health
