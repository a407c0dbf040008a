"""The knight as a fighter. His health is a machine that runs beside his animation."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from pygame import Rect

from ..animation import Character
from ..bus import Bus
from ..fsm import Chart, State, Transition
from ..knight import Knight
from ..messages import AnimationDone, AnimationStateChanged
from . import level
from .actor import Milestone, View
from .fighter import GIRTH, Fighter, Vitals, take_hit
from .hooks import check, do
from .switching import take_over

DODGE, IMMUNITY, FADE = 0.4, 1.2, 2.2  # seconds
ELBOW_ROOM = 26  # pixels: the nearest that he can walk to a foe

# For art with no boxes: pixels behind and ahead of his feet, and the lowest and highest above them.
BODIES = {"standing": (GIRTH, GIRTH, 0, 46), "crouching": (GIRTH, GIRTH, 0, 30)}
BLOWS = {"standing": (0, 44, 6, 54), "crouching": (0, 42, 0, 30)}


@cache
def chart() -> Chart[Hero]:
    alive: State[Hero] = State(
        initial="ready",
        on={
            "roll": Transition("alive.dodging"),
            "hit": [
                Transition("dead", guard=check(Hero.about_to_fall), action=take_hit),
                Transition("alive.immune", action=take_hit),
            ],
        },
        states={
            "ready": State(),
            "dodging": State(
                after={DODGE: "ready"},
                on={"roll": Transition("dodging", reenter=True), "*": Transition()},
            ),
            "immune": State(
                enter=do(Hero.stagger),
                after={IMMUNITY: "ready"},
                on={"hit": Transition(), "roll": Transition(guard=check(Hero.outlasts_a_dodge))},
            ),
        },
    )
    dead: State[Hero] = State(
        initial="falling",
        enter=do(Hero.fall),
        states={
            # The timer is for art that has no clip to end.
            "falling": State(on={"animation_done": "fading"}, after={1.5: "fading"}),
            "fading": State(after={FADE: Transition("alive", action=do(Hero.wake))}),
        },
    )
    return Chart("alive", {"alive": alive, "dead": dead})


class Hero(Fighter):
    kind, full_health = "knight", 5
    knock_back, hit_cue = 16, "wound"

    def __init__(self, character: Character, bus: Bus, view: View) -> None:
        self.knight = Knight(character, bus, level.START)
        super().__init__(chart(), view, self.knight)
        bus.subscribe(AnimationStateChanged, self.on_animation_state_changed)
        bus.subscribe(AnimationDone, self.on_animation_done)

    @property
    def dodging(self) -> bool:
        return self.machine.matches("alive.dodging")

    @property
    def flickering(self) -> bool:
        fallen_unseen = not self.alive and self.knight.state != "death"
        return self.machine.matches("alive.immune") or fallen_unseen

    @property
    def faded(self) -> float:
        """From 0 to 1."""
        return self.timer_progress() if self.machine.matches("dead.fading") else 0.0

    def body(self) -> Rect:
        return self.box("hurt") or self.usual_box(*BODIES[self.knight.posture])

    def blow(self) -> Rect | None:
        if "hit" not in self.knight.playing.clip.events.get(self.knight.frame, ()):
            return None
        return self.box("hit") or self.usual_box(*BLOWS[self.knight.posture])

    # What he hears

    def on_animation_state_changed(self, message: AnimationStateChanged) -> None:
        if (message.stands_for or message.state) == "roll":
            self.machine.send("roll")

    def on_animation_done(self, message: AnimationDone) -> None:
        if message.state == "death":
            self.machine.send("animation_done")

    def on_frame_event(self, name: str) -> None:
        if name != "land" or not self.height:  # his body knows better than his clip
            super().on_frame_event(name)

    # Moving

    def update(self, dt: float) -> None:
        was_aloft = self.height > 0
        super().update(dt)
        if was_aloft and not self.height:
            self.cue("land", self.x)

    def move(self, dt: float, west: float, east: float, foes: Iterable[Fighter]) -> None:
        """Between these walls. A foe bars the way, unless he rolls by or jumps over."""
        before = self.x
        if self.alive:
            self.knight.move(dt)
        if self.x != before and any(self._runs_into(foe, before) for foe in foes):
            self.knight.position.x = before
        self.slide()
        self.knight.position.x = min(max(self.x, west), east)

    def _runs_into(self, foe: Fighter, before: float) -> bool:
        gap = abs(foe.x - self.x)
        if gap >= ELBOW_ROOM or gap >= abs(foe.x - before):  # he may always walk away
            return False
        return foe.alive and self.knight.role.motion != "dash" and self.height < -foe.body().top

    # His chart's guards and hooks

    def outlasts_a_dodge(self) -> bool:
        """Rolling must not cut a longer immunity short."""
        return any(timer.delay - timer.elapsed > DODGE for timer in self.machine.timers)

    def stagger(self) -> None:
        self.pose(f"{self.knight.posture}_hurt", "hurt")

    def fall(self) -> None:
        self.pose("death")

    def celebrate(self) -> None:
        if self.alive:
            self.pose("victory")

    def wake(self) -> None:
        self.happenings.append(Milestone.KNIGHT_IS_BACK)

    def pose(self, *states: str) -> None:
        """Cut to the first of these that he has. The ten core clips are enough to play."""
        graph = self.knight.character.states
        if found := [name for name in states if name in graph and graph[name].interrupt]:
            self.knight.interrupt(found[0])

    # Starting afresh

    def come_back(self, x: float) -> None:
        self.vitals = Vitals(self.full_health)
        knight = self.knight
        knight.position, knight.velocity = (x, 0), 0.0
        knight.facing_left = knight.heading_left
        knight.reset()
        self.cue("back", x)

    def change_into(self, character: Character) -> None:
        """Other art, or other moves."""
        self.knight = take_over(self.knight, character)
        self.use_sprite(self.knight)
        if not self.alive and self.knight.state != "death":  # the old art had no such clip
            self.fall()
