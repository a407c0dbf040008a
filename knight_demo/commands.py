"""What each command does. Those with no window leave the drawing code unimported."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
import pygame

from . import trace as tracing
from .animation import Character, LoadError, load_character
from .files import at
from .fsm import ANY
from .world.cast import check_playable, load_cast
from .world.saves import write_save
from .world.session import Session
from .world.world import World


def play(character: Path | None = None) -> None:
    from .app import App

    App(character).run()


def preview(character: Path | None) -> None:
    from .ui.preview import run

    run(character)


def check(character: Path | None) -> None:
    _write("\n".join(_report(load_character(character))) + "\n")


def graph(character: Path | None) -> None:
    _write(load_character(character).chart.to_mermaid())


def trace(
    script: Path,
    character: Path | None,
    ticks: int | None,
    load: Path | None,
    save: Path | None,
    screenshot: Path | None,
) -> None:
    inputs, cast = tracing.read_script(script), load_cast(character)
    in_use = [script, *(file for member in cast.values() for file in member.files)]
    if save:  # it may replace the save that was loaded
        _check_output(save, *in_use)
    if screenshot:
        _check_output(screenshot, *in_use, load, save)
    world = World.load(cast, load) if load else World(cast)
    rows = tracing.play(world, inputs, ticks)
    lines = (msgspec.json.format(msgspec.json.encode(row), indent=0) + b"\n" for row in rows)
    try:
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
    from .ui.screen import Screen
    from .ui.theme import WINDOW

    picture = pygame.Surface(WINDOW.size)
    Screen(Session(world)).draw(picture)
    with at(path), path.open("wb") as file:
        pygame.image.save(picture, file, "png")


def _report(character: Character) -> Iterator[str]:
    width = max(map(len, (*character.clips, *character.states)))
    for name, clip in character.clips.items():
        length = (
            f"{len(clip.frames):3} frame{'s' if clip.frames[1:] else ' '} {clip.seconds:6.3f} s"
        )
        yield f"clip   {name:{width}}  {length}  {clip.describe_events()}".rstrip()
    for name, state in character.states.items():
        facts = [
            f"plays {state.clip.name}",
            "initial" * (name == character.initial),
            "interruptible" * state.interruptible,
            "interrupt" * state.interrupt,
            f"{state.move_speed:g} px/s" * bool(state.move_speed),
            "to any state" if state.to is ANY else f"to {' '.join(state.to) or 'none'}",
        ]
        kind = "loop" if state.loop else "one-shot"
        yield f"state  {name:{width}}  {kind:8}  {', '.join(filter(None, facts))}"
    try:
        check_playable(character)
        yield "valid, and it can play the knight"
    except LoadError as error:
        yield f"valid for your own game; as the knight, {error}"


def _write(text: str) -> None:
    """Names are any text, whatever the terminal's locale."""
    sys.stdout.buffer.write(text.encode())
