"""Turn a character file, or a bare sheet, into a checked `Character`."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from ..files import LoadError, at
from ..fsm import ANY, unknown
from .art import PICTURES, ArtCache, CharacterFile, locate, read_character_file, read_sheet
from .character import AnimationState, Character
from .clip_tables import ClipMaker
from .state_tables import KNIGHT, make_states


def load_character(path: str | PathLike[str] | None = None) -> Character:
    """Load "hero.toml", a bare export "hero.json", or our knight. Raises only `LoadError`."""
    path = KNIGHT if path is None else Path(path)
    with at(path):
        if path.suffix.lower() in PICTURES or path.is_dir():
            raise LoadError("give a .toml character file, or a sheet exported as .json")
        character = _from_sheet(path) if path.suffix.lower() == ".json" else _from_file(path)
        if lost := character.chart.unreachable():
            raise LoadError(
                f'[states.{lost[0]}]: it can never be reached from "{character.initial}";'
                " name it in another state's `to`, or set interrupt = true"
            )
        return character


def _from_sheet(path: Path) -> Character:
    art = ArtCache()
    tags = read_sheet(path, art)
    clips = ClipMaker(CharacterFile(), tags, path.parent, art).clips()
    states = {name: AnimationState(clips[name], tag.loop, ANY) for name, tag in tags.items()}
    return Character(clips, states, _first(states), art.files)


def _from_file(path: Path) -> Character:
    file, art, tags = read_character_file(path), ArtCache(), {}
    if file.sheet:
        with at(file.sheet):
            tags = read_sheet(locate(path.parent, file.sheet), art)
    clips = ClipMaker(file, tags, path.parent, art).clips()
    states = make_states(file.states, clips)
    if file.initial and file.initial not in states:
        raise LoadError(f"initial: {unknown('state', file.initial, states)}")
    initial = file.initial or _first(states)
    files = [path, *art.files]
    return Character(clips, states, initial, files, file.buffer, file.scale, bool(file.states))


def _first(states: Mapping[str, AnimationState]) -> str:
    """The first looping state, or failing that the first."""
    return min(states, key=lambda name: (states[name].interrupt, not states[name].loop))
