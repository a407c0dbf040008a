"""A character file's `[states]`, checked against each other and against its clips."""

import sys
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace

from ..files import ASSETS, LoadError, at
from ..fsm import ANY, Anywhere, unknown
from .art import StateTable, check_frames, check_limit, read_character_file, tables
from .character import AnimationState
from .clip import Clip

KNIGHT = ASSETS / "knight.toml"
KNIGHT_CLIPS = (  # that his graph cannot do without
    *("idle", "run", "jump", "attack", "turn_around"),
    *("crouch_idle", "crouch_walk", "crouch_attack", "to_crouch", "from_crouch"),
)

Graph = Mapping[str, StateTable]


def make_states(written: dict[str, Any], clips: Mapping[str, Clip]) -> dict[str, AnimationState]:
    graph = tables("states", written, StateTable) or _default_graph(clips)
    check_limit("states", len(graph))
    check_limit("interrupts", sum(table.interrupt for table in graph.values()))
    states = {}
    for name, table in graph.items():
        with at(f"[states.{name}]"):
            states[name] = _state(name, table, graph, clips)
    return states


@cache
def knights_states() -> Graph:
    if not KNIGHT.is_file():
        raise LoadError(f"our own {KNIGHT} is missing; ship the assets folder with the program")
    with at(KNIGHT):
        return tables("states", read_character_file(KNIGHT).states, StateTable)


def _default_graph(clips: Mapping[str, Clip]) -> Graph:
    """The knight's, less what this art has no clip for; or else a loop for each clip."""
    if not clips.keys() >= set(KNIGHT_CLIPS):
        return {name: StateTable(loop=True, to="*") for name in clips}
    graph = {n: s for n, s in knights_states().items() if (s.clip or n) in clips}
    return {name: _within(graph, table) for name, table in graph.items()}


def _within(graph: Graph, table: StateTable) -> StateTable:
    """Less whatever names a state that is gone."""
    return replace(
        table,
        to=table.to if table.to == "*" else [to for to in table.to if to in graph or to == "*"],
        cancel={name: span for name, span in table.cancel.items() if name in graph},
        redirect={a: b for a, b in table.redirect.items() if a in graph and b in graph},
    )


def _state(name: str, table: StateTable, graph: Graph, clips: Mapping[str, Clip]) -> AnimationState:
    if (table.clip or name) not in clips:
        raise LoadError(unknown("clip", table.clip or name, clips))
    clip = clips[table.clip or name]
    strikes = any(drawn.frames_with("hit") for drawn in clip.drawn)
    with at("to"):
        to = _to(table.to, graph)
    with at("redirect"):
        for one_shot in (*table.redirect, *table.redirect.values()):
            if _enterable(one_shot, graph).loop:
                raise LoadError(f'"{one_shot}" is a loop, and only triggers are redirected')
    return AnimationState(
        clip,
        table.loop,
        to,
        table.move_speed,
        table.interruptible,
        table.interrupt,
        action=strikes and not table.loop if table.action is None else table.action,
        cancel=_windows(table, clip, graph),
        redirect=table.redirect,
        data=table.data,
    )


def _to(written: str | list[str], graph: Graph) -> Sequence[str] | Anywhere:
    if isinstance(written, str) and written != "*":
        raise LoadError(f'give a list, such as ["{written}"], or "*" for every state')
    names = [] if written == "*" else [name for name in written if name != "*" or name in graph]
    for name in names:
        _enterable(name, graph)
    if names == written:
        return tuple(names)
    every = [name for name, table in graph.items() if not table.interrupt]
    return ANY if len(every) == len(graph) and not names else tuple(dict.fromkeys(names + every))


def _windows(table: StateTable, clip: Clip, graph: Graph) -> dict[str, range]:
    if table.cancel and table.loop:
        raise LoadError("cancel: a loop gives way to any request as it is; take this key out")
    windows = {}
    for name, span in table.cancel.items():
        with at(f"cancel.{name}"):
            _enterable(name, graph)
            check_frames([span.first, span.last or 0], min(len(c.frames) for c in clip.drawn))
            windows[name] = range(span.first, sys.maxsize if span.last is None else span.last + 1)
            if not windows[name]:
                raise LoadError("it shuts before it opens; swap `from` and `to`")
    return windows


def _enterable(name: str, graph: Graph) -> StateTable:
    if name not in graph:
        raise LoadError(unknown("state", name, graph))
    if graph[name].interrupt:
        raise LoadError(f'only interrupt() may enter "{name}"; take it out of the list')
    return graph[name]
