"""The hound: states named by an enum, whose `update` hooks return the next one."""

from __future__ import annotations

from enum import StrEnum, auto
from functools import cache
from random import Random
from typing import Annotated

from msgspec import Meta

from ..fsm import Chart, State, Transition
from . import level
from .combat import Blow, Vitals
from .foe import SLAIN, Foe, take_hit_and_flinch
from .hooks import do, each_tick


class Mood(StrEnum):
    IDLE = auto()
    PATROL = auto()
    CHASE = auto()
    ATTACK = auto()
    DEAD = auto()


@cache
def chart() -> Chart[Hound]:
    hit = {"hit": [SLAIN, Transition(action=take_hit_and_flinch)]}
    return Chart(
        Mood.IDLE,
        {
            Mood.IDLE: State(
                to=[Mood.CHASE],
                enter=do(Hound.stand),
                update=each_tick(Hound.sniff),
                after={1.5: Mood.PATROL},
                on=hit,
            ),
            Mood.PATROL: State(
                to=[Mood.IDLE, Mood.CHASE],
                enter=do(Hound.pick_a_spot),
                update=each_tick(Hound.wander),
                on=hit,
            ),
            Mood.CHASE: State(to=[Mood.PATROL, Mood.ATTACK], update=each_tick(Hound.chase), on=hit),
            Mood.ATTACK: State(
                to=[Mood.CHASE], enter=do(Hound.swing), update=each_tick(Hound.finish_swing), on=hit
            ),
            Mood.DEAD: State(enter=do(Hound.fall)),
        },
    )


SCENT, SCENT_LOST = 130, 220  # pixels
POUNCE_RANGE = 62
WANDER = 70  # either side of home
LUNGE = 6.5  # pixels a tick, at first


class HoundVitals(Vitals):
    spot: Annotated[float, Meta(ge=0, le=level.WIDTH)] = 0.0


class Hound(Foe):
    kind, full_health, tall = "hound", 5, 22
    blow = Blow(reach=26, low=0, high=14, behind=30)
    advice = "Jump the hound's lunge (Space)"
    chart, vitals_type = chart, HoundVitals
    vitals: HoundVitals

    def sniff(self) -> Mood | None:
        return Mood.CHASE if self.distance() < SCENT else None

    def pick_a_spot(self) -> None:
        # Seeded by who and when, so there is no generator to save.
        dice = Random(self.world.tick * level.WIDTH + int(self.home))
        self.vitals.spot = self.home + WANDER * (2 * dice.random() - 1)
        self.sprite.set_target("walk")

    def wander(self) -> Mood | None:
        self.face(self.vitals.spot)
        return self.sniff() or (Mood.IDLE if abs(self.vitals.spot - self.x) < 2 else None)

    def chase(self) -> Mood | None:
        if self.distance() > SCENT_LOST:
            return Mood.PATROL
        self.face_knight()
        self.sprite.set_target("run")
        return Mood.ATTACK if self.distance() < POUNCE_RANGE else None

    def finish_swing(self) -> Mood | None:
        return None if self.swinging() else Mood.CHASE

    def on_frame_event(self, name: str) -> None:
        super().on_frame_event(name)
        if name == "lunge":
            self.vitals.shove = self.forward * LUNGE
