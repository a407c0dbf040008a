import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Lines that end in "# wrong" must be refused, and no others.
PROGRAM = """
from enum import StrEnum
from typing import assert_type

from knight_demo.fsm import Chart, Event, Machine, State, Transition

class Hero:
    health: int

class Word(StrEnum):
    A = "a"

def heal(machine: Machine[Hero], event: Event) -> None: ...
def weak(hero: Hero, event: Event) -> bool: return hero.health < 5
def shouts(text: str, event: Event) -> bool: return text.isupper()

chart = Chart[Hero]("a", {"a": State(
    enter=lambda machine, event: assert_type(machine.context, Hero),
    on={"go": ["a", Transition("a", lambda hero, event: assert_type(hero, Hero), heal)]},
    after={1: Transition("a", weak), 1.5: "a"},
    initial="x",
    states={"x": State(exit=lambda machine, event: assert_type(machine.context, Hero))},
)})
machine = Machine(chart, Hero())
assert_type(machine.context, Hero)
machine.on_enter("a", lambda machine, event: assert_type(machine.context, Hero))
assert_type(Chart("a", {"a": State(enter=heal)}), Chart[Hero])

keyed_by_enum = {Word.A: State(enter=heal)}
Machine(Chart(Word.A, keyed_by_enum), Hero())
Machine(Chart("a", {"a": State()}))

Chart[Hero]("a", {"a": State(enter=lambda machine, event: machine.context.helth)})  # wrong
Chart[Hero]("a", {"a": State(on={"go": Transition("a", shouts)})})  # wrong
Machine(chart, "no hero")  # wrong
Machine(chart)  # wrong
machine.send(3)  # wrong
"""


@pytest.mark.skipif(not find_spec("mypy"), reason="needs mypy")
def test_a_context_type_reaches_hooks_and_guards_and_the_examples_are_well_typed(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    examples = (ROOT / "docs" / "examples" / "machines").glob("*.py")
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "--config-file=", "program.py", *examples],
        cwd=tmp_path,
        env=os.environ | {"MYPYPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    lines = enumerate(PROGRAM.splitlines(), 1)
    wrong = {f"program.py:{number}" for number, line in lines if line.endswith("# wrong")}
    refused = set(re.findall(r"^(.*): error:", checked.stdout, re.MULTILINE))
    assert refused == wrong, checked.stdout + checked.stderr
