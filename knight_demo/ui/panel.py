"""The lower part of the window: the chain from controller through bus to knight, left to right."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from ..messages import Message, SetTarget, Trigger
from ..world import World
from . import buttons
from .inspector import CARD, DIM, EMBER, FAINT, GOLD, INK, SKY, TEXT, Graph, Pen, Spot, Viewer
from .places import PAIR, positions
from .plan import BUS, CONTROLLER, INSPECTOR, PANEL

LOG_LINES = 7
LOG = Rect(BUS.x + 8, BUS.y + 28, BUS.w - 16, BUS.h - 34)
TABS = Rect(INSPECTOR.x + 80, INSPECTOR.y + 5, INSPECTOR.w - 86, 21)
GRAPH = Rect(INSPECTOR.x + 10, INSPECTOR.y + 28, INSPECTOR.w - 20, INSPECTOR.h - 32)
SMALL_GRAPHS = {
    name: Rect(CONTROLLER.x + 10, CONTROLLER.y + 166 + 52 * row, CONTROLLER.w - 20, 40)
    for row, name in enumerate(("locomotion", "posture"))
}


class Panel:
    def __init__(self, viewer: Viewer) -> None:
        self._viewer, self._small = viewer, Graph(bare=True)

    def draw(self, world: World) -> None:
        viewer, pen, record = self._viewer, self._viewer.pen, self._viewer.recorder
        pen.keep(PANEL, None, lambda: _paint_cards(pen))
        look = buttons.look(world, record.tracks["posture"], viewer.hovered, viewer.pressed)
        pen.keep(buttons.PAD, look, lambda: buttons.paint(pen, look))
        for name, place in SMALL_GRAPHS.items():
            self._small.draw(pen, place, record.tracks[name], record.now, PAIR, viewer.hovered)
        log = list(world.log)[-LOG_LINES:]
        pen.keep(LOG, log, lambda: _paint_log(pen, log))
        viewer.draw_tabs(TABS)
        draw_graph(viewer, GRAPH)


def draw_graph(viewer: Viewer, rect: Rect) -> None:
    if track := viewer.track:
        viewer.draw_graph(rect, viewer.recorder.now, positions(track.name, track.machine.chart))


def _paint_cards(pen: Pen) -> None:
    pen.box(PANEL, INK)
    for card, name in (CONTROLLER, "CONTROLLER"), (BUS, "BUS"), (INSPECTOR, "MACHINE"):
        pen.box(card, CARD, FAINT, radius=8)
        pen.text(name, (card.x + 11, card.y + 16), 12, GOLD)
    for card in (CONTROLLER, BUS):
        start, end = Vector2(card.right + 1, card.y + 16), Vector2(card.right + 15, card.y + 16)
        pen.arrow([start, end], SKY, 2)
        pen.arrow([end + (0, 16), start + (0, 16)], EMBER, 2)
    pen.text("tick", (BUS.right - 10, BUS.y + 16), 10, DIM, "midright")
    for name, place in SMALL_GRAPHS.items():
        title = pen.text(name.upper(), place.move(0, -6).midtop, 10, DIM, "center")
        pen.spot(title.inflate(8, 6), Spot("inspect", name))


def _paint_log(pen: Pen, log: Sequence[tuple[int, Message]]) -> None:
    if len(log) < LOG_LINES:  # or else the rows cover it
        pen.box(LOG, CARD)
    if not log:
        pen.text("Press a key", (LOG.centerx, LOG.centery - 20), 13, DIM, "center")
        pen.text("and its messages show here", LOG.center, 11, DIM, "center")
    for row, (tick, message) in enumerate(log):
        place = Rect(LOG.x, LOG.y + 32 * row, LOG.w + 4, 36)  # ample, so rounding leaves no gap
        digits = max(len(str(tick)), 4)  # so that the first minutes' rows share their stamps
        room = LOG.w - 22 - pen.measure("0" * digits, 10)
        pen.stamp(place, _paint_message, message, tick == log[-1][0], room)
        pen.text(str(tick), (LOG.right, place.y + 22), 10, DIM, "midright")


def _paint_message(pen: Pen, place: Rect, message: Message, fresh: bool, room: int) -> None:
    """The state's name has only so much `room` before the tick's number."""
    x, y = place.x, place.y + 8
    outward = isinstance(message, SetTarget | Trigger)
    colour = (SKY if outward else EMBER).lerp(CARD, 0 if fresh else 0.25)
    ends = [Vector2(x + 1, y), Vector2(x + 13, y)]
    facing = " · left" if isinstance(message, SetTarget) and message.facing_left else ""
    pen.box(place, CARD)
    pen.arrow(ends if outward else ends[::-1], colour)
    pen.text(str(message.__struct_config__.tag), (x + 19, y), 11, colour, room=LOG.w - 19)
    pen.text(message.state + facing, (x + 19, y + 14), 12, TEXT if fresh else DIM, room=room)
