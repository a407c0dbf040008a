"""The lower part of the window: the chain from controller through bus to knight, left to right."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from ..messages import Message, SetTarget, Trigger
from ..world.world import TICK, World
from . import buttons
from .inspector import (
    CARD,
    DIM,
    EMBER,
    FAINT,
    GOLD,
    INK,
    LINE,
    RAISED,
    SKY,
    TEXT,
    Graph,
    Pen,
    Positions,
    Recorder,
    Subject,
    Viewer,
)
from .plan import BUS, CONTROLLER, FOOTER, INSPECTOR, PANEL

KNIGHT_POSITIONS = {
    "standing_jump": (0, 0),
    "standing_attack": (0, 0.333),
    "standing_turn": (0, 0.667),
    "roll": (0, 1),
    "standing_idle": (0.27, 0.16),
    "standing_run": (0.27, 0.67),
    "to_crouch": (0.525, 0.16),
    "to_standing": (0.525, 0.67),
    "crouching_idle": (0.78, 0.16),
    "crouching_run": (0.78, 0.67),
    "crouching_attack": (1, 0.415),
    "hurt": (0.525, 1),
    "death": (0.78, 1),
}
SIDE_BY_SIDE = {"idle": (0, 0.5), "run": (1, 0.5), "standing": (0, 0.5), "crouching": (1, 0.5)}
SPARE_POSITIONS = ((0.27, 1), (1, 0))  # for a character that adds a state or two

HINTS = (
    ("Arrows", "move"),
    ("Space", "jump"),
    ("X", "attack"),
    ("C", "crouch"),
    ("Z", "roll"),
    ("Up", "gate"),
    ("Tab", "inspect next"),
    ("P", "pause"),
    (", .", "step"),
    ("S", "slow motion"),
    ("F1", "all controls"),
)
LOG_LINES = 7


def subjects(world: World) -> list[tuple[str, Subject]]:
    """All that can be inspected, in the order that Tab takes them."""
    kinds = [foe.kind for foe in world.foes]
    return [
        ("knight", world.knight),
        ("health", world.hero.machine),
        ("gate", world.gate.machine),
        *((_numbered(foe.kind, kinds[:i]), foe.machine) for i, foe in enumerate(world.foes)),
        ("beacon", world.beacon.machine),
    ]


def _numbered(kind: str, earlier: list[str]) -> str:
    return f"{kind} {earlier.count(kind) + 1}" if kind in earlier else kind


def tab(index: int) -> Rect:
    return Rect(INSPECTOR.x + 118 + 68 * index, INSPECTOR.y + 5, 64, 21)


class Panel:
    def __init__(self, world: World) -> None:
        self.world, self.inspected = world, 0
        self.recorder = Recorder(TICK)
        self.viewer, self._small = Viewer(self.recorder), Graph(bare=True)
        self.follow(world, 0)

    def follow(self, world: World, inspected: int) -> None:
        """Loading, rewinding and playing again all bring new machines to watch."""
        self.world, self.inspected = world, inspected
        for name, subject in (*subjects(world), *world.controller.machines.items()):
            self.recorder.watch(name, subject)
        self.viewer.chosen = subjects(world)[inspected][0]
        self.recorder.begin_frame(max(world.tick * TICK, self.recorder.now))

    def paint(self, pen: Pen, hovered: object, pressed: object) -> None:
        pen.keep(PANEL, (self.inspected, hovered), lambda: self._paint_frame(pen, hovered))
        looks = buttons.looks(self.world, hovered, pressed)
        pen.keep(buttons.PAD, looks, lambda: buttons.paint(pen, looks))
        now = self.recorder.now
        for row, name in enumerate(self.world.controller.machines):
            self._small.draw(pen, _small_place(row), self.recorder.tracks[name], now, SIDE_BY_SIDE)
        log = list(self.world.log)[-LOG_LINES:]
        lines = Rect(BUS.x + 8, BUS.y + 28, BUS.w - 16, BUS.h - 34)
        pen.keep(lines, log, lambda: _paint_log(pen, lines, log))
        self.viewer.begin(pen, pen.surface)
        place = Rect(INSPECTOR.x + 10, INSPECTOR.y + 29, INSPECTOR.w - 20, 230)
        self.viewer.draw_graph(place, now, _positions(self.world))

    def _paint_frame(self, pen: Pen, hovered: object) -> None:
        pen.box(PANEL, INK)
        cards = ((CONTROLLER, "CONTROLLER"), (BUS, "BUS"), (INSPECTOR, "MACHINE"))
        for card, name in cards:
            pen.box(card, CARD, FAINT, radius=8)
            pen.text(name, (card.x + 11, card.y + 16), 12, GOLD)
        for card in (CONTROLLER, BUS):
            start, end = Vector2(card.right + 1, card.y + 16), Vector2(card.right + 15, card.y + 16)
            pen.arrow([start, end], SKY, 2)
            pen.arrow([end + (0, 16), start + (0, 16)], EMBER, 2)
        pen.text("tick", (BUS.right - 10, BUS.y + 16), 10, DIM, "midright")
        for row, name in enumerate(self.world.controller.machines):
            pen.text(name.upper(), _small_place(row).move(0, -6).midtop, 10, DIM, "center")
        for index, (name, _) in enumerate(subjects(self.world)):
            chosen = index == self.inspected
            edge = TEXT if chosen or index == hovered else None
            pen.box(tab(index), LINE if chosen else RAISED, edge, radius=5)
            pen.text(name, tab(index).center, 12, TEXT if chosen else DIM, "center")
        x = FOOTER.x + 2
        for key, does in HINTS:
            x = paint_key(pen, key, x, FOOTER.centery).right + 7
            x = pen.text(does, (x, FOOTER.centery), 12, DIM).right + 26


def paint_key(pen: Pen, key: str, x: int, y: int) -> Rect:
    cap = pen.plate(key, (x, y), 12).inflate(2, 2).move_to(left=x)
    pen.box(cap, FAINT, LINE, radius=4)
    pen.text(key, cap.center, 12, TEXT, "center")
    return cap


def _small_place(row: int) -> Rect:
    return Rect(CONTROLLER.x + 10, CONTROLLER.y + 166 + 52 * row, CONTROLLER.w - 20, 40)


def _positions(world: World) -> Positions:
    added = (name for name in world.knight.character.states if name not in KNIGHT_POSITIONS)
    return KNIGHT_POSITIONS | dict(zip(added, SPARE_POSITIONS, strict=False))


def _paint_log(pen: Pen, rect: Rect, log: Sequence[tuple[int, Message]]) -> None:
    pen.box(rect, CARD)
    if not log:
        pen.text("Press a key", (rect.centerx, rect.centery - 20), 13, DIM, "center")
        pen.text("and its messages show here", (rect.centerx, rect.centery), 11, DIM, "center")
    for row, (tick, message) in enumerate(log):
        y, fresh = rect.y + 8 + 32 * row, tick == log[-1][0]
        outward = isinstance(message, SetTarget | Trigger)
        colour = (SKY if outward else EMBER).lerp(CARD, 0 if fresh else 0.25)
        ends = [Vector2(rect.x + 1, y), Vector2(rect.x + 13, y)]
        pen.arrow(ends if outward else ends[::-1], colour)
        pen.text(str(message.__struct_config__.tag), (rect.x + 19, y), 11, colour, room=rect.w - 19)
        facing = " · left" if isinstance(message, SetTarget) and message.facing_left else ""
        room = pen.text(str(tick), (rect.right, y + 14), 10, DIM, "midright").left - rect.x - 22
        pen.text(
            message.state + facing, (rect.x + 19, y + 14), 12, TEXT if fresh else DIM, room=room
        )
