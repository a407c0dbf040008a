"""Turn a character file, or a bare sheet export, into a checked `Character`."""

from itertools import accumulate
from math import prod
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from ..fsm import ANY, unknown
from .character import AnimationState, Character, Clip, Frame
from .files import ASSETS, LoadError, at, check_name
from .images import Album, Cell, check_limit, locate
from .schema import CharacterFile, ClipTable, StateTable, read_character_file, tables
from .sheets import PICTURES, Reel, read_sheet

KNIGHT = ASSETS / "knight.toml"
OPTIONAL_CLIPS = ("roll", "hurt", "death")  # of our knight's graph


def load_character(path: str | PathLike[str] | None = None) -> Character:
    """Load "hero.toml", a bare export "hero.json", or our knight. Raises only `LoadError`."""
    path = KNIGHT if path is None else Path(path)
    with at(path):
        if path.suffix.lower() in PICTURES or path.is_dir():
            raise LoadError("give a .toml character file, or a sheet exported as .json")
        character = _from_export(path) if path.suffix.lower() == ".json" else _from_file(path)
        if lost := character.chart.unreachable():
            raise LoadError(
                f'[states.{lost[0]}]: it can never be reached from "{character.initial}";'
                " name it in another state's `to`, or set interrupt = true"
            )
        return character


def _from_export(path: Path) -> Character:
    album = Album()
    reels = read_sheet(path, album)
    clips = _clips(CharacterFile(), reels, path.parent, album)
    states = {name: AnimationState(clips[name], reel.loop, ANY) for name, reel in reels.items()}
    return Character(clips, states, _first(states), album.files)


def _from_file(path: Path) -> Character:
    file, album, reels = read_character_file(path), Album(), {}
    if file.sheet:
        with at(file.sheet):
            reels = read_sheet(locate(path.parent, file.sheet), album)
    clips = _clips(file, reels, path.parent, album)
    graph = tables("states", file.states, StateTable) or _knights_graph(clips)
    check_limit("states", len(graph))
    check_limit("interrupts", sum(table.interrupt for table in graph.values()))
    states = {}
    for name, table in graph.items():
        with at(f"[states.{name}]"):
            states[name] = _state(name, table, graph, clips)
    if file.initial and file.initial not in states:
        raise LoadError(f"initial: {unknown('state', file.initial, states)}")
    return Character(clips, states, file.initial or _first(states), [path, *album.files])


def _clips(
    file: CharacterFile, reels: dict[str, Reel], folder: Path, album: Album
) -> dict[str, Clip]:
    made: dict[tuple[Cell, tuple[int, int] | None], Frame] = {}  # tags and ping-pongs share cells
    clips = {}
    untouched = {name: ClipTable() for name in reels}
    wanted = untouched | tables("clips", file.clips, ClipTable)
    check_limit("clips", len(wanted))
    for name, table in wanted.items():
        with at(f"[clips.{name}]"):
            cells = _cells(name, table, file, reels, folder, album)
            if table.frames:
                with at("frames"):
                    _check_frames(table.frames, len(cells))
                cells = [cells[index] for index in table.frames]
            album.count("frames in clips", len(cells))
            anchor = table.anchor or file.anchor
            new = dict.fromkeys(cell for cell in cells if (cell, anchor) not in made)
            album.count("pixels in frames", sum(prod(cell.pixels.get_size()) for cell in new))
            made |= {(cell, anchor): Frame(cell, anchor) for cell in new}
            frames = tuple(made[cell, anchor] for cell in cells)
            seconds = (1 / table.fps if table.fps else c.seconds or 1 / file.fps for c in cells)
            clips[name] = Clip(name, frames, tuple(accumulate(seconds)), _events(table, len(cells)))
    return clips


def _cells(
    name: str,
    table: ClipTable,
    file: CharacterFile,
    reels: dict[str, Reel],
    folder: Path,
    album: Album,
) -> list[Cell]:
    if table.images and table.tag:
        raise LoadError("give images or tag, not both")
    if table.images:
        cells: list[Cell] = []
        for image in [table.images] if isinstance(table.images, str) else table.images:
            for path in album.find(locate(folder, image)):
                cells += album.cut(path, table.frame_size or file.frame_size)
                check_limit("frames in clips", len(cells))
        return cells
    if not reels:
        raise LoadError('it has no art; add images = ["..."], or name a sheet at the top')
    if table.frame_size:
        raise LoadError("frame_size cuts images, and this clip comes from the sheet; take it out")
    if (tag := table.tag or name) not in reels:
        raise LoadError(f"it has no images, and the sheet has {unknown('tag', tag, reels)}")
    return reels[tag].cells


def _events(table: ClipTable, length: int) -> dict[int, tuple[str, ...]]:
    events: dict[int, list[str]] = {}
    for event, frames in table.events.items():
        with at(f"events.{event}"):
            check_name(event)
            _check_frames(frames, length)
        for frame in set(frames):
            events.setdefault(frame, []).append(event)
    return {frame: tuple(events[frame]) for frame in sorted(events)}


def _check_frames(frames: list[int], length: int) -> None:
    if frames and max(frames) >= length:
        raise LoadError(f"no frame {max(frames)}; they count from 0 to {length - 1}")


def _state(
    name: str, table: StateTable, graph: dict[str, StateTable], clips: dict[str, Clip]
) -> AnimationState:
    if (clip := table.clip or name) not in clips:
        raise LoadError(unknown("clip", clip, clips))
    for target in table.to:
        if target not in graph:
            raise LoadError(f"to: {unknown('state', target, graph)}")
        if graph[target].interrupt:
            raise LoadError(f'to: only interrupt() may enter "{target}"; take it out of the list')
    return AnimationState(
        clips[clip],
        table.loop,
        tuple(table.to),
        table.move_speed,
        table.interruptible,
        table.interrupt,
    )


def _knights_graph(clips: dict[str, Clip]) -> dict[str, StateTable]:
    """Our knight's states, less the optional ones that this art has no clip for."""
    graph = tables("states", read_character_file(KNIGHT).states, StateTable)
    graph = {n: s for n, s in graph.items() if s.clip in clips or s.clip not in OPTIONAL_CLIPS}
    if missing := [str(state.clip) for state in graph.values() if state.clip not in clips]:
        raise LoadError(
            "with no [states] it takes the knight's, which need these clips too:"
            f" {', '.join(missing)}; add them under [clips], or write your own [states]"
        )
    return {n: replace(s, to=[t for t in s.to if t in graph]) for n, s in graph.items()}


def _first(states: dict[str, AnimationState]) -> str:
    """The first looping state, or failing that the first."""
    return min(states, key=lambda name: (states[name].interrupt, not states[name].loop))
