"""Guess a character file for some art."""

import re
from collections.abc import Sequence
from pathlib import Path

from pygame import Surface

from ...files import at
from ..art import ArtCache, parse_character_file
from ..directions import ANGLES
from ..loading import make_clips
from .cutting import Cutter, relative
from .draft import Draft, Keys, some
from .gathering import gather, root_of
from .grid import backdrop
from .measuring import measure
from .naming import Piece
from .words import GAITS, MEANINGS, is_known, loops, meanings, move_of, split

SHARED_KEYS = {  # that go to the top when every clip has the same
    "frame_size": "the smallest cell that cuts no drawing",
    "directions": "from which way each line of the grid looks",
    "directions_in": "the left and the right are columns",
}
INTERRUPTS: dict[str, Keys] = {"hurt": {"interrupt": True, "to": "*"}, "death": {"interrupt": True}}
MAX_LABEL = 80  # characters


def guess(paths: Sequence[Path], folder: Path) -> Draft:
    """For these files and folders, as a file that will lie in `folder`. Raises `LoadError`."""
    given, folder = paths[0], folder.resolve()
    paths = [
        path.resolve() if path.is_dir() else path.parent.resolve() / path.name for path in paths
    ]
    choice, sheet_file, picture, art = gather(paths)
    draft = Draft(art=art or ArtCache())
    # Of two copies of a clip the first is kept, and single frames need no cutting.
    pieces = sorted(
        choice.pieces, key=lambda p: (_rank(move_of(p.label)), len(p.files) == 1, len(p.place))
    )
    if choice.rivals:
        cure = "change the tags" if sheet_file else "give only its folder or files"
        draft.remarks.append(
            f"Took {choice.name or 'the plain one'}, and left {some(choice.rivals)};"
            f" for one of those, {cure}"
        )
    if choice.strays:
        draft.remarks.append(
            f'Left out {some(choice.strays)}, for lack of "{choice.name}" in the name'
        )
    with at(given):
        if sheet_file and picture:
            draft.set("sheet", relative(sheet_file, folder), "its tags and names become clips")
            _find_backdrop(draft, [picture])
        else:
            for piece in pieces:  # spelt as loading will spell them, so that each is read once
                piece.files = [folder / relative(file, folder) for file in piece.files]
            first = [piece for piece in pieces[:2] if move_of(piece.label)] or pieces[:1]
            _find_backdrop(draft, [draft.art.image(piece.files[0]) for piece in first])
            pieces = Cutter(draft, folder).cut(pieces)
        _add_clips(draft, pieces, root_of(paths).name)
        _share_keys(draft)
        clips = make_clips(parse_character_file(draft.text()), folder, draft.art)
        measure(draft, {name: clips[name] for name in draft.clips})
    repeating = {piece.keys["tag"] for piece in pieces if piece.once}
    for name, keys in draft.clips.items():
        once = keys.get("tag") in repeating and name not in ("idle", *GAITS)
        draft.states[name] = _state(name, once, first=not draft.states)
    return draft


def _rank(move: str | None) -> int:
    return [*MEANINGS, move].index(move)


def _find_backdrop(draft: Draft, pictures: Sequence[Surface]) -> None:
    backdrops = [backdrop(picture) for picture in pictures]
    if colour := next(filter(None, backdrops), None):
        draft.set("colour_key", colour, "the colour around the drawings")
        if len({*backdrops}) > 1:
            draft.doubts.append("colour_key, since only some images have that backdrop")
    draft.art = draft.art.afresh(colour)


def _add_clips(draft: Draft, pieces: Sequence[Piece], folder_name: str) -> None:
    takes: dict[str, dict[str | None, Keys]] = {}
    for piece in pieces:
        label = "_".join(piece.label or split(piece.title) or split(folder_name))[:MAX_LABEL]
        takes.setdefault(label or "clip", {}).setdefault(piece.direction, piece.keys)
    names = {label: move for move, label in meanings(takes).items()}
    if len(takes) == 1 and not names:
        names = dict.fromkeys(takes, "walk")
        draft.doubts.append(
            'the only clip, taken for a "walk"; if it is not, rename it or part it with frames'
        )
    for label in sorted(takes, key=lambda label: _rank(names.get(label))):
        taken = {label, label.replace("_", "")} & {*names.values()}
        name = names.get(label) or (f"other_{label}" if taken else label)
        draft.clips[name] = _table(takes[label])
    if numbered := [name for name in draft.clips if re.fullmatch(r"(walk|run)_\d", name)]:
        draft.doubts.append(
            f"{some(numbered)}; if the numbers are directions, write them as walk.up = {{ ... }}"
        )
    lacking = [move for move in ("idle", "attack") if move not in draft.clips]
    if lacking and (unknown := [name for name in draft.clips if not is_known(name)]):
        draft.doubts.append(f'{some(unknown)}; if one is the "{lacking[0]}", rename it')
    gaits = [draft.clips[name] for name in ("walk", "run") if name in draft.clips]
    gait = max(gaits, key=lambda keys: len(keys.keys() & ANGLES), default=None)
    if gait and "idle" not in draft.clips:
        draft.remarks.append("There is no idle, so it stands on the first frame of its step")
        copied = {
            key: {**value} if isinstance(value, dict) else value for key, value in gait.items()
        }
        draft.clips = {"idle": copied | {"frames": [0]}} | draft.clips
    if not gait:
        needed = 'a "run"' if "idle" in draft.clips else 'an "idle" and a "run"'
        draft.doubts.append(f"the clips' names; to play the courtyard it needs {needed}")


def _table(ways: dict[str | None, Keys]) -> Keys:
    """Beside art for a named direction, that with none looks right, or else to the front."""
    if ways.keys() == {None}:
        return {**ways[None]}
    plain = "down" if "right" in ways else "right"
    return {way or plain: {**keys} for way, keys in ways.items() if way or plain not in ways}


def _share_keys(draft: Draft) -> None:
    tables = [keys for clip in draft.clips.values() for keys in (clip, *clip.values())]
    tables = [keys for keys in tables if isinstance(keys, dict) and "images" in keys]
    for key, reason in SHARED_KEYS.items():
        values = [keys.get(key) for keys in tables]
        if values and values[0] and all(value == values[0] for value in values):
            draft.set(key, values[0], reason)
            for keys in tables:
                del keys[key]


def _state(name: str, once: bool, first: bool) -> Keys:
    if name in INTERRUPTS and not first:
        return INTERRUPTS[name]
    return {"loop": True, "to": "*"} if first or (loops(name) and not once) else {"to": "*"}
