"""The lesson and the example program do what they say."""

import json
import re
import runpy
import tomllib
from itertools import groupby

import pygame
import pytest

from .packs import EXAMPLES, write


def patch(path, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    text = path.read_text()
    assert text.count(old) == 1
    write(path, text.replace(old, new))


def test_the_lesson_teaches_the_knight_to_skid(folder, run):
    lesson = (EXAMPLES.parent / "new-move.md").read_text("utf-8")
    copy, clip, state, objection, edge, script, command = re.findall(
        r"^```\w+\n(.*?)^```", lesson, re.MULTILINE | re.DOTALL
    )
    exec(copy, {})
    patch(folder / "knight.toml", clip)
    assert run("check", "knight.toml")[0] == 0
    patch(folder / "knight.toml", state)
    assert run("check", "knight.toml") == (2, "", objection)
    patch(folder / "knight.toml", edge)
    write(folder / "stop.txt", script)
    rows = map(json.loads, run(*command.split()[1:])[1].splitlines())
    starts = {name: next(ticks)["tick"] for name, ticks in groupby(rows, lambda r: r["state"])}
    assert starts == {"standing_run": 0, "skid": 10, "standing_idle": 22}


@pytest.fixture
def example():
    yield runpy.run_path(str(EXAMPLES / "own_game.py"))
    pygame.quit()


def test_the_example_game_can_be_won(example):
    screen, game = pygame.display.set_mode((800, 300)), example["Game"]()

    def hold(scancode, frames):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode))
        assert all(game.frame(screen, 1 / 30) for _ in range(frames))
        pygame.event.post(pygame.Event(pygame.KEYUP, scancode=scancode))
        return game.hero.state

    hold(pygame.KSCAN_X, 10)
    assert game.foe_health == 3
    assert hold(pygame.KSCAN_DOWN, 1) == "to_crouch"
    assert hold(pygame.KSCAN_RIGHT, 30) == "standing_run"
    for _ in range(4):
        hold(pygame.KSCAN_X, 10)
    assert (game.foe_health, game.foe.state) == (0, "death")


def test_the_example_game_quits_when_its_window_is_closed(example, monkeypatch):
    monkeypatch.setattr(
        pygame.display, "flip", lambda: pygame.event.post(pygame.Event(pygame.QUIT))
    )
    example["main"]()
    assert not pygame.display.get_init()


def test_the_manuals_combo_is_part_of_the_platformers_file():
    manual = (EXAMPLES.parent / "sprite.md").read_text("utf-8")
    shown = tomllib.loads(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    whole = tomllib.loads((EXAMPLES / "swordsman.toml").read_text("utf-8"))
    assert shown["buffer"] == whole["buffer"]
    for name in ("rise", "attack"):
        assert shown["states"][name].items() <= whole["states"][name].items()
