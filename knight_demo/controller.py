"""Input -> the locomotion and posture machines -> `set_target` and `trigger` on the bus."""

from typing import Literal, NamedTuple

from msgspec import Struct

from .bus import Bus
from .fsm import Chart, Machine, State
from .messages import AnimationStateChanged, SetTarget, Trigger

LOCOMOTION = Chart("idle", {"idle": State(to=["run"]), "run": State(to=["idle"])})
POSTURE = Chart(
    "standing", {"standing": State(to=["crouching"]), "crouching": State(to=["standing"])}
)

KEYS = ("left", "right", "jump", "attack", "crouch", "roll", "interact")
BUTTONS = ("idle", "run", "turn", "jump", "attack", "crouch")

HIGHLIGHTS = {
    "standing_idle": ("idle",),
    "standing_run": ("run",),
    "standing_jump": ("jump",),
    "standing_attack": ("attack",),
    "standing_turn": ("turn",),
    "crouching_idle": ("crouch",),
    "crouching_run": ("run", "crouch"),
    "crouching_attack": ("attack", "crouch"),
    "to_crouch": ("crouch",),
    "to_standing": ("crouch",),
}


class Input(NamedTuple):
    verb: str  # "press" or "release" with one of KEYS; "click" with one of BUTTONS
    name: str


class Intent(Struct):
    """What the player is asking for."""

    held: list[Literal["left", "right", "crouch"]] = []  # the latest last
    latched: list[Literal["run", "crouch"]] = []
    facing_left: bool = False


class Controller:
    def __init__(self, bus: Bus) -> None:
        self.bus = bus
        self.intent = Intent()
        self.locomotion = Machine(LOCOMOTION, max_history=4)
        self.posture = Machine(POSTURE, max_history=4)
        self.machines = {"locomotion": self.locomotion, "posture": self.posture}
        self.highlights: tuple[str, ...] = ()
        bus.subscribe(AnimationStateChanged, self.on_animation_state_changed)

    @property
    def target(self) -> SetTarget:
        """Two machines of two states each name the knight's four loops."""
        return SetTarget(f"{self.posture.state}_{self.locomotion.state}", self.intent.facing_left)

    def handle(self, given: Input) -> None:
        before, held, latched = self.target, self.intent.held, self.intent.latched
        match given:
            case (("press" | "click"), "attack"):
                self.bus.post(Trigger(f"{self.posture.state}_attack"))
            case (("press" | "click"), "jump") if self.posture.matches("standing"):
                self.bus.post(Trigger("standing_jump"))
            case ("press", "roll"):
                self.bus.post(Trigger("roll"))
            case ("press", ("left" | "right" | "crouch") as key):
                self.intent.held = [*(other for other in held if other != key), key]
            case ("release", key):
                self.intent.held = [other for other in held if other != key]
            case ("click", "turn"):
                self.intent.facing_left = not self.intent.facing_left
            case ("click", "run") if "run" not in latched:
                latched.append("run")
            case ("click", "idle") if "run" in latched:
                latched.remove("run")
            case ("click", "crouch"):
                (latched.remove if "crouch" in latched else latched.append)("crouch")
        self._steer()
        if self.target != before:
            self.bus.post(self.target)

    def on_animation_state_changed(self, message: AnimationStateChanged) -> None:
        """Buttons light for what the knight does, never for what was pressed."""
        self.highlights = HIGHLIGHTS.get(message.state, ())

    def _steer(self) -> None:
        intent = self.intent
        arrows = [key for key in intent.held if key != "crouch"]
        if arrows:  # the latest held arrow wins, also over the turn button
            intent.facing_left = arrows[-1] == "left"
        crouch = "crouch" in intent.held or "crouch" in intent.latched
        self.locomotion.set_state("run" if arrows or "run" in intent.latched else "idle")
        self.posture.set_state("crouching" if crouch else "standing")
