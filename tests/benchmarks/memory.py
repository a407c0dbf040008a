"""An hour of random play through the real loop, drawn ten times a second."""

import gc
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from knight_demo.app import App
from knight_demo.world.world import TICK

from ..bots import bot
from ..playing import EVERY_INPUT, Player
from .timing import table

TICKS_A_DRAWING = 6
KEYS = ("TAB", "TAB", "F5", "F9", "R", "F1", "COMMA")


def resident_mb():
    """Surfaces live outside Python's heap, so ask the system too, where it will say."""
    status = Path("/proc/self/statm")
    return int(status.read_text("ascii").split()[1]) * 4096 / 2**20 if status.exists() else "-"


def main():
    dice, rows, wins = Random(1), [], 0
    with TemporaryDirectory() as folder:
        pygame.display.quit()
        player = Player(App(save_file=Path(folder, "save.json")))
        session = player.app.session
        for tick in range(1, 60 * 60 * 60 + 1):
            session.pending += bot(player.world, eager=True)
            if dice.random() < 0.05:
                wins += player.world.beacon.lit
                session.pending.append(dice.choice(EVERY_INPUT))
            if dice.random() < 0.002:
                player.tap(dice.choice(KEYS))
            session.paused = False
            (session.pass_time if tick % TICKS_A_DRAWING else player.app.frame)(TICK)
            if tick % (10 * 60 * 60) == 0:
                gc.collect()
                rows.append([tick // 3600, sys.getallocatedblocks(), resident_mb()])
    assert wins, "the play never got through the level"
    table("Memory in an hour of random play", ["minute", "Python blocks", "resident MB"], rows)
