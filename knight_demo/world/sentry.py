"""The sentry: nested states, conditions, two timers, `remember`, and a second machine."""

from __future__ import annotations

from functools import cache
from typing import Any, ClassVar

from msgspec import Struct

from ..files import convert
from ..fsm import Chart, Machine, State, Transition
from .actor import HISTORY, View
from .fighter import take_hit
from .foe import PARRY, SLAIN, STRIKE_NOW, Foe
from .hooks import check, do, each_tick

SIGHT, SURE, CLOSE, SIGHT_LOST = 160, 130, 70, 200  # pixels
THRUST_RANGE = 46
BEAT = 50  # either side of his post
STUN, RECOVERY, OPENING = 0.8, 0.6, 1.4  # seconds

# Once stunned he is braced, and only a thrust that misses opens him again.
STANCE: Chart[None] = Chart(
    "unwary",
    {
        "unwary": State(on={"stunned": "braced", "missed": "open"}),
        "braced": State(on={"missed": "open"}),
        "open": State(on={"stunned": "braced"}, after={OPENING: "braced"}, data=STRIKE_NOW),
    },
)


@cache
def chart() -> Chart[Sentry]:
    # Not the usual SLAIN: his own `about_to_fall` lets him parry even the last blow.
    slain = Transition("dead", guard=check(Sentry.about_to_fall), action=take_hit)
    stun = Transition("stunned", guard=check(Sentry.off_guard), action=take_hit)
    combat: State[Sentry] = State(
        initial="chase",
        when=Transition("patrol", guard=check(Sentry.lost_sight)),  # one way out for every child
        states={
            "chase": State(
                when=Transition("attack", guard=check(Sentry.in_range)),
                update=each_tick(Sentry.advance),
            ),
            "attack": State(enter=do(Sentry.swing), on={"animation_done": "recover"}),
            "recover": State(update=each_tick(Sentry.hold_ground), after={RECOVERY: "chase"}),
        },
    )
    return Chart(
        "on_duty",
        {
            "on_duty": State(
                initial="patrol",
                remember=True,
                on={"hit": [slain, stun, PARRY]},
                states={
                    "patrol": State(
                        when=Transition("alert", guard=check(Sentry.sees_knight)),
                        update=each_tick(Sentry.pace),
                    ),
                    "alert": State(
                        when=Transition("combat", guard=check(Sentry.close)),
                        update=each_tick(Sentry.hold_ground),
                        after={1: Transition("combat", guard=check(Sentry.sure)), 3: "patrol"},
                    ),
                    "combat": combat,
                },
            ),
            "stunned": State(
                enter=do(Sentry.stagger),
                exit=do(Sentry.hold_ground),
                after={STUN: "on_duty"},
                on={"hit": [SLAIN, Transition(action=take_hit)]},
                data=STRIKE_NOW,
            ),
            "dead": State(enter=do(Sentry.fall)),
        },
    )


class SentrySave(Struct):
    stance: dict[str, Any]


class Sentry(Foe):
    kind, art, full_health = "sentry", "sentry.toml", 10
    answer = "Duck the sentry's thrust (C), then strike"
    ranges: ClassVar = {
        "in_range": THRUST_RANGE,
        "close": CLOSE,
        "sure": SURE,
        "sees_knight": SIGHT,
        "lost_sight": SIGHT_LOST,
    }
    longest_lunge = 50  # he always ends within the knight's reach, so the counter lands
    chart = chart

    def __init__(self, home: float, view: View) -> None:
        self.stance = Machine(STANCE, max_history=HISTORY)
        super().__init__(home, view)

    @property
    def machines(self) -> dict[str, Machine[Any]]:
        return {"": self.machine, "stance": self.stance}

    @property
    def advice(self) -> str:
        return str(self.stance.data or super().advice)

    # Guards

    def off_guard(self) -> bool:
        return not self.stance.matches("braced")

    def about_to_fall(self) -> bool:
        return self.off_guard() and super().about_to_fall()

    def sees_knight(self) -> bool:
        return self.distance() < (SIGHT if self.ahead() > 0 else CLOSE)

    def sure(self) -> bool:
        return self.distance() < SURE

    def close(self) -> bool:
        return self.distance() < CLOSE

    def in_range(self) -> bool:
        return self.distance() < THRUST_RANGE

    def lost_sight(self) -> bool:
        return self.distance() > SIGHT_LOST

    # Hooks

    def pace(self) -> None:
        self.sprite.set_target("walk")
        if abs(self.x - self.home) > BEAT:
            self.face(self.home)

    def hold_ground(self) -> None:
        self.sprite.set_target("alert" if self.off_guard() else "braced")
        self.face_knight()

    def advance(self) -> None:
        self.sprite.set_target("march")
        self.face_knight()

    def stagger(self) -> None:
        self.stance.send("stunned")
        self.sprite.interrupt("hurt")
        self.sprite.set_target("stunned")

    def update(self, dt: float) -> None:
        self.stance.update(dt)
        super().update(dt)

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"stance": self.stance.snapshot(with_context=False)}

    def restore(self, snapshot: Any) -> None:
        super().restore(snapshot)
        self.stance.restore(convert(snapshot, SentrySave).stance, with_context=False)
