"""The commands that describe a character: `check` and `graph`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from ..animation import Character, LoadError, load_character
from ..fsm import ANY
from ..world.cast import check_playable


def check(character: Path | None) -> None:
    _write("\n".join(_report(load_character(character))) + "\n")


def graph(character: Path | None) -> None:
    _write(load_character(character).chart.to_mermaid())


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
