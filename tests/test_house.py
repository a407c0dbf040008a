"""Rules about the project itself: its imports and its docs."""

import ast
import re
import shlex
from importlib.util import resolve_name

import pygame
import pytest
from PIL import Image

from knight_demo.cli import main

from .playing import ROOT

LAYERS = [
    {"fsm"},
    {"files"},
    {"animation", "bus", "messages"},
    {"controller", "knight"},
    {"world"},
    {"ui"},
    {"app"},
    {"cli"},
    {"__main__"},
]
RANK = {name: rank for rank, layer in enumerate(LAYERS) for name in layer}
FOLDERS = ["fsm", "files", "world", "ui.inspector"]
FOLDERS += ["animation", "animation.art", "animation.guessing"]
CLOSE = pygame.Event(pygame.QUIT)  # an example's window is closed after its first frame
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def imports():
    """(the module that imports, the dotted name that it imports), both less "knight_demo."."""
    for file in (ROOT / "knight_demo").rglob("*.py"):
        parts = file.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                base = "." * getattr(node, "level", 0) + (getattr(node, "module", None) or "")
                base = base and resolve_name(base, ".".join(parts[:-1])) + "."
                for alias in node.names:
                    yield ".".join(parts[1:]), (base + alias.name).removeprefix("knight_demo.")


IMPORTS = set(imports())
PARTS = {(a.split(".")[0], b.split(".")[0]) for a, b in IMPORTS}


def test_imports_run_one_way():
    inner = {(a, b) for a, b in PARTS if b in RANK and a != b}
    assert {(a, b) for a, b in inner if RANK[a] <= RANK[b]} == {("bus", "messages")}
    for part in ("fsm", "bus", "messages", "controller"):
        assert not {(part, "pygame"), (part, "animation")} & PARTS


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_is_used_through_its_init(folder):
    used = {b for a, b in IMPORTS if b.startswith(f"{folder}.") and not a.startswith(f"{folder}.")}
    assert used
    assert {name for name in used if name.rpartition(".")[0] not in FOLDERS} == set()


def test_the_debugger_knows_nothing_of_our_game():
    ours = {b for a, b in IMPORTS if a.startswith("ui.inspector.") and b.split(".")[0] in RANK}
    assert {name.split(".")[0] for name in ours if "inspector." not in name} == {"fsm", "animation"}


def test_no_actor_reaches_back_into_the_world():
    users = {a for a, b in IMPORTS if b.startswith("world.world.")}
    assert users == {"world.__init__", "world.session", "world.timeline"}


# The docs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere_and_its_examples_run(page, tmp_path, monkeypatch, capfd):
    text = page.read_text("utf-8")
    for link in re.findall(r"\]\((?!https?:)([\w./-]*\w)[)#]", text):
        assert (page.parent / link).exists(), link
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    for _, body in blocks:
        if named := re.match(r"# (\S+\.(?:toml|txt))\n", body):
            (tmp_path / named[1]).write_text(body, "utf-8")
    namespace = {"__name__": "__main__"}
    for language, body in blocks:
        if language == "python":
            monkeypatch.setattr(pygame.display, "flip", lambda: pygame.event.post(CLOSE))
            exec(compile(body, page.name, "exec"), namespace)
        for line in re.findall(r"^knight-demo (trace \S+\.txt [^#|\n]*)", body, re.MULTILINE):
            assert main(shlex.split(line)) == 0, capfd.readouterr().err
    pygame.quit()


def test_the_readmes_recording_is_animated_and_small():
    file = ROOT / "docs" / "knight.gif"
    with Image.open(file) as recording:
        assert recording.n_frames > 50
    assert file.stat().st_size < 2_000_000
