"""An hour of random play through the real loop, and an hour of a `Debugger` in another game."""

import gc
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from knight_demo.app import App
from knight_demo.fsm import Machine
from knight_demo.ui.inspector import Debugger
from knight_demo.world import TICK

from ..bots import bot
from ..playing import EVERY_INPUT, Player
from .debugger import GUARD
from .timing import table

HOUR, TICKS_A_DRAWING = 60 * 60 * 60, 6
HEADER = ["minute", "Python blocks", "resident MB"]
KEYS = ("TAB", "TAB", "F5", "F9", "R", "F1", "COMMA", "LEFTBRACKET", "F", "B", "L", "N")


def resident_mb():
    """Surfaces live outside Python's heap, so ask the system too, where it will say."""
    status = Path("/proc/self/statm")
    return int(status.read_text("ascii").split()[1]) * 4096 / 2**20 if status.exists() else "-"


def in_use(tick):
    gc.collect()
    return [tick // 3600, sys.getallocatedblocks(), resident_mb()]


def debugger():
    """Thirty machines, of which one is replaced each second. It is drawn once a second."""
    watcher, machines, rows = Debugger(), {}, []
    watcher.visible, window = True, pygame.Surface((640, 360))
    for tick in range(1, HOUR + 1):
        if tick % 60 == 0:
            machines[f"foe {tick}"] = machine = Machine(GUARD, Random(tick))
            watcher.watch(f"foe {tick}", machine)
            if len(machines) > 30:
                watcher.unwatch(oldest := next(iter(machines)))
                del machines[oldest]
            watcher.draw(window)
        dt = watcher.update(TICK)
        for machine in machines.values():
            machine.update(dt)
        if tick % (HOUR // 6) == 0:
            rows.append(in_use(tick))
    table("Memory in an hour of a Debugger", HEADER, rows)


def game():
    dice, rows, wins = Random(1), [], 0
    with TemporaryDirectory() as folder:
        pygame.display.quit()
        player = Player(App(save_file=Path(folder, "save.json")))
        session = player.app.session
        for tick in range(1, HOUR + 1):
            session.pending += bot(player.world, eager=True)
            if dice.random() < 0.05:
                wins += player.world.beacon.lit
                session.pending.append(dice.choice(EVERY_INPUT))
            if dice.random() < 0.002:
                player.tap(dice.choice(KEYS))
            session.paused = False
            (session.pass_time if tick % TICKS_A_DRAWING else player.app.frame)(TICK)
            if tick % (HOUR // 6) == 0:
                rows.append(in_use(tick))
    assert wins, "the play never got through the level"
    table("Memory in an hour of random play", HEADER, rows)


def main():
    game()
    debugger()
