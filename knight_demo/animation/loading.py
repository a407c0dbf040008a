"""Turn a character file, or a bare sheet, into a checked `Character`."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from ..files import LoadError, at
from ..fsm import ANY, unknown
from .art import (
    SHEETS,
    STILLS,
    ArtCache,
    CharacterFile,
    Sheet,
    parse_character_file,
    read_character_file,
    read_sheet,
)
from .character import AnimationState, Character
from .clip import Clip
from .clip_tables import ClipMaker
from .sprite import MAX_ENLARGED_SIDE
from .state_tables import KNIGHT, make_states


def load_character(path: str | PathLike[str] | None = None) -> Character:
    """Load "hero.toml", a bare sheet such as "hero.aseprite", or our knight.

    Raises only `LoadError`.
    """
    path = KNIGHT if path is None else Path(path)
    with at(path):
        if _is_sheet(path):
            return _from_sheet(path)
        file = read_character_file(path)
        return from_file(file, path.parent, ArtCache(file.colour_key), [path])


def load_clips(path: str | PathLike[str]) -> Character:
    """The same with a loop for each clip, whatever is wrong with the file's states."""
    path = Path(path)
    with at(path):
        if _is_sheet(path):
            return _from_sheet(path)
        file = read_character_file(path)
        art = ArtCache(file.colour_key)
        clips = make_clips(file, path.parent, art)
        states = {name: AnimationState(clip, True, ANY) for name, clip in clips.items()}
        return Character(clips, states, _first(states), [path, *art.files], scale=file.scale)


def parse_character(text: str, folder: str | PathLike[str] = ".") -> Character:
    """Load the text of a character file, as if it lay in this folder."""
    with at(folder):
        file = parse_character_file(text)
        return from_file(file, Path(folder), ArtCache(file.colour_key), [])


def _is_sheet(path: Path) -> bool:
    if path.suffix.lower() in STILLS or path.is_dir():
        raise LoadError("give a character file or a sheet; `knight-demo new` writes one for it")
    return path.suffix.lower() in SHEETS


def _from_sheet(path: Path) -> Character:
    art = ArtCache()
    sheet = read_sheet(path, art)
    clips = ClipMaker(CharacterFile(), sheet, path.parent, art).clips()
    states = {name: AnimationState(clips[name], tag.loop, ANY) for name, tag in sheet.tags.items()}
    return Character(clips, states, _first(states), art.files)


def from_file(file: CharacterFile, folder: Path, art: ArtCache, own: list[Path]) -> Character:
    clips = make_clips(file, folder, art)
    written_first = {name: clips[name] for name in (*file.clips, *clips)}  # to start in one
    states = make_states(file.states, written_first)
    if file.initial and file.initial not in states:
        raise LoadError(f"initial: {unknown('state', file.initial, states)}")
    initial = file.initial or _first(states)
    character = Character(
        clips, states, initial, own + art.files, file.buffer, file.scale, bool(file.states)
    )
    if file.scale > 1 and file.scale * character.largest_side > MAX_ENLARGED_SIDE:
        raise LoadError(f"scale: a frame would be over {MAX_ENLARGED_SIDE:,} pixels wide; lower it")
    if lost := character.chart.unreachable():
        raise LoadError(
            f'[states.{lost[0]}]: it can never be reached from "{initial}";'
            " name it in another state's `to`, or set interrupt = true"
        )
    return character


def make_clips(file: CharacterFile, folder: Path, art: ArtCache) -> dict[str, Clip]:
    sheet = Sheet()
    if file.sheet:
        with at("sheet"):
            path = art.folders.locate(folder, file.sheet)
        with at(file.sheet):
            sheet = read_sheet(path, art)
    return ClipMaker(file, sheet, folder, art).clips()


def _first(states: Mapping[str, AnimationState]) -> str:
    """The first looping state, or failing that the first."""
    return min(states, key=lambda name: (states[name].interrupt, not states[name].loop))
