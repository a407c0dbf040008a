"""The `trace` command: a script in; rows, a save and a screenshot out."""

import os
import sys
from pathlib import Path

import msgspec
import pygame

from ..animation import LoadError
from ..files import at
from ..world.cast import load_cast
from ..world.saves import write_save
from ..world.session import Session
from ..world.world import World
from . import script as scripts
from .streams import closed_pipes


def trace(
    script: Path,
    character: Path | None,
    ticks: int | None,
    load: Path | None,
    save: Path | None,
    screenshot: Path | None,
    agile: bool,
    why: bool,
) -> None:
    inputs, cast = scripts.read_script(script), load_cast(character)
    in_use = [script, *(file for member in cast.values() for file in member.files)]
    if save:  # it may replace the save that was loaded
        _check_output(save, *in_use)
    if screenshot:
        _check_output(screenshot, *in_use, load, save)
    world = World.load(cast, load) if load else World(cast)
    rows = scripts.play(world, inputs, ticks)
    lines = (msgspec.json.format(msgspec.json.encode(row), indent=0) + b"\n" for row in rows)
    try:
        with closed_pipes():
            sys.stdout.buffer.writelines(lines)
    except BrokenPipeError:  # nobody reads on, but files that were asked for are still owed
        for _ in rows if save or screenshot else ():
            pass
    if save:
        write_save(save, world.snapshot())
    if screenshot:
        _screenshot(world, screenshot)


def _check_output(output: Path, *others: Path | None) -> None:
    """Refuse before playing, not after."""
    with at(output):
        if not (output.is_file() if output.exists() else output.parent.is_dir()):
            raise LoadError("cannot write there; name a file in a folder that exists")
        if any(path and os.path.realpath(path) == os.path.realpath(output) for path in others):
            raise LoadError("that would overwrite a file in use; choose a new name")


def _screenshot(world: World, path: Path) -> None:
    from ..ui.plan import WINDOW
    from ..ui.screen import Screen

    picture = pygame.Surface(WINDOW.size)
    Screen(Session(world)).draw(picture)
    with at(path), path.open("wb") as file:
        pygame.image.save(picture, file, "png")
