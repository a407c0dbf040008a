"""Play a script with no window, and describe each tick."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ..controller import BUTTONS, KEYS, Input
from ..files import LoadError, at, read_text
from ..world import World

NAMES = {"press": KEYS, "release": KEYS, "click": BUTTONS}
MAX_TICK = 100_000_000
TAIL_TICKS = 60  # played after the last input, unless a length is given

Script = Mapping[int, Sequence[Input]]


def read_script(path: Path) -> Script:
    """One input a line: TICK VERB NAME. Those of one tick keep their order."""
    script = defaultdict(list)
    with at(path):
        for number, line in enumerate(re.split(r"\r\n?|\n", read_text(path)), 1):
            if words := line.partition("#")[0].lower().split():
                with at(f"line {number}"):
                    tick, given = _parse(words)
                script[tick].append(given)
    return dict(script)


def _parse(words: list[str]) -> tuple[int, Input]:
    if len(words) != 3:
        raise LoadError(
            f'write TICK VERB NAME, such as "0 press right"; the verbs are {", ".join(NAMES)}'
        )
    tick, verb, name = words
    if not (tick.isdecimal() and len(tick) < 20 and int(tick) <= MAX_TICK):
        raise LoadError(f'"{tick[:40]}" is no tick; use a whole number from 0 to {MAX_TICK}')
    if verb not in NAMES:
        raise LoadError(f'"{verb[:40]}" is no verb; use one of {", ".join(NAMES)}')
    if name not in NAMES[verb]:
        raise LoadError(f'cannot {verb} "{name[:40]}"; use one of {", ".join(NAMES[verb])}')
    return int(tick), Input(verb, name)


def play(
    world: World,
    script: Script,
    ticks: int | None = None,
    step: Callable[[Sequence[Input]], object] | None = None,
) -> Iterator[dict[str, Any]]:
    """`step` plays one tick, in place of the world's own."""
    step = step or world.step
    if ticks is None:
        ticks = max(script, default=0) + TAIL_TICKS
    for tick in range(ticks):
        step(script.get(tick, ()))
        yield {"tick": tick, **describe(world)}


def describe(world: World) -> dict[str, Any]:
    knight, controller = world.knight, world.controller
    return {
        "state": knight.state,
        "facing": "left" if knight.facing_left else "right",
        "frame": knight.frame,
        "locomotion": controller.locomotion.state,
        "posture": controller.posture.state,
        "highlights": list(controller.highlights),
        "x": round(world.hero.x, 2),
        "y": round(world.hero.height, 2),
        "health": world.hero.vitals.health,
        "gate": world.gate.machine.state,
        "beacon": world.beacon.machine.state,
        "foes": [
            {
                "kind": f.kind,
                "state": f.machine.state,
                "x": round(f.x, 2),
                "health": f.vitals.health,
            }
            for f in world.foes
        ],
    }
