import shutil
import subprocess
import sys
from pathlib import Path

import knight_demo.fsm

FOLDER = Path(knight_demo.fsm.__file__).parent


def output(program, cwd, *flags):
    command = [sys.executable, *flags, "-c", program]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=True).stdout


def test_the_folder_works_under_another_name_with_only_the_standard_library(tmp_path):
    shutil.copytree(FOLDER, tmp_path / "charts", ignore=shutil.ignore_patterns("__pycache__"))
    program = """
from charts import Chart, Machine, State
machine = Machine(Chart("a", {"a": State(after={1: "b"}), "b": State(to=["a"])}))
machine.update(1)
machine.restore(machine.snapshot())
print(machine.state, machine.find_path("a"), machine.chart.to_mermaid().split()[0])
"""
    assert output(program, tmp_path, "-S", "-E") == "b ['a'] stateDiagram-v2\n"


def test_importing_the_engine_loads_neither_pygame_nor_msgspec():
    program = "import sys, knight_demo.fsm; print({'pygame', 'msgspec'} & set(sys.modules))"
    assert output(program, FOLDER.parents[1]) == "set()\n"
