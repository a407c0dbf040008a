"""Rules about the project itself: its imports, its art and its docs."""

import ast
import re
import shlex
import subprocess
import sys
import wave
from importlib.util import resolve_name

import numpy as np
import pygame
import pytest
from PIL import Image

from knight_demo.animation.files import ASSETS
from knight_demo.cli import main

from .playing import ROOT

LAYERS = [
    {"fsm"},
    {"animation", "bus", "messages"},
    {"controller", "knight"},
    {"world"},
    {"ui", "trace"},
    {"app"},
    {"commands", "arguments"},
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


# The art


def test_the_committed_art_is_what_the_program_makes(tmp_path):
    subprocess.run([sys.executable, "-m", "assets.source", tmp_path], cwd=ROOT, check=True)
    committed = sorted(file.name for file in ASSETS.iterdir() if file.suffix != ".toml")
    assert sorted(file.name for file in tmp_path.iterdir()) == committed
    for name in committed:
        assert content(tmp_path / name) == content(ASSETS / name), name


def content(file):
    if file.suffix == ".png":  # compression may differ from one zlib to another
        with Image.open(file) as image:
            return image.size, image.convert("RGBA").tobytes()
    return file.read_bytes()


@pytest.mark.parametrize(
    ("state", "clip"), [("standing_run", "run"), ("crouching_run", "crouch_walk")]
)
def test_a_planted_foot_moves_back_as_fast_as_the_knight_goes(cast, state, clip):
    knight = cast["knight"]
    frames = knight.clips[clip].frames
    stride = round(knight.states[state].move_speed * knight.clips[clip].seconds / len(frames))

    def toes(frame):
        image, box = frame[1]
        row = [
            x + box.x for x in range(box.w) if box.bottom == 0 and image.get_at((x, box.h - 1)).a
        ]
        return {x for x in row if x + 1 not in row}

    pairs = [(toes(a), toes(b)) for a, b in zip(frames, (*frames[1:], frames[0]), strict=True)]
    planted = [
        any(abs(x - stride - y) <= 1 for x in before for y in after)
        for before, after in pairs
        if before and after
    ]
    assert sum(planted) >= 4
    assert planted.count(False) <= 2  # the weight passes from foot to foot twice a cycle


def test_sounds_are_short_and_quiet():
    files = list(ASSETS.glob("*.wav"))
    assert len(files) > 5
    for file in files:
        with wave.open(str(file)) as sound:
            samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2")
            assert len(samples) / sound.getframerate() < 2
        assert 0.02 < np.abs(samples).max() / 2**15 < 0.35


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


def test_the_readmes_recording_is_animated_and_small():
    file = ROOT / "docs" / "knight.gif"
    with Image.open(file) as recording:
        assert recording.n_frames > 50
    assert file.stat().st_size < 2_000_000
