"""The knight as a fighter. His health is a machine that runs beside his animation."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from ..fsm import Chart, Machine, State, Transition
from ..knight import Knight
from ..messages import AnimationStateChanged
from . import level
from .combat import HISTORY, Blow, Fighter, Vitals, take_hit
from .hooks import do, when

if TYPE_CHECKING:
    from .world import World


@cache
def chart() -> Chart[Hero]:
    dodge: Transition[Hero] = Transition("dodging", reenter=True)
    return Chart(
        "alive",
        {
            "alive": State(
                initial="ready",
                on={
                    "roll": Transition("alive.dodging"),
                    "hit": [
                        Transition("dead", guard=when(Hero.about_to_fall), action=take_hit),
                        Transition("alive.immune", action=take_hit),
                    ],
                },
                states={
                    "ready": State(),
                    "dodging": State(after={DODGE: "ready"}, on={"roll": dodge, "*": Transition()}),
                    "immune": State(
                        enter=do(Hero.stagger),
                        after={1.2: "ready"},
                        on={
                            "hit": Transition(),
                            "roll": Transition(guard=when(Hero.outlasts_a_dodge)),
                        },
                    ),
                },
            ),
            "dead": State(enter=do(Hero.fall), after={3: "alive"}, exit=do(Hero.come_back)),
        },
    )


BLOWS = {
    "standing_attack": Blow(reach=44, low=6, high=54),
    "crouching_attack": Blow(reach=42, low=0, high=30),
}
CROUCHED_TALL = 30
DODGE = 0.4  # seconds


class Hero(Fighter):
    kind, full_health, tall = "knight", 5, 46
    hit_cue = "wound"

    def __init__(self, world: World, knight: Knight) -> None:
        super().__init__(world, knight, Vitals(self.full_health))
        self.knight = knight
        self.machine = Machine(chart(), self, max_history=HISTORY)
        world.bus.subscribe(AnimationStateChanged, self.on_animation_state_changed)

    def crown(self) -> float:
        return self.height + (CROUCHED_TALL if self.knight.crouched else self.tall)

    def ghostly(self) -> bool:
        fallen_unseen = not self.alive and self.knight.state != "death"
        return self.machine.matches("alive.immune") or fallen_unseen

    def on_animation_state_changed(self, message: AnimationStateChanged) -> None:
        if message.state == "roll":
            self.machine.send("roll")

    def on_frame_event(self, name: str) -> None:
        super().on_frame_event(name)
        if name == "hit" and self.alive and self.knight.state in BLOWS:
            self.strike(BLOWS[self.knight.state], self.world.foes)

    def move(self, dt: float) -> None:
        before = self.x
        self.knight.move(dt)
        if not self.alive:
            self.knight.position.x = before
        self.slide()
        west, east = self.world.gate.room(before)
        self.knight.position.x = min(max(self.x, west), east)

    def outlasts_a_dodge(self) -> bool:
        """Rolling must not cut a longer immunity short."""
        return any(timer.delay - timer.elapsed > DODGE for timer in self.machine.timers)

    def stagger(self) -> None:
        self._interrupt("hurt")

    def fall(self) -> None:
        self._interrupt("death")

    def come_back(self) -> None:
        self.vitals = Vitals(self.full_health)
        self.knight.reset()
        self.knight.position, self.knight.facing_left = (level.START, 0), self.knight.heading_left
        self.world.bus.post(self.world.controller.target)

    def _interrupt(self, state: str) -> None:
        if state in self.knight.character.states:  # the ten core clips are enough to play
            self.knight.interrupt(state)
