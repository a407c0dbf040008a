"""The art program, and what it makes."""

import subprocess
import sys
import wave

import numpy as np
import pytest
from PIL import Image

from knight_demo.animation import ASSETS

from .playing import ROOT

EXAMPLES = ROOT / "docs" / "examples" / "art"


def test_the_committed_art_is_what_the_program_makes(tmp_path):
    subprocess.run([sys.executable, "-m", "assets.source", tmp_path], cwd=ROOT, check=True)
    for made, kept in ((tmp_path, ASSETS), (tmp_path / "examples", EXAMPLES)):
        assert art(made) == art(kept)
        for name in art(kept):
            assert content(made / name) == content(kept / name), name


def art(folder):
    return sorted(file.name for file in folder.iterdir() if file.suffix not in ("", ".toml"))


def content(file):
    if file.suffix == ".png":  # compression may differ from one zlib to another
        with Image.open(file) as image:
            return image.size, image.convert("RGBA").tobytes()
    return file.read_bytes()


@pytest.mark.parametrize(
    ("state", "clip"), [("standing_run", "run"), ("crouching_run", "crouch_walk")]
)
def test_a_planted_foot_moves_back_as_fast_as_the_knight_goes(cast, state, clip):
    knight = cast.classic
    frames = knight.clips[clip].frames
    stride = round(knight.states[state].move_speed * knight.clips[clip].seconds / len(frames))

    def toes(frame):
        image, box = frame.look()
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
