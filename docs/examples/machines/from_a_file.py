"""A machine that a designer edits: states, edges and numbers all come from `slime.toml`."""

import tomllib
from pathlib import Path
from typing import Any

from knight_demo.fsm import Chart, Machine, State


def state(table: dict[str, Any]) -> State[None]:
    after = {table["seconds"]: table["then"]} if "seconds" in table else {}
    return State(to=table.get("to", []), after=after, data=table)


file = tomllib.loads(Path(__file__).with_name("slime.toml").read_text(encoding="utf-8"))
chart = Chart(file["initial"], {name: state(table) for name, table in file["states"].items()})
print("unreachable:", chart.unreachable())

slime = Machine(chart)
slime.on_transition(lambda source, target, event: print(target, "at speed", slime.data["speed"]))
slime.set_state("creep")
slime.set_state("lunge")
slime.update(0.25)
