"""Where the states of the game's charts are drawn. A chart that is not here lays itself out."""

import re
from functools import lru_cache
from typing import Any

from ..fsm import Chart
from .inspector import Positions

CLASSIC = {
    "standing_jump": (0, 0),
    "standing_attack": (0, 0.333),
    "standing_turn": (0, 0.667),
    "roll": (0, 1),
    "standing_idle": (0.27, 0.14),
    "standing_run": (0.27, 0.62),
    "to_crouch": (0.525, 0.14),
    "to_standing": (0.525, 0.62),
    "crouching_idle": (0.78, 0.14),
    "crouching_run": (0.78, 0.62),
    "crouching_attack": (1, 0.38),
    "victory": (0.3, 1),
    "hurt": (0.533, 1),
    "crouching_hurt": (0.767, 1),
    "death": (1, 1),
}
# The air along the top, and the combo down the side.
AGILE = {
    "standing_jump": (0, 0),
    "air_attack": (0.25, 0),
    "falling": (0.5, 0),
    "landing": (0.75, 0),
    "victory": (1, 0),
    "standing_attack": (0, 0.25),
    "second_swing": (0, 0.5),
    "third_swing": (0, 0.75),
    "standing_turn": (0, 1),
    "standing_idle": (0.28, 0.32),
    "standing_run": (0.28, 0.68),
    "to_crouch": (0.53, 0.32),
    "to_standing": (0.53, 0.68),
    "crouching_idle": (0.78, 0.32),
    "crouching_run": (0.78, 0.68),
    "crouching_attack": (1, 0.5),
    "roll": (0.25, 1),
    "hurt": (0.5, 1),
    "crouching_hurt": (0.75, 1),
    "death": (1, 1),
}
SPARE = ((0.4, 0.38), (1, 0))  # for a character that adds a state or two to the classic ones
PAIR = {"idle": (0, 0.5), "run": (1, 0.5), "standing": (0, 0.5), "crouching": (1, 0.5)}

BY_KIND: dict[str, Positions] = {
    "health": {
        "alive.ready": (0.03, 0.52),
        "alive.dodging": (0.4, 0.2),
        "alive.immune": (0.4, 0.88),
        "dead.falling": (0.96, 0.2),
        "dead.fading": (0.96, 0.88),
    },
    "coward": {
        "idle": (0.28, 0),
        "attacking": (0.62, 0),
        "swinging": (1, 0),
        "winded": (0.81, 0.52),
        "resting": (0, 0.52),
        "fleeing": (0.37, 0.52),
        "cowering": (0.16, 1),
        "dead": (0.62, 1),
    },
    "hound": {
        "idle": (0, 0.05),
        "patrol": (0, 0.95),
        "chase": (0.37, 0.5),
        "attack": (0.68, 0.05),
        "pant": (0.68, 0.95),
        "dead": (1, 0.95),
    },
    "sentry": {
        "on_duty.patrol": (0.03, 0.2),
        "on_duty.alert": (0.1, 0.9),
        "on_duty.combat.chase": (0.36, 0.3),
        "on_duty.combat.attack": (0.66, 0.3),
        "on_duty.combat.recover": (0.51, 0.84),
        "stunned": (1, 0.1),
        "dead": (1, 0.95),
    },
    "sentry stance": {"unwary": (0.5, 0), "braced": (0.2, 0.75), "open": (0.8, 0.75)},
    "locomotion": {"idle": (0.25, 0.5), "run": (0.75, 0.5)},
    "posture": {"standing": (0.25, 0.5), "crouching": (0.75, 0.5)},
    "tour": {
        "touring.route": (0.03, 0.2),
        "touring.slowly": (0.03, 0.88),
        "touring.refusal": (0.27, 0.54),
        "touring.waiting": (0.48, 0.2),
        "touring.rewind": (0.48, 0.88),
        "touring.poke": (0.74, 0.88),
        "touring.agile": (0.74, 0.54),
        "touring.farewell": (0.74, 0.2),
        "over": (1, 0.54),
    },
}


@lru_cache(1)  # asked on every frame
def positions(name: str, chart: Chart[Any]) -> Positions | None:
    if name != "knight":
        return BY_KIND.get(re.sub(r" \d+", "", name))
    added = [state for state in chart.nodes if state not in CLASSIC]
    if added and all(state in AGILE for state in added):
        return AGILE
    return CLASSIC | dict(zip(added, SPARE, strict=False))
