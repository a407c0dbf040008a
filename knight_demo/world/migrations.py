"""Saves of format 1, brought up to format 2."""

from typing import Any

from msgspec import Struct

from ..animation import Character
from ..files import LoadError
from ..knight import JUMP_HEIGHT, KNOCKED_DOWN, roles_of
from . import level
from .camera import left_edge

POSTS = ("coward", "hound", "sentry", "hound 2", "sentry 2")  # it listed the foes in this order

Data = dict[str, Any]


class SaveFormat1(Struct):
    tick: int
    hit_stop: int
    intent: Data
    machines: dict[str, Data]
    knight: Data
    foes: list[Data]
    log: list[Any]
    cues: list[Any]


def from_format_1(old: SaveFormat1, knight: Character) -> Data:
    try:
        return _upgraded(old, knight)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise LoadError(f"damaged save: {error!r}") from None


def _upgraded(old: SaveFormat1, knight: Character) -> Data:
    machines, x = old.machines, old.knight["sprite"]["position"][0]
    controller = {name: machines[name] for name in ("locomotion", "posture")}
    return {
        "version": 2,
        "tick": old.tick,
        "hit_stop": old.hit_stop,
        "moves": "classic",
        "progress": {
            "checkpoint": level.CHECKPOINT if x > level.GATE else level.START,
            "finished": old.tick if machines["beacon"]["state"] == "lit" else None,
            "wounds": max(5 - old.knight["vitals"]["health"], 0),
        },
        "parts": {
            "controller": controller | {"intent": old.intent},
            "knight": _knight(old.knight, old.intent, knight),
            "gate": {"machine": machines["gate"]},
            "beacon": {"machine": machines["beacon"]},
            "camera": {"lead": 0.0, "left": left_edge(int(x))},
        },
        "foes": {post: _foe(post, foe) for post, foe in zip(POSTS, old.foes, strict=True)},
        "log": old.log,
        "cues": old.cues,
    }


def _knight(saved: Data, intent: Data, character: Character) -> Data:
    """His posture was read from his history, and his height from his clip."""
    sprite, machine, roles = saved["sprite"], saved["machine"], roles_of(character)
    state = sprite["machine"]["state"]
    visited = [*(source for source, _, _ in sprite["machine"]["history"]), state]
    postures = [roles[name].posture for name in visited if name in roles and roles[name].posture]
    sprite["posture"] = postures[-1] if postures else "standing"
    sprite["heading_left"] = intent["facing_left"]
    sprite["velocity"] = KNOCKED_DOWN if sprite["position"][1] < 0 else 0
    if state == "standing_jump":
        seconds = character.states[state].clip.seconds
        sprite["velocity"] = 4 * JUMP_HEIGHT / seconds * (2 * sprite["time"] / seconds - 1)
    if machine["state"] == "dead":
        falling = state == "death" and not sprite["finished"]
        machine["state"] = "dead.falling" if falling else "dead.fading"
        machine["timers"] = {machine["state"]: machine["timers"]["dead"]}
    return saved


def _foe(post: str, saved: Data) -> Data:
    """A chart learned only on its next tick that a swing had ended, and the coward's never did."""
    machine, sprite = saved["machine"], saved["sprite"]
    swinging = "attack" in (sprite["machine"]["state"], sprite["waiting"])
    if machine["state"] == "attacking" and swinging:
        machine["state"] = "swinging"
    if machine["state"].endswith("attack") and not swinging:
        machine["state"] = machine["state"].removesuffix("attack") + "chase"
    if post.startswith("hound") and machine["state"] == "idle":
        machine["delays"] = {"idle": [1.5]}
    if post.startswith("sentry"):
        stance = "braced" if saved["vitals"].pop("braced") else "unwary"
        saved["stance"] = {"state": stance, "timers": {}, "remembered": {}, "history": []}
    return saved
