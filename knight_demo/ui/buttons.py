"""The controller's buttons."""

from msgspec import Struct
from pygame import Rect

from ..controller import BUTTONS, HIGHLIGHTS, Input
from ..fsm import Decision
from ..world import World
from .inspector import (
    CARD,
    DIM,
    FAINT,
    GOLD,
    INK,
    LINE,
    MINT,
    RAISED,
    ROSE,
    SKY,
    TEXT,
    Pen,
    Spot,
    Track,
)
from .plan import CONTROLLER

KEY_NAMES = {
    "idle": "let go",
    "run": "arrows",
    "turn": "go back",
    "roll": "Z",
    "jump": "Space",
    "attack": "X",
    "crouch": "C",
    "use": "Up",
}
INPUTS = {name: Input("click", name) for name in BUTTONS} | {
    "roll": Input("press", "roll"),
    "use": Input("press", "interact"),
}
MARKS = {"latched": SKY, "waiting": MINT, "refused": ROSE}
REFUSED_SECONDS = 2
PAD = Rect(CONTROLLER.x + 4, CONTROLLER.y + 26, CONTROLLER.w - 8, 128)
PLACES = {
    name: Rect(CONTROLLER.x + 10 + 72 * (i % 4), CONTROLLER.y + 36 + 62 * (i // 4), 66, 52)
    for i, name in enumerate(KEY_NAMES)
}


class Look(Struct, frozen=True):
    active: tuple[str, ...]
    marks: dict[str, str]
    hovered: str
    pressed: str


def look(world: World, posture: Track, hovered: Spot | None, pressed: Spot | None) -> Look:
    controller, knight, now = world.controller, world.knight, posture.recorder.now
    marks: dict[str, str] = dict.fromkeys(controller.intent.latched, "latched")
    if knight.waiting:
        waiting = knight.roles[knight.waiting].stands_for or knight.waiting
        marks[HIGHLIGHTS.get(waiting, (waiting,))[0]] = "waiting"
    note = posture.at(now)
    recent = now - note.time < REFUSED_SECONDS
    if recent and isinstance(note.what, Decision) and not note.what.taken:
        marks.setdefault(note.what.cause, "refused")
    active = ("roll",) if knight.state == "roll" else controller.highlights
    return Look(active, marks, _name(hovered), _name(pressed))


def paint(pen: Pen, look: Look) -> None:
    pen.box(PAD, CARD)
    for name, place in PLACES.items():
        active, hovered, pressed = name in look.active, name == look.hovered, name == look.pressed
        pen.stamp(place, _paint_button, name, active, hovered, pressed)
        pen.spot(place, Spot("button", name))
        if mark := look.marks.get(name):
            pen.tag(mark, (place.centerx, place.y - 1), MARKS[mark], 11)


def _paint_button(
    pen: Pen, place: Rect, name: str, active: bool, hovered: bool, pressed: bool
) -> None:
    fill = GOLD if active else FAINT
    face = Rect(place.x, place.y, place.w, place.h - 5)
    if pressed:
        fill, face = fill.lerp(INK, 0.2), face.move(0, 4)
    elif hovered:
        fill = fill.lerp(TEXT, 0.14)
    pen.box(Rect(face.topleft, (face.w, place.bottom - face.y)), fill.lerp(INK, 0.55), radius=7)
    pen.box(face, fill, TEXT if hovered or active else LINE, 7, width=2 if hovered else 1)
    pen.text(name, (face.centerx, face.y + 17), 16, INK if active else TEXT, "center")
    pen.text(KEY_NAMES[name], (face.centerx, face.y + 35), 11, RAISED if active else DIM, "center")


def _name(spot: Spot | None) -> str:
    return spot.name if spot and spot.verb == "button" else ""
