"""The `trace` command: a script in; rows, a save and a screenshot out."""

from __future__ import annotations

import os
import struct
import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import pygame

from ..files import LoadError, at, write_whole
from ..world import Session, World, is_save, load_cast, write_save
from . import script as scripts
from .streams import closed_pipes

if TYPE_CHECKING:
    from ..ui.screen import Screen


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
    in_use = [script, *cast.classic.files]
    if save:  # it may replace the save that was loaded
        _check_output(save, is_save, "a save", *in_use)
    if screenshot:
        _check_output(screenshot, _is_screenshot, "a screenshot", *in_use, load, save)
    world = World.load(cast, load) if load else World(cast, "agile" if agile else "classic")
    if agile and world.moves != "agile":
        world.recast(cast, "agile")
    screen = _watch(world) if why or screenshot else None
    rows = scripts.play(world, inputs, ticks, screen.session.timeline.step if screen else None)
    if screen and why:
        rows = (row | {"why": screen.record.why()} for row in rows)
    lines = (msgspec.json.format(msgspec.json.encode(row), indent=0) + b"\n" for row in rows)
    try:
        with closed_pipes():
            sys.stdout.buffer.writelines(lines)
    except BrokenPipeError:  # nobody reads on, but files that were asked for are still owed
        if save or screenshot:
            for _ in rows:
                pass
    if save:
        write_save(save, world.snapshot())
    if screen and screenshot:
        _screenshot(screen, screenshot)


def _check_output(
    output: Path, is_ours: Callable[[Path], bool], kind: str, *others: Path | None
) -> None:
    """Refuse before playing, not after."""
    with at(output):
        if not (output.is_file() if output.exists() else output.parent.is_dir()):
            raise LoadError("cannot write there; name a file in a folder that exists")
        if any(path and os.path.realpath(path) == os.path.realpath(output) for path in others):
            raise LoadError("that would overwrite a file in use; choose a new name")
        if output.exists() and output.stat().st_size and not is_ours(output):
            raise LoadError(f"that would overwrite a file that is not {kind}; choose a new name")


def _is_screenshot(path: Path) -> bool:
    """A PNG of the window's size, by its header."""
    from ..ui.plan import WINDOW

    with path.open("rb") as file:
        header = file.read(24)
    return header.startswith(b"\x89PNG") and header.endswith(struct.pack(">II", *WINDOW.size))


def _watch(world: World) -> Screen:
    """It records from now on, and loads no scenery or font until it draws."""
    from ..ui.screen import Screen

    return Screen(Session(world))


def _screenshot(screen: Screen, path: Path) -> None:
    from ..ui.plan import WINDOW

    picture = pygame.Surface(WINDOW.size)
    screen.draw(picture)
    png = BytesIO()
    pygame.image.save(picture, png, "png")
    write_whole(path, png.getvalue())
