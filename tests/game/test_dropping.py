"""Art that is dropped on the game, and saved while it plays."""

import pygame
import pytest

from knight_demo.app import App

from ..animation.figures import MOVES, coats, figure, save, strips
from ..playing import Player, edit


@pytest.fixture
def start(tmp_path):
    yield lambda art=None: Player(App(art, tmp_path / "save.json"))
    pygame.quit()


def drop(player, *paths):
    for path in paths:
        player.post(pygame.DROPFILE, file=str(path))
    return player.wait()


def notice_saves(player):
    for _ in range(3):
        player.app.frame(0.2)


def running_coats(player):
    return coats(player.world.knight.character.clips["run"])


def test_a_dropped_folder_takes_over_in_mid_stride_with_either_set_of_moves(start, tmp_path):
    player = start()
    before = player.down("RIGHT").wait(5)
    after = drop(player, strips(tmp_path / "pack"))
    assert (after["state"], after["x"]) == ("standing_run", before["x"] + 2)
    assert running_coats(player) == list(MOVES["run"])
    assert '"run" stands in for jump' in player.app.session.notice
    player.tap("G").wait()
    assert (player.world.moves, running_coats(player)) == ("agile", list(MOVES["run"]))


def test_files_dropped_together_are_one_character_and_a_bad_drop_changes_nothing(start, tmp_path):
    player, pack = start(), strips(tmp_path)
    drop(player, pack / "Idle.png", pack / "Run.png")
    drop(player, pack / "lost.png")
    assert player.app.session.notice.startswith("Could not open: ")
    save(pack / "Run.png", [[figure(7), figure(8)]])
    notice_saves(player)
    assert running_coats(player) == [7, 8]


def test_a_save_reloads_and_a_broken_one_leaves_the_old_character_playing(start, knight_file):
    player = start(knight_file)
    edit(knight_file, "move_speed = 120", "move_speed = 240.")
    notice_saves(player)
    assert "TOML is malformed" in player.app.session.notice
    assert player.down("RIGHT").wait()["state"] == "standing_run"
    assert player.world.knight.move_speed == 120
    edit(knight_file, "240.", "240")
    notice_saves(player)
    assert (player.world.knight.move_speed, player.app.session.notice) == (
        240,
        "Character reloaded",
    )
