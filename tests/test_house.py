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
CLOSE = pygame.Event(pygame.QUIT)  # an example's window is closed after its first frame
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def imports():
    """(the part of the package that imports, the part or outside package that it imports)"""
    for file in (ROOT / "knight_demo").rglob("*.py"):
        parts = file.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                base = "." * getattr(node, "level", 0) + (getattr(node, "module", None) or "")
                base = base and resolve_name(base, ".".join(parts[:-1])) + "."
                for alias in node.names:
                    yield parts[1], (base + alias.name).removeprefix("knight_demo.").split(".")[0]


def test_imports_run_one_way():
    pairs = set(imports())
    inner = {(a, b) for a, b in pairs if b in RANK and a != b}
    assert {(a, b) for a, b in inner if RANK[a] <= RANK[b]} == {("bus", "messages")}
    for part in ("fsm", "bus", "messages", "controller"):
        assert not {(part, "pygame"), (part, "animation")} & pairs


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
