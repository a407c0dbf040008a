"""The whole picture, fitted to a surface of any size, and what lies under a point of it."""

import pygame
from pygame import Rect, Surface, Vector2

from ..world import level
from ..world.session import Session
from ..world.world import TICK, World
from . import buttons, help, hud
from .panel import Panel, Subject, subjects, tab
from .pen import Pen, Point
from .stage import Stage
from .theme import INK, STAGE, WINDOW

Spot = str | int | None  # a button's name, or the number of a machine to inspect


class Screen:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.inspected = 0
        self.hovered: Spot = None
        self.pressed: Spot = None
        self.helping = False
        self.panel = Panel(session.world, self.inspected)
        self._stage = Stage()
        self._tick = session.world.tick
        self._fit(WINDOW.size)

    def toggle_help(self) -> None:
        self.helping = not self.helping

    def inspect(self, subject: Subject) -> None:
        self.inspected = [s for _, s in subjects(self.session.world)].index(subject)

    def inspect_next(self) -> None:
        self.inspected = (self.inspected + 1) % len(subjects(self.session.world))

    def spot(self, position: Point) -> Spot:
        """What a click at this pixel of the window would hit."""
        world, point = (
            self.session.world,
            (Vector2(position) - self._view.topleft) / self._pen.scale,
        )
        if point.x < 0 or point.y < 0 or not WINDOW.collidepoint(point):
            return None
        indices = {id(subject): index for index, (_, subject) in enumerate(subjects(world))}
        places: list[tuple[Spot, Rect]] = [*buttons.PLACES.items()]
        places += [(index, tab(index)) for index in indices.values()]
        for actor in [] if self.helping else hud.actors(world):
            spot = "gate" if actor.subject is world.gate.machine else indices[id(actor.subject)]
            places.append((spot, actor.body.clip(STAGE)))
        return next((spot for spot, place in places if place.collidepoint(point)), None)

    def draw(self, window: Surface, muted: bool = False) -> None:
        world = self.session.world
        if window.get_size() != self._size:
            self._fit(window.get_size())
        if self._view.size != self._size:
            window.fill(INK)
        pen = self._pen
        pen.surface = window.subsurface(self._view)  # a resize can swap the window's pixels
        self._draw_stage(world)
        if self.helping:
            help.paint(pen)
        else:
            hud.paint(pen, self.session, subjects(world)[self.inspected][1], muted)
        self._follow(world)
        self.panel.paint(pen, self.hovered, self.pressed)

    def _fit(self, size: tuple[int, int]) -> None:
        scale = min(size[0] / WINDOW.w, size[1] / WINDOW.h)
        self._size, self._pen = size, Pen(Surface((0, 0)), scale)
        self._view = self._pen.pixels(WINDOW).move_to(center=Rect((0, 0), size).center)
        self._view.clamp_ip((0, 0), size)
        self._zoomed = Surface(self._pen.pixels(Rect((0, 0), Vector2(level.VIEW) * hud.ZOOM)).size)

    def _draw_stage(self, world: World) -> None:
        canvas, size = self._stage.draw(world), self._zoomed.get_size()
        if size[0] < canvas.get_width() * hud.ZOOM and size[1] % canvas.get_height():
            # Small pixels of uneven width would show, so enlarge evenly and shrink smoothly.
            pygame.transform.smoothscale(pygame.transform.scale_by(canvas, 3), size, self._zoomed)
        else:
            pygame.transform.scale(canvas, size, self._zoomed)
        self._pen.surface.blit(self._zoomed, (0, 0))

    def _follow(self, world: World) -> None:
        """Loading, rewinding and playing again all bring new machines to watch."""
        if not self.panel.shows(world, self.inspected):
            self.panel.close()
            self.panel = Panel(world, self.inspected)
        self.panel.update(max(world.tick - self._tick, 0) * TICK)
        self._tick = world.tick
