"""The row of buttons for time and for watching. Each names the key that does the same."""

from collections.abc import Sequence

from pygame import Color, Rect

from .inspector import Button, Spot, Viewer, paint_buttons

BUTTONS = {
    "last change": ("", "[", "last change"),
    "back": ("", ",", "back"),
    "pause": ("pause", "P", "pause"),
    "forward": ("", ".", "forward"),
    "next change": ("", "]", "next change"),
    "slow": ("slow motion", "S", ""),
    "timeline": ("timeline", "L", ""),
    "large": ("large graph", "F", ""),
    "boxes": ("boxes", "B", ""),
    "follow": ("follow foe", "N", ""),
    "moves": ("agile moves", "G", ""),
    "tour": ("tour", "T", ""),
    "help": ("all controls", "F1", ""),
}
TIME = ("last change", "back", "pause", "forward", "next change", "slow")
EVERYTHING = (TIME, ("timeline", "large", "boxes", "follow"), ("moves",), ("tour", "help"))
BESIDE_THE_LARGE_GRAPH = (TIME, ("follow", "moves", "large"))


def draw(
    viewer: Viewer, rect: Rect, groups: Sequence[Sequence[str]], on: set[str], backdrop: Color
) -> None:
    """The groups are spread across `rect`. Those named in `on` are lit."""
    pen, hovered = viewer.pen, viewer.hovering("command")

    def paint() -> None:
        pen.box(rect, backdrop)
        rows = [[_button(name, name in on) for name in group] for group in groups]
        used = sum(button.width(pen) + 4 for row in rows for button in row) - 4
        x, gap = rect.x, (rect.w - used) // (len(rows) - 1)
        for row in rows:
            x = paint_buttons(pen, row, x, rect.y + 1, hovered) + gap

    pen.keep(rect, (on, hovered), paint)


def _button(name: str, on: bool) -> Button:
    label, key, icon = BUTTONS[name]
    return Button(Spot("command", name), label, key, icon, on)
