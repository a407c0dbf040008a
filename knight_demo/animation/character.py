"""A loaded character: frames, clips and a graph of states, shared by any number of sprites."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec import Struct

from ..fsm import ANY, INSTANT, Chart, Event, Machine, State, Transition
from ..fsm.states import Anywhere
from .images import Cell

if TYPE_CHECKING:
    from .animator import Animator


class Frame(dict[int, tuple[pygame.Surface, pygame.Rect]]):
    """`frame[scale]` is a trimmed image and its box around the anchor. A negative scale mirrors.

    Each look is made when it is first wanted, and kept.
    """

    def __init__(self, cell: Cell, anchor: tuple[int, int] | None) -> None:
        self._cell, self._anchor = cell, anchor or (cell.size[0] // 2, cell.size[1])

    def look(self, mirrored: bool = False) -> tuple[pygame.Surface, pygame.Rect]:
        """The image and its box at the art's own size."""
        return self[-1 if mirrored else 1]

    def __missing__(self, scale: int) -> tuple[pygame.Surface, pygame.Rect]:
        if scale == 1:
            image, box = self._cell.trimmed()
            look = image, box.move(-self._anchor[0], -self._anchor[1])
        elif scale < 0:
            image, box = self[-scale]
            look = pygame.transform.flip(image, True, False), box.move(-box.right - box.left, 0)
        else:
            image, box = self[1]
            box = pygame.Rect([scale * measure for measure in box])
            look = pygame.transform.scale(image, box.size), box
        self[scale] = look
        return look


class Clip(Struct, frozen=True):
    name: str
    frames: tuple[Frame, ...]
    ends: tuple[float, ...]  # seconds from the clip's start to the end of each frame
    events: Mapping[int, tuple[str, ...]]  # by frame

    @property
    def seconds(self) -> float:
        return self.ends[-1]

    def frame_at(self, seconds: float) -> int:
        """The frame that shows so long after the start; from the end on, the last."""
        return min(
            bisect_right(self.ends, seconds, key=lambda end: end - INSTANT), len(self.ends) - 1
        )

    def describe_events(self) -> str:
        return ", ".join(f"{name} on {i}" for i, names in self.events.items() for name in names)


class AnimationState(Struct, frozen=True):
    clip: Clip
    loop: bool
    to: Sequence[str] | Anywhere
    move_speed: float = 0
    interruptible: bool = False
    interrupt: bool = False

    @property
    def holds(self) -> bool:
        """A one-shot that leads nowhere keeps its last frame until it is interrupted."""
        return not (self.loop or self.to)


class Character:
    def __init__(
        self,
        clips: Mapping[str, Clip],
        states: Mapping[str, AnimationState],
        initial: str,
        files: Sequence[Path],
    ) -> None:
        self.clips, self.states, self.initial = clips, states, initial
        self.files = files  # that it was loaded from
        self._sources: dict[str, dict[str, None]] = {}

    @cached_property
    def chart(self) -> Chart[Animator]:
        """`to` edges are the routes. An interrupt is an event, so no route passes through it."""
        interrupts: dict[str, Transition[Animator]] = {
            name: Transition(name, reenter=True) for name, s in self.states.items() if s.interrupt
        }
        return Chart(
            self.initial,
            {n: State(to=s.to, on=interrupts, enter=_play, data=s) for n, s in self.states.items()},
        )

    @cached_property
    def events(self) -> frozenset[str]:
        """The name of every frame event."""
        clips = (*self.clips.values(), *(state.clip for state in self.states.values()))
        tables = {id(clip): clip.events for clip in clips}.values()  # states may share a clip
        return frozenset(name for table in tables for names in table.values() for name in names)

    @cached_property
    def resting(self) -> str | None:
        """A new sprite's target: the initial state, or the nearest loop that it leads to."""
        near = _spread(self.initial, self._edges)
        return next((name for name in near if self.states[name].loop), None)

    def leads(self, source: str, goal: str) -> bool:
        """Whether `to` edges lead from one state to another."""
        if goal not in self._sources:
            self._sources[goal] = _spread(goal, self._edges_back)
        return source in self._sources[goal]

    @cached_property
    def _edges(self) -> dict[str, Iterable[str]]:
        return {name: self.states if s.to is ANY else s.to for name, s in self.states.items()}

    @cached_property
    def _edges_back(self) -> dict[str, list[str]]:
        back: dict[str, list[str]] = {name: [] for name in self.states}
        for source, targets in self._edges.items():
            for target in targets:
                back[target].append(source)
        return back


def _spread(start: str, edges: Mapping[str, Iterable[str]]) -> dict[str, None]:
    """Every state that the edges lead to, nearest first."""
    found, queue = {start: None}, [start]
    for name in queue:  # it grows as we go
        if len(found) < len(edges):
            new = dict.fromkeys(other for other in edges[name] if other not in found)
            found |= new
            queue += new
    return found


def _play(machine: Machine[Animator], _: Event) -> None:
    machine.context._play(machine.data)
