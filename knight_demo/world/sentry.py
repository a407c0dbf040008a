"""The sentry: nested states, guards, two timers, a parent's `update`, and `remember`."""

from __future__ import annotations

from functools import cache

from ..fsm import Chart, State, Transition
from .combat import Blow, Vitals, take_hit
from .foe import SLAIN, Foe
from .hooks import do, each_tick, when


@cache
def chart() -> Chart[Sentry]:
    shrug: Transition[Sentry] = Transition(action=take_hit)
    stun = Transition("stunned", guard=when(Sentry.off_guard), action=take_hit)
    combat: State[Sentry] = State(
        initial="chase",
        to=["patrol"],
        update=each_tick(Sentry.keep_in_sight),  # one way out for both children
        states={
            "chase": State(to=["attack"], update=each_tick(Sentry.advance)),
            "attack": State(
                to=["chase"], enter=do(Sentry.swing), update=each_tick(Sentry.finish_swing)
            ),
        },
    )
    return Chart(
        "on_duty",
        {
            "on_duty": State(
                initial="patrol",
                remember=True,
                on={"hit": [SLAIN, stun, shrug]},
                states={
                    "patrol": State(to=["alert"], update=each_tick(Sentry.pace)),
                    "alert": State(
                        to=["combat"],
                        enter=do(Sentry.stand_guard),
                        update=each_tick(Sentry.peer),
                        after={1: Transition("combat", guard=when(Sentry.sure)), 3: "patrol"},
                    ),
                    "combat": combat,
                },
            ),
            "stunned": State(
                enter=do(Sentry.reel),
                exit=do(Sentry.stand_guard),
                after={0.8: "on_duty"},
                on={"hit": [SLAIN, shrug]},
            ),
            "dead": State(enter=do(Sentry.fall)),
        },
    )


SIGHT, SURE, CLOSE, SIGHT_LOST = 160, 130, 70, 200  # pixels
THRUST_RANGE = 46  # within the knight's own reach, so ducking and striking back works
BEAT = 50  # either side of his post


class SentryVitals(Vitals):
    braced: bool = False  # once stunned, he cannot be again until he has struck back


class Sentry(Foe):
    kind, full_health, tall = "sentry", 10, 54
    blow = Blow(reach=62, low=34, high=46)
    advice = "Duck the sentry's thrust (C)"
    chart, vitals_type = chart, SentryVitals
    vitals: SentryVitals

    def off_guard(self) -> bool:
        return not self.vitals.braced

    def sure(self) -> bool:
        return self.distance() < SURE

    def pace(self) -> str | None:
        self.sprite.set_target("walk")
        if abs(self.x - self.home) > BEAT:
            self.face(self.home)
        ahead = (self.world.hero.x - self.x) * self.forward > 0
        return "alert" if self.distance() < (SIGHT if ahead else CLOSE) else None

    def stand_guard(self) -> None:
        self.sprite.set_target("alert")

    def peer(self) -> str | None:
        self.face_knight()
        return "combat" if self.distance() < CLOSE else None

    def keep_in_sight(self) -> str | None:
        return "patrol" if self.distance() > SIGHT_LOST else None

    def advance(self) -> str | None:
        self.sprite.set_target("march")
        self.face_knight()
        return "attack" if self.distance() < THRUST_RANGE else None

    def finish_swing(self) -> str | None:
        if self.swinging():
            return None
        self.vitals.braced = False
        return "chase"

    def reel(self) -> None:
        self.vitals.braced = True
        self.sprite.interrupt("hurt")
        self.sprite.set_target("stunned")
