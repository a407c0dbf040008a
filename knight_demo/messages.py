"""All that the controller and the knight say to each other."""

from msgspec import Struct


class SetTarget(Struct, frozen=True, tag="set_target"):
    """To the knight: settle in this looping state, facing this way."""

    state: str
    facing_left: bool


class Trigger(Struct, frozen=True, tag="trigger"):
    """To the knight: play this one-shot."""

    state: str


class AnimationDone(Struct, frozen=True, tag="animation_done"):
    """From the knight: this one-shot has ended."""

    state: str


class AnimationStateChanged(Struct, frozen=True, tag="animation_state_changed", omit_defaults=True):
    """From the knight: he has entered this state."""

    state: str
    stands_for: str | None = None  # for a state that the controller does not know, one that it does


Message = SetTarget | Trigger | AnimationDone | AnimationStateChanged
