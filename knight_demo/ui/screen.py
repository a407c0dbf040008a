"""The whole picture, fitted to a surface of any size, and what lies under a point of it."""

from math import ceil

import pygame
from pygame import Rect, Surface, Vector2

from ..world.session import Session
from ..world.world import World
from . import buttons, help, hud
from .inspector import INK, Pen, Point, Subject
from .panel import Panel, subjects, tab
from .plan import STAGE, WINDOW, scale_to_fit
from .stage import Stage

Spot = str | int | None  # a button's name, "gate", or the number of a machine to inspect


class Screen:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.inspected = 0
        self.hovered: Spot = None
        self.pressed: Spot = None
        self.helping = False
        self.panel = Panel(session.world)
        self._stage = Stage()
        self._fit(WINDOW.size)

    def toggle_help(self) -> None:
        self.helping = not self.helping

    def inspect(self, subject: Subject) -> None:
        self.inspected = [s for _, s in subjects(self.session.world)].index(subject)

    def inspect_next(self) -> None:
        self.inspected = (self.inspected + 1) % len(subjects(self.session.world))

    def spot(self, position: Point) -> Spot:
        """What a click at this pixel of the window would hit."""
        world = self.session.world
        point = (Vector2(position) - self._view.topleft) / self._pen.scale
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
        width, height = self._size
        shown = self._pen.pixels(STAGE).move(self._view.topleft)
        for bar in (
            (0, 0, shown.left, height),
            (shown.right, 0, width, height),
            (0, 0, width, shown.top),
            (0, self._view.bottom, width, height),
        ):
            window.fill(INK, bar)
        pen = self._pen
        pen.surface = window.subsurface(self._view)  # a resize can swap the window's pixels
        self._draw_stage(world)
        if self.helping:
            help.paint(pen)
        else:
            hud.paint(pen, self.session, subjects(world)[self.inspected][1], muted)
        hud.paint_notice(pen, self.session)
        self.panel.follow(world, self.inspected)
        self.panel.paint(pen, self.hovered, self.pressed)

    def _fit(self, size: tuple[int, int]) -> None:
        self._size = size
        self._pen = Pen(Surface((0, 0)), scale_to_fit(size))
        self._view = self._pen.pixels(WINDOW).move_to(center=Rect((0, 0), size).center)
        self._view.clamp_ip((0, 0), size)

    def _draw_stage(self, world: World) -> None:
        canvas = self._stage.draw(world)
        stage = self._pen.surface.subsurface(self._pen.pixels(STAGE))
        zoom = stage.get_height() / canvas.get_height()
        if zoom < hud.ZOOM and zoom % 1:
            # Small pixels of uneven width would show, so enlarge evenly and shrink smoothly.
            canvas = pygame.transform.scale_by(canvas, ceil(zoom))
            pygame.transform.smoothscale(canvas, stage.get_size(), stage)
        else:
            pygame.transform.scale(canvas, stage.get_size(), stage)
