"""For a class: one machine across the whole window, in large type."""

import pygame
from pygame import Rect, Surface

from ..world import World
from . import footer
from .inspector import CARD, FAINT, Viewer
from .panel import draw_graph

ENLARGEMENT = 1.6
PAGE = Rect(0, 0, 800, 450)  # the window, in the larger units
TABS = Rect(10, 6, 780, 21)
GRAPH = Rect(10, 30, 780, 290)
PEEP = Rect(10, 326, 150, 94)  # a little of the stage
PEEP_SIZE = (160, 100)  # art pixels
SENTENCES = Rect(170, 326, 620, 60)
LANES = Rect(170, 389, 620, 31)
BUTTONS = Rect(10, 424, 780, 23)


def draw(viewer: Viewer, world: World, canvas: Surface, on: set[str]) -> None:
    pen, now = viewer.pen, viewer.recorder.now
    pen.keep(PAGE, None, lambda: pen.box(PAGE, CARD))
    viewer.draw_tabs(TABS)
    draw_graph(viewer, GRAPH)
    viewer.draw_sentences(SENTENCES, now, size=14)
    if on & {"pause", "timeline"}:
        viewer.draw_lanes(LANES, now)
    else:
        pen.box(LANES, CARD)
    footer.draw(viewer, BUTTONS, footer.BESIDE_THE_LARGE_GRAPH, on, CARD)

    seen = Rect((0, 0), PEEP_SIZE).move_to(midbottom=(world.hero.x - world.camera.left, 132))
    place = pen.pixels(PEEP)
    peep = canvas.subsurface(seen.clamp(canvas.get_rect()))
    pen.surface.blit(pygame.transform.scale(peep, place.size), place)
    pen.box(PEEP, None, FAINT)
