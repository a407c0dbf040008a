import re
import runpy
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples" / "machines"
OUTPUT = {
    "enum_names": ["straight to attack: False", "now PATROL", "now CHASE", "now ATTACK"],
    "state_classes": [
        "standing",
        *(f"height {height}" for height in (0.25, 0.375, 0.375, 0.25, 0.0)),
        "thud",
        "standing",
    ],
    "from_a_file": ["unreachable: []", "creep at speed 10", "lunge at speed 90", "rest at speed 0"],
    "nested": [
        "move: grounded.walk",
        "  dust",
        "jump: airborne.rising",
        "after 0.25s: airborne.falling",
        "land: grounded.walk",
    ],
    "parallel": [
        "fire: still + aimed_shot",
        "run: running + aimed_shot",
        "fire: running + hip_shot",
        "stop: still + ready",
    ],
}


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.stem)
def test_an_example_prints_what_it_should(path, capsys):
    runpy.run_path(str(path), run_name="__main__")
    assert capsys.readouterr().out.splitlines() == OUTPUT[path.stem]


def test_no_example_has_gone_missing():
    assert {path.stem for path in EXAMPLES.glob("*.py")} == set(OUTPUT)


def test_the_lessons_diagram_is_what_its_chart_writes():
    lesson, names = (EXAMPLES.parents[1] / "lesson.md").read_text("utf-8"), {"__name__": __name__}
    exec("".join(re.findall(r"```python\n(.*?)```", lesson, re.DOTALL)), names)
    assert f"```mermaid\n{names['chart'].to_mermaid()}```" in lesson
