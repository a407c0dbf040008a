"""The hound: states named by an enum, whose `update` hooks return the next one."""

from __future__ import annotations

from enum import StrEnum, auto
from functools import cache
from random import Random
from typing import Annotated, ClassVar

from msgspec import Meta

from ..fsm import Chart, State
from . import level
from .fighter import Vitals
from .foe import FLINCH, PARRY, SLAIN, STRIKE_NOW, Foe
from .hooks import do, each_tick

SCENT, SCENT_LOST = 130, 220  # pixels
POUNCE_RANGE = 62
WANDER = 70  # either side of home
PANT = 2.0  # seconds


class Mood(StrEnum):
    IDLE = auto()
    PATROL = auto()
    CHASE = auto()
    ATTACK = auto()
    PANT = auto()
    DEAD = auto()


@cache
def chart() -> Chart[Hound]:
    return Chart(
        Mood.IDLE,
        {
            Mood.IDLE: State(
                to=[Mood.CHASE],
                enter=do(Hound.stand),
                update=each_tick(Hound.sniff),
                after={Hound.random_pause: Mood.PATROL},
                on={"hit": PARRY},
            ),
            Mood.PATROL: State(
                to=[Mood.IDLE, Mood.CHASE],
                enter=do(Hound.pick_a_spot),
                update=each_tick(Hound.wander),
                on={"hit": PARRY},
            ),
            Mood.CHASE: State(
                to=[Mood.PATROL, Mood.ATTACK], update=each_tick(Hound.chase), on={"hit": PARRY}
            ),
            Mood.ATTACK: State(
                enter=do(Hound.swing),
                on={"missed": Mood.PANT, "animation_done": Mood.CHASE, "hit": PARRY},
            ),
            Mood.PANT: State(
                enter=do(Hound.pant),
                after={PANT: Mood.CHASE},
                on={"hit": [SLAIN, FLINCH]},
                data=STRIKE_NOW,
            ),
            Mood.DEAD: State(enter=do(Hound.fall)),
        },
    )


class HoundVitals(Vitals):
    spot: Annotated[float, Meta(ge=0, le=level.WIDTH)] = 0.0


class Hound(Foe):
    kind, art, full_health = "hound", "hound.toml", 5
    answer = "Jump the hound's lunge (Space), then strike"
    ranges: ClassVar = {"pounce": POUNCE_RANGE, "scent": SCENT, "scent lost": SCENT_LOST}
    lunge_to, longest_lunge = 18, 110
    chart, vitals_type = chart, HoundVitals
    vitals: HoundVitals

    def dice(self) -> float:
        """From 0 to 1. Seeded by who and when, so there is no generator to save."""
        return Random(self.view.tick * level.WIDTH + int(self.home)).random()

    def random_pause(self) -> float:
        return 1 + self.dice()

    def sniff(self) -> Mood | None:
        return Mood.CHASE if self.distance() < SCENT else None

    def pick_a_spot(self) -> None:
        self.vitals.spot = self.home + WANDER * (2 * self.dice() - 1)
        self.sprite.set_target("walk")

    def wander(self) -> Mood | None:
        self.face(self.vitals.spot)
        return self.sniff() or (Mood.IDLE if abs(self.vitals.spot - self.x) < 2 else None)

    def chase(self) -> Mood | None:
        if self.distance() > SCENT_LOST:
            return Mood.PATROL
        self.sprite.set_target("run")
        self.face_knight()
        return Mood.ATTACK if self.distance() < POUNCE_RANGE else None

    def pant(self) -> None:
        self.sprite.set_target("pant")
