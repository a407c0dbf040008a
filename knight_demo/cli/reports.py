"""The commands that describe a character: `check` and `graph`."""

from collections.abc import Iterator
from itertools import chain, groupby, islice, permutations
from pathlib import Path

import msgspec

from ..animation import AnimationState, Character, Clip, LoadError, load_character
from ..animation.art import SHEETS
from ..animation.guessing import oddities, open_art
from ..fsm import ANY
from ..world import Cast

MAX_ROUTES = 500  # listed


def check(character: Path | None) -> None:
    art, doubts = _open(character)
    width = max(map(len, (*art.clips, *art.states)))
    for line in chain(
        (f"clip   {name:{width}}  {_clip(clip)}" for name, clip in art.clips.items()),
        (f"state  {name:{width}}  {_state(name, art)}" for name in art.states),
        (f"route  {route}" for route in _in_betweens(art)),
        (f"note   {note}" for note in chain(_settings(art), doubts, oddities(art))),
        _as_the_knight(art, character),
    ):
        print(line.rstrip())


def graph(character: Path | None) -> None:
    print(_open(character)[0].chart.to_mermaid(), end="")


def _open(path: Path | None) -> tuple[Character, list[str]]:
    """As `load_character` gives it to a game. Only what that refuses is guessed."""
    if path is None or _is_sheet(path):
        return load_character(path), []
    character, doubts = open_art(path)
    return character, [f"guessed, so check {doubt}" for doubt in doubts]


def _clip(clip: Clip) -> str:
    facts = [clip.describe_events()] if clip.events else []
    if clip.boxes:
        facts.append(f"boxes {' '.join(clip.boxes)}")
    if clip.others:
        facts.append(f"faces {' '.join(str(way.direction) for way in clip.drawn)}")
    count = f"{len(clip.frames):3} frame{'s' if clip.frames[1:] else ' '}"
    return f"{count} {clip.seconds:6.3f} s  {', '.join(facts)}"


def _state(name: str, character: Character) -> str:
    state, followers = character.states[name], character.followers(name)
    enterable = {name for name, other in character.states.items() if not other.interrupt}
    goes_anywhere = state.to is ANY or (len(enterable) > 2 and enterable <= {*followers})
    facts = {
        f"plays {state.clip.name}": True,
        "initial": name == character.initial,
        "interruptible": state.interruptible,
        "interrupt": state.interrupt,
        "action": state.action,
        f"{state.move_speed:g} px/s": state.move_speed,
        "to any state" if goes_anywhere else f"to {' '.join(followers) or 'none'}": True,
    }
    kind = "loop" if state.loop else "one-shot"
    return f"{kind:8}  {', '.join([*(fact for fact in facts if facts[fact]), *_extras(state)])}"


def _extras(state: AnimationState) -> Iterator[str]:
    for window, names in groupby(state.cancel, state.cancel.__getitem__):
        last = min(window.stop, len(state.clip.frames)) - 1
        yield f"cancel for {' '.join(names)} on frames {window.start} to {last}"
    for asked, meant in state.redirect.items():
        yield f"{asked} means {meant}"
    if state.data != {}:
        yield f"data {msgspec.json.encode(state.data).decode()}"


def _in_betweens(character: Character) -> Iterator[str]:
    """Each route from loop to loop that plays something on the way."""
    loops = [name for name, state in character.states.items() if state.loop]
    adjacent = {name: {*character.followers(name)} for name in loops}
    apart = ((a, b) for a, b in permutations(loops, 2) if b not in adjacent[a])
    for source, goal in islice(apart, MAX_ROUTES):
        if route := character.find_path(source, goal):
            marked = (f"{n} (an action)" if character.states[n].action else n for n in route[:-1])
            yield " > ".join((source, *marked, goal))
    if next(apart, None):
        yield f"and more; only {MAX_ROUTES} pairs of loops are tried"


def _settings(character: Character) -> Iterator[str]:
    if character.buffer is not None:
        yield f"a trigger waits for {character.buffer:g} s at most"
    if character.scale != 1:
        yield f"the art is drawn at a scale of {character.scale:g}"


def _as_the_knight(art: Character, path: Path | None) -> Iterator[str]:
    try:
        cast = Cast(open_art(path).character if path and _is_sheet(path) else art)
    except LoadError as error:
        yield f"valid for your own game; as the knight, {error}"
    else:
        yield from (f"knight {gap}" for gap in cast.gaps())
        yield "valid, and it can play the knight"


def _is_sheet(path: Path) -> bool:
    return path.suffix.lower() in SHEETS and not path.is_dir()
