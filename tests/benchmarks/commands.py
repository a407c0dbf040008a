"""Start-up, the commands, and what single keys set off, on an input and one ten times as large."""

import json
import os
import subprocess
import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from knight_demo import cli
from knight_demo.animation import load_character
from knight_demo.app import App
from knight_demo.files import ASSETS
from knight_demo.fsm import Chart, Machine, State
from knight_demo.ui.inspector import Inspector
from knight_demo.ui.preview import Preview
from knight_demo.ui.watching import Watcher
from knight_demo.world.cast import load_cast
from knight_demo.world.session import Session
from knight_demo.world.world import TICK, World

from ..animation.figures import MOVES, figure, save
from ..bots import bot
from ..playing import EVERY_INPUT, ROOT, Player
from .timing import race, table

# Each program prints its CPU time at the first flip, interpreter start included, and stops.
STOP_AT_FLIP = """
import os, time, pygame
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), print(time.process_time(), flush=True), os._exit(0))
"""
BARE = "pygame.display.init(); pygame.display.set_mode((1280, 720)); pygame.display.flip()"


def first_frame(program, cache):
    """With compiled bytecode, as after an install."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(cache)}
    words = [sys.executable, "-c", STOP_AT_FLIP + program]
    return float(subprocess.run(words, cwd=ROOT, env=env, capture_output=True, check=True).stdout)


def start_up(small, large):
    def ours(*arguments):
        return f"from knight_demo.cli import main; main({[*map(str, arguments)]})"

    programs = {
        "import pygame, open a bare window": BARE,
        "knight-demo": ours(),
        "knight-demo --character, 10x the frames": ours("--character", large),
        "knight-demo preview": ours("preview", small),
    }
    rounds = [[first_frame(p, small.parent) for p in programs.values()] for _ in range(15)]
    best = list(map(min, *rounds))
    rows = [[name, cpu * 1e3, cpu / best[0]] for name, cpu in zip(programs, best, strict=True)]
    table("CPU to the first frame", ["program", "ms", "/ bare"], rows)


def knight_times(copies, folder):
    """Our knight, with every frame and tag of his sheet there this many times."""
    folder.mkdir()
    sheet = json.loads((ASSETS / "knight.json").read_bytes())
    count, tags = len(sheet["frames"]), sheet["meta"]["frameTags"]
    sheet["frames"] *= copies
    sheet["meta"]["frameTags"] = [
        {"name": t["name"] + "_" * n, "from": t["from"] + n * count, "to": t["to"] + n * count}
        for n in range(copies)
        for t in tags
    ]
    (folder / "knight.json").write_text(json.dumps(sheet), "utf-8")
    for name in ("knight.png", "knight.toml"):
        (folder / name).write_bytes((ASSETS / name).read_bytes())
    return folder / "knight.toml"


def quietly(*arguments):
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        assert cli.main([*map(str, arguments)]) == 0


def jobs(times, character):
    folder, dice = character.parent, Random(times)
    lines = (f"{t} {' '.join(dice.choice(EVERY_INPUT))}\n" for t in range(0, 1000 * times, 7))
    (folder / "script.txt").write_text("".join(lines), "utf-8")
    session = Session(World(load_cast(character)))
    for _ in range(200 * times):
        session.world.step(bot(session.world))
    session.save(folder / "save.json")
    count = 30 * times
    ways = ({"a": f"s{(i + 1) % count}", "b": f"s{dice.randrange(count)}"} for i in range(count))
    chart = Chart("s0", {f"s{i}": State(on=on) for i, on in enumerate(ways)})
    window = pygame.display.set_mode((1280, 720))
    preview = Preview(character)
    return {
        "trace, 1,000 ticks": partial(quietly, "trace", folder / "script.txt"),
        "trace --why, the same": partial(quietly, "trace", folder / "script.txt", "--why"),
        "check, the knight": partial(quietly, "check", character),
        "graph, the knight": partial(quietly, "graph", character),
        "preview, load and first frame": lambda: Preview(character).frame(window, 0),
        "preview, each frame": partial(preview.frame, window, TICK),
        "reload (R), the knight": partial(session.reload_character, character),
        "snapshot, 200 ticks in": lambda: session.world.snapshot(),
        "save (F5), 200 ticks in": partial(session.save, folder / "save.json"),
        "load (F9), 200 ticks in": partial(session.load, folder / "save.json"),
        "inspector, lay out and draw 30 states": lambda: Inspector(Machine(chart)).draw(
            window, (0, 0, 738, 240)
        ),
    }


def keys(ticks, character):
    """Each is pressed in a paused game, and the next frame is drawn."""
    pygame.display.quit()
    player = Player(App(character))
    for _ in range(ticks):
        player.app.session.timeline.step(bot(player.world))
    player.tap("P").wait()

    def press(*names):
        for name in names:
            player.tap(name).wait()

    return {
        "agile moves and back (G)": partial(press, "G", "G"),
        "last and next change ([ ])": partial(press, "LEFTBRACKET", "RIGHTBRACKET"),
        "step back and on (, .)": partial(press, "COMMA", "PERIOD"),
        "large graph and back (F)": partial(press, "F", "F"),
        "timeline on and off (L)": partial(press, "L", "L"),
        "boxes on and off (B)": partial(press, "B", "B"),
        "follow on and off (N)": partial(press, "N", "N"),
        "tour on and off (T)": partial(press, "T", "T"),
    }


def guessing(times, folder):
    """Thirty strips of 120x80, as in a full pack, or ten times as many."""
    pack = folder / f"pack{times}"
    moves = [*MOVES.items(), ("attack2", MOVES["attack"]), ("crouch_attack", MOVES["attack"])]
    moves += [(f"emote{n}", range(n % 7, n % 7 + 8)) for n in range(30 * times - len(moves))]
    for name, numbers in moves:
        save(pack / f"_{name}.png", [[figure(n, size=(120, 80), feet=(55, 80)) for n in numbers]])
    file = folder / f"pack{times}.toml"

    def new():
        file.unlink(missing_ok=True)
        quietly("new", pack, "-o", file)

    return {
        "new": new,
        "load_character of its file": partial(load_character, file),
        "drop on the game": partial(load_cast, pack),
        "look for saved files": partial(Watcher(pack.iterdir()).saved, 1),
    }


def main():
    with TemporaryDirectory() as folder:
        characters = {times: knight_times(times, Path(folder, str(times))) for times in (1, 10)}
        start_up(*characters.values())
        small, large = (race(jobs(*size), 5) for size in characters.items())
        few, many = (race(guessing(times, Path(folder)), 15) for times in (1, 10))
        early, late = (race(keys(180 * times, file)) for times, file in characters.items())
    load = few["load_character of its file"]
    rows = [[name, few[name] * 1e3, few[name] / load, many[name] / few[name]] for name in few]
    table("Thirty strips", ["job", "ms", "/ loading", "growth at 10x"], rows)
    growth("CPU once pygame is imported", small, large)
    growth("Two key presses and their frames, 180 ticks in", early, late)


def growth(title, small, large):
    rows = [
        [name, small[name] * 1e3, large[name] * 1e3, large[name] / small[name]] for name in small
    ]
    table(title, ["job", "ms", "ms at 10x", "growth"], rows)
