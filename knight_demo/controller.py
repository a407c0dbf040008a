"""Input -> the locomotion and posture machines -> `set_target` and `trigger` on the bus."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from msgspec import Struct, to_builtins

from .bus import Bus
from .files import convert
from .fsm import Chart, Event, Machine, State, Transition
from .messages import AnimationStateChanged, Message, SetTarget, Trigger

KEYS = ("left", "right", "jump", "attack", "crouch", "roll", "interact", "moves")
BUTTONS = ("idle", "run", "turn", "jump", "attack", "crouch")

# The buttons that light in each of the knight's states.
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


def run_chain(inputs: Iterable[Input], controller: Controller, bus: Bus) -> list[Message]:
    """One tick of the chain: input -> controller -> bus -> knight. Gives all that was said."""
    for given in inputs:
        controller.handle(given)  # its machines post `set_target` and `trigger`
    return bus.drain()  # the knight hears them, and his replies come back


def arrows_let_go(controller: Controller, _: Event) -> bool:
    return not controller.intent.arrows and "run" not in controller.intent.latched


def crouch_let_go(controller: Controller, _: Event) -> bool:
    return "crouch" not in controller.intent.held and "crouch" not in controller.intent.latched


def trigger(state: str) -> Transition[Controller]:
    """Stay in this state, and ask the knight for a one-shot."""
    return Transition(action=lambda machine, _: machine.context.bus.post(Trigger(state)))


LOCOMOTION: Chart[Controller] = Chart(
    "idle",
    {
        "idle": State(on={"move": "run"}),
        "run": State(on={"move": Transition(), "stop": Transition("idle", guard=arrows_let_go)}),
    },
)
POSTURE: Chart[Controller] = Chart(
    "standing",
    {
        "standing": State(
            on={
                "crouch": "crouching",
                "jump": trigger("standing_jump"),
                "attack": trigger("standing_attack"),
                "roll": trigger("roll"),
            }
        ),
        "crouching": State(
            on={
                "stand": Transition("standing", guard=crouch_let_go),
                "attack": trigger("crouching_attack"),
                "roll": trigger("roll"),
            }
        ),
    },
)


class Intent(Struct):
    """What the player's hands are doing. The guards read it."""

    held: list[Literal["left", "right", "crouch"]] = []  # the latest last
    latched: list[Literal["run", "crouch"]] = []  # buttons that stay down after a click
    facing_left: bool = False

    @property
    def arrows(self) -> list[str]:
        return [key for key in self.held if key != "crouch"]

    def note(self, given: Input) -> None:
        match given:
            case ("press", ("left" | "right" | "crouch") as key):
                self.held = [other for other in self.held if other != key]
                self.held.append(key)
            case ("release", key):
                self.held = [other for other in self.held if other != key]
            case ("click", "turn"):
                self.facing_left = not self.facing_left
            case ("click", ("run" | "crouch") as button) if button not in self.latched:
                self.latched.append(button)
            case ("click", "crouch"):
                self.latched.remove("crouch")
            case ("click", "idle") if "run" in self.latched:
                self.latched.remove("run")
        if self.arrows:  # the latest held arrow wins, also over the turn button
            self.facing_left = self.arrows[-1] == "left"


class ControllerSave(Struct):
    intent: Intent
    locomotion: dict[str, Any]
    posture: dict[str, Any]


class Controller:
    def __init__(self, bus: Bus) -> None:
        self.bus = bus
        self.intent = Intent()
        self.locomotion = Machine(LOCOMOTION, self, max_history=4)
        self.posture = Machine(POSTURE, self, max_history=4)
        self.machines = {"locomotion": self.locomotion, "posture": self.posture}
        self.highlights: tuple[str, ...] = ()
        self._posted = self.target
        for machine in self.machines.values():
            machine.on_transition(lambda *_: self.post_target())
        bus.subscribe(AnimationStateChanged, self.on_animation_state_changed)

    @property
    def target(self) -> SetTarget:
        """Two machines of two states each name the knight's four loops."""
        return SetTarget(f"{self.posture.state}_{self.locomotion.state}", self.intent.facing_left)

    def handle(self, given: Input) -> None:
        """Each input is an event for one of the machines."""
        self.intent.note(given)
        match given:
            case ("press", "left" | "right") | ("click", "run"):
                self.locomotion.send("move")
            case ("release", "left" | "right") | ("click", "idle"):
                self.locomotion.send("stop")
            case ("click", "crouch") if "crouch" not in self.intent.latched:
                self.posture.send("stand")
            case ("release", "crouch"):
                self.posture.send("stand")
            case ("press" | "click", ("crouch" | "jump" | "attack" | "roll") as event):
                self.posture.send(event)
        if self.intent.facing_left != self._posted.facing_left:  # a turn is no transition
            self.post_target()

    def post_target(self) -> None:
        self._posted = self.target
        self.bus.post(self._posted)

    def on_animation_state_changed(self, message: AnimationStateChanged) -> None:
        """Buttons light for what the knight does, never for what was pressed."""
        self.highlights = HIGHLIGHTS.get(message.stands_for or message.state, ())

    def snapshot(self) -> Any:
        locomotion = self.locomotion.snapshot(with_context=False)
        posture = self.posture.snapshot(with_context=False)
        return to_builtins(ControllerSave(self.intent, locomotion, posture))

    def restore(self, snapshot: Any) -> None:
        saved = convert(snapshot, ControllerSave)
        self.intent = saved.intent
        self.locomotion.restore(saved.locomotion, with_context=False)
        self.posture.restore(saved.posture, with_context=False)
        self._posted = self.target
