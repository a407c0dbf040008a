"""Hand over from one knight to another, with other art or other moves, in mid-stride."""

from contextlib import suppress
from typing import Any

from ..animation import Character
from ..bus import Bus
from ..fsm import ChartError
from ..knight import Knight
from ..messages import Trigger
from .cast import ATTACKS

JUMP = "standing_jump"
PRESSES = (*ATTACKS, JUMP, "roll")  # all that the controller triggers


def take_over(old: Knight, character: Character) -> Knight:
    """If the new one lacks the state that is playing, he jumps on, or stands where he is."""
    new = Knight(character, Bus(), old.position.x)  # nobody hears him get into place
    new.position = old.position
    new.facing_left, new.heading_left = old.facing_left, old.heading_left
    saved = old.snapshot() | {"waiting": None}
    if old.airborne and (old.state == JUMP or old.state not in character.states):
        saved |= _same_point_of_a_jump(old, new)
    with suppress(ChartError):
        new.restore(saved)

    old.leave_bus()
    new.join_bus(old.bus)
    # To hear of the same roll again would renew its dodge.
    if new.state_message() != old.state_message():
        new.bus.post(new.state_message())
    if old.waiting and (press := old.roles[old.waiting].stands_for or old.waiting) in PRESSES:
        new.bus.post(Trigger(press))  # the new graph decides what becomes of it
    return new


def _same_point_of_a_jump(old: Knight, new: Knight) -> dict[str, Any]:
    """The new jump is as high as the old, but may be quicker or slower."""
    falling = min(old.velocity / old.launch_speed, 1)  # from -1 at take-off to 1 at landing
    return {
        "machine": old.machine.snapshot(with_context=False) | {"state": JUMP},
        "time": new.character.states[JUMP].clip.seconds * (1 + falling) / 2,
        "velocity": falling * new.launch_speed,
    }
