"""The lesson "Add a foe", carried out word for word on a copy of the package."""

import json
import re
import shutil
from itertools import groupby

from ..playing import ROOT, command, edit


def test_a_new_foe_is_one_file_and_one_line_and_old_saves_still_load(tmp_path):
    lesson = (ROOT / "docs" / "new-foe.md").read_text("utf-8")
    source, diff, script, line = re.findall(r"(?ms)^```\w+\n(.*?)^```", lesson)
    for folder in ("knight_demo", "assets/knight_demo"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "knight_demo/world/brute.py").write_text(source, "utf-8")
    context, added = (text[1:] for text in diff.splitlines(keepends=True))
    edit(tmp_path / "knight_demo/world/posts.py", context, context + added)
    (tmp_path / "brute.txt").write_text(script, "utf-8")

    def foes(*more):
        done = command(*line.split()[3:], *more, cwd=tmp_path)
        assert done.stderr == ""
        return [json.loads(row)["foes"] for row in done.stdout.splitlines()]

    states = [state for state, _ in groupby(row[0]["state"] for row in foes())]
    assert states == ["dozing", "swinging", "tired", "dead"]
    loaded = foes("--ticks", 1, "--load", ROOT / "tests" / "fixtures" / "save-format-1.json")
    assert [foe["health"] for foe in loaded[0]] == [2, 0, 0, 9, 5, 10]
