"""The six buttons."""

from typing import NamedTuple

from pygame import Rect

from ..controller import BUTTONS, HIGHLIGHTS
from ..world.world import World
from .inspector import CARD, DIM, FAINT, GOLD, INK, LINE, MINT, RAISED, SKY, TEXT, Pen
from .plan import CONTROLLER

KEY_NAMES = ("let go", "Left / Right", "other arrow", "Space", "X", "C")
PAD = Rect(CONTROLLER.x + 4, CONTROLLER.y + 26, CONTROLLER.w - 8, 128)
PLACES = {
    name: Rect(CONTROLLER.x + 10 + 96 * (i % 3), CONTROLLER.y + 36 + 62 * (i // 3), 90, 52)
    for i, name in enumerate(BUTTONS)
}


class Look(NamedTuple):
    active: bool
    hovered: bool
    pressed: bool
    mark: str  # "latched", "waiting" or nothing


def looks(world: World, hovered: object, pressed: object) -> dict[str, Look]:
    controller = world.controller
    marks: dict[str, str] = dict.fromkeys(controller.intent.latched, "latched")
    marks |= dict.fromkeys(HIGHLIGHTS.get(world.knight.waiting or "", ())[:1], "waiting")
    return {
        name: Look(
            name in controller.highlights, name == hovered, name == pressed, marks.get(name, "")
        )
        for name in BUTTONS
    }


def paint(pen: Pen, buttons: dict[str, Look]) -> None:
    pen.box(PAD, CARD)
    for (name, look), key in zip(buttons.items(), KEY_NAMES, strict=True):
        place = PLACES[name]
        fill = GOLD if look.active else FAINT
        fill = fill.lerp(INK, 0.2) if look.pressed else fill.lerp(TEXT, 0.14 * look.hovered)
        face = Rect(place.x, place.y + 4 * look.pressed, place.w, place.h - 5)
        pen.box(Rect(face.topleft, (face.w, place.bottom - face.y)), fill.lerp(INK, 0.55), radius=7)
        edge = TEXT if look.hovered or look.active else LINE
        pen.box(face, fill, edge, 7, width=2 if look.hovered else 1)
        pen.text(name, (face.centerx, face.y + 16), 16, INK if look.active else TEXT, "center")
        pen.text(key, (face.centerx, face.y + 35), 11, RAISED if look.active else DIM, "center")
        if look.mark:
            pen.tag(
                look.mark,
                (face.right - 27, place.y - 1),
                SKY if look.mark == "latched" else MINT,
                9,
            )
