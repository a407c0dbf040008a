"""The page that F1 shows."""

from pygame import Rect

from .inspector import CARD, DIM, GOLD, LINE, TEXT, Pen
from .panel import paint_key
from .plan import STAGE

COLUMNS = {
    "PLAY": (
        ("Left, Right", "move"),
        ("Space", "jump"),
        ("X", "attack"),
        ("C", "crouch, while held"),
        ("Z", "roll"),
        ("Up", "use the gate"),
    ),
    "WATCH": (
        ("Tab", "inspect the next machine"),
        ("Click", "inspect an actor"),
        ("P", "pause"),
        (".", "step forward; hold to go on"),
        (",", "step back, up to 10 s"),
        ("S", "slow motion"),
    ),
    "GAME": (
        ("F5, F9", "save, load"),
        ("R", "reload the character file"),
        ("M", "mute"),
        ("F11", "full screen"),
        ("F1, Esc", "close this page"),
        ("Esc", "quit, from the game"),
    ),
    "GAMEPAD": (
        ("Pad, stick", "move; down crouches"),
        ("A", "jump"),
        ("X", "attack"),
        ("B", "roll"),
        ("Y", "use the gate"),
        ("Start, Back", "pause, inspect next"),
    ),
}
KEY_ROOM = (104, 66, 76, 104)
LEGEND = (
    "Below: the brightest state is the current one, and the bar under it is its clip or timer."
    " Numbered states are the route that find_path planned.",
    "A thick arrow into the current state is the edge just taken; thin ones are the ways out."
    " The run and crouch buttons latch; idle lets run go.",
)


def paint(pen: Pen) -> None:
    page = STAGE.inflate(-48, -36)
    pen.box(page, CARD, LINE, radius=10)
    for column, (heading, rows) in enumerate(COLUMNS.items()):
        x = page.x + 32 + 296 * column
        pen.text(heading, (x, page.y + 36), 16, GOLD)
        for row, (key, does) in enumerate(rows):
            y = page.y + 78 + 36 * row
            paint_key(pen, key, x, y)
            pen.text(does, (x + KEY_ROOM[column], y), 14, TEXT)
    pen.box(Rect(page.x + 32, page.bottom - 88, page.w - 64, 1), LINE)
    for row, line in enumerate(LEGEND):
        pen.text(line, (page.x + 32, page.bottom - 60 + 26 * row), 14, DIM, room=page.w - 64)
