"""The coward: a flat machine, moved by events, whose hooks start and end each behaviour."""

from __future__ import annotations

from functools import cache
from typing import ClassVar

from ..fsm import Chart, State, Transition
from . import level
from .fighter import take_hit
from .foe import FLINCH, PARRY, SLAIN, STRIKE_NOW, WEST_LIMIT, Foe, take_hit_and_flinch
from .hooks import check, do, each_tick

NEAR, FAR = 110, 170  # pixels; the gap keeps him from dithering
SWING_RANGE = 36
WINDED, REST = 1.8, 4  # seconds
RUN_HIM_DOWN = "Catch the coward before he rests and heals"


@cache
def chart() -> Chart[Coward]:
    unhurt = check(Coward.unhurt)  # after one blow he keeps his club up
    scared = [SLAIN, Transition("fleeing", action=take_hit_and_flinch)]
    return Chart(
        "idle",
        {
            "idle": State(enter=do(Coward.stand), on={"near": "attacking", "hit": scared}),
            "attacking": State(
                enter=do(Coward.charge),
                update=each_tick(Coward.face_knight),
                on={
                    "in_range": "swinging",
                    "far": "idle",
                    "hit": [Transition(guard=unhurt, action=take_hit_and_flinch), PARRY],
                },
            ),
            "swinging": State(
                enter=do(Coward.swing),
                on={
                    "missed": "winded",
                    "animation_done": "attacking",
                    "hit": [Transition(guard=unhurt, action=take_hit), PARRY],
                },
            ),
            "winded": State(
                enter=do(Coward.sit),
                after={WINDED: "attacking"},
                on={"hit": scared},
                data=STRIKE_NOW,
            ),
            "fleeing": State(
                enter=do(Coward.bolt),
                update=each_tick(Coward.run_away),
                exit=do(Coward.face_knight),
                on={"far": "resting", "cornered": "cowering", "hit": [SLAIN, FLINCH]},
                data=RUN_HIM_DOWN,
            ),
            "cowering": State(
                enter=do(Coward.cower),
                on={"far": "resting", "hit": [SLAIN, FLINCH]},
                data=STRIKE_NOW,
            ),
            "resting": State(
                enter=do(Coward.sit),
                after={REST: Transition("idle", action=do(Coward.heal))},
                on={"near": "fleeing", "hit": scared},
                data=RUN_HIM_DOWN,
            ),
            "dead": State(enter=do(Coward.fall)),
        },
    )


class Coward(Foe):
    kind, art, full_health = "coward", "coward.toml", 4
    answer = "Roll through the coward's club (Z) or step back, then strike"
    ranges: ClassVar = {"in_range": SWING_RANGE, "near": NEAR, "far": FAR}
    longest_lunge = 10
    chart = chart

    def update(self, dt: float) -> None:
        distance = self.distance()
        if distance < NEAR:
            self.notice("near")
        if distance > FAR:
            self.notice("far")
        if distance < SWING_RANGE:
            self.notice("in_range")
        wall_behind = WEST_LIMIT if self.view.knight_x > self.x else level.EAST_WALL
        if self.x == wall_behind:
            self.notice("cornered")
        super().update(dt)

    def unhurt(self) -> bool:
        return self.vitals.health == self.full_health

    def charge(self) -> None:
        self.sprite.set_target("run")

    def bolt(self) -> None:
        self.sprite.set_target("flee")

    def run_away(self) -> None:
        away = self.x - self.view.knight_x
        self.face(self.x + away)

    def cower(self) -> None:
        self.sprite.set_target("cower")

    def sit(self) -> None:
        self.sprite.set_target("rest")

    def heal(self) -> None:
        self.vitals.health = self.full_health
