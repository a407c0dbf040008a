"""From names alone: which art is one character's, and which move and direction each piece shows."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, pairwise, takewhile
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ..art import shared_start
from .draft import Keys
from .words import GAITS, MOVE_STARTS, SPELLINGS, Words, direction_in, is_direction, move_of, split

HEROES = {"player", "hero"}  # of several characters in a pack, the likeliest
# Effects and showcases, which may be named after the moves that they go with.
EXTRAS = {"dust", "particles", "effects", "fx", "vfx", "all", "preview", "previews"}


class Piece(Struct, eq=False):
    """An image, a run of numbered images, or a tag or a run of frames in a sheet."""

    place: tuple[str, ...]  # its folders and its name, less any frame number
    files: Sequence[Path] = ()
    keys: Keys = {}  # that choose it from the sheet
    label: Words = ()  # the move, once the character's name and the direction are taken out
    direction: str | None = None
    once: bool = False  # a tag with a count of repeats

    @property
    def title(self) -> str:
        return "/".join(self.place).strip(" /_-(")


class Choice(Struct):
    pieces: list[Piece]  # labelled
    merit: tuple[int, ...]  # starts with 2 if it has both an idle and a gait
    name: str
    rivals: list[str]
    strays: list[str] = []  # titles that are neither his nor a rival's


def choose(pieces: Sequence[Piece]) -> Choice:
    """A pack may hold several characters or colours. Take the one that has the most moves."""
    upright = _is_upright(pieces)
    everyones = _in_every_name(pieces)
    parts = {piece: _parts(piece, upright, everyones) for piece in pieces}
    words = {piece: tuple(chain(*parts[piece])) for piece in pieces}
    owned: dict[Words, list[Piece]] = defaultdict(list)
    for piece in pieces:
        if (owner := _before_move(words[piece])) != words[piece]:
            owned[owner].append(_labelled(piece, parts[piece], len(owner), upright))
    merits = {owner: _merit(owner, owned[owner]) for owner in owned}
    best = max(merits, key=merits.__getitem__, default=())
    merit = merits.get(best, (0,))
    if not merit[0]:  # a stray "attack" says nothing about who is who
        best = _before_move(shared_start(words.values()))
    rivals = {o for o in merits if o != best and merits[o][0] == merit[0] > 0}
    mine, strays = [], []
    for piece, name in words.items():
        if any(name[:n] in rivals for n in range(len(best) + 1, len(name))):
            continue
        if name[: len(best)] != best:
            if _before_move(name) not in rivals:
                strays.append(piece.title)
        elif not (merit[0] and EXTRAS & {*_before_move(name[len(best) :])}):
            mine.append(_labelled(piece, parts[piece], len(best), upright))
    others = [" ".join(owner) for owner in merits if owner in rivals and owner]
    return Choice(mine, merit, " ".join(best), others, strays)


def _is_upright(pieces: Sequence[Piece]) -> bool:
    """Whether "up" and "down" are views, as opposed to parts of names such as "jump up"."""
    ways, moves = defaultdict(set), set()
    for piece in pieces:
        words = tuple(chain(*map(split, piece.place)))
        plain = tuple(word for word in words if not is_direction(word, upright=True))
        move = move_of(plain[len(_before_move(plain)) :][:1])
        moves.add(move)
        ways[move].add(direction_in(words, upright=True))
    telling = ("idle", *GAITS) if moves & {*GAITS} else ("idle", None)
    return any(ways[move] >= {"up", "down"} for move in telling)


def _in_every_name(pieces: Sequence[Piece]) -> set[str]:
    """Such as the "hero" of run/hero_1 and hero_idle, which tells no piece from another."""
    names = [split(piece.place[-1]) for piece in pieces]
    numbered = {word for name in names for word, after in pairwise(name) if after.isdigit()}
    shared = set.intersection(*map(set, names)) - MOVE_STARTS - numbered  # but p1 is not p2
    return {word for word in shared if pieces[1:] and not word.isdigit()}


def _parts(piece: Piece, upright: bool, less: set[str]) -> list[Words]:
    """The words of each name in its path, less these, directions and the 02 of "02_run".

    A second number in front, as in "06_2_attack", is the move's own.
    """
    parts = []
    for name in piece.place:
        words = tuple(w for w in split(name) if not (w in less or is_direction(w, upright)))
        start = _before_move(words)
        parts.append(words[len(start) :] + start[1:] if all(map(str.isdigit, start)) else words)
    return parts


def _before_move(words: Words) -> Words:
    return tuple(takewhile(lambda word: word not in MOVE_STARTS, words))


def _labelled(piece: Piece, parts: list[Words], skipped: int, upright: bool) -> Piece:
    """Its label is the first name in its path that has a move in it, or else the last name."""
    rest = []
    for words in parts:
        rest.append(words[skipped:])
        skipped = max(skipped - len(words), 0)
    names = [words for words in rest if not all(map(str.isdigit, words))]
    label = next((words for words in names if MOVE_STARTS & {*words}), names[-1] if names else ())
    if names and "".join(label + names[-1]) in SPELLINGS:  # crouch/walk.png
        label += names[-1]
    direction = direction_in(chain(*map(split, piece.place)), upright)
    return replace(piece, label=label or (("walk",) if direction else ()), direction=direction)


def _merit(owner: Words, pieces: list[Piece]) -> tuple[int, ...]:
    moves = {move_of(piece.label) for piece in pieces} - {None}
    basics = ("idle" in moves) + bool(moves & {*GAITS})
    pngs = all(file.suffix.lower() == ".png" for piece in pieces for file in piece.files)
    return basics, bool(HEROES & {*owner}), len(moves), pngs
