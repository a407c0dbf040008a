"""The page that F1 shows. A click on a row does what its key does."""

from pygame import Rect

from .inspector import CARD, DIM, EMBER, FAINT, GOLD, LINE, MINT, ROSE, SKY, TEXT, Pen, Spot
from .plan import STAGE

# The key, what it does, and the command for a click.
COLUMNS = {
    "PLAY": (
        ("Left, Right", "move", ""),
        ("Space", "jump", ""),
        ("X", "attack", ""),
        ("C", "crouch, while held", ""),
        ("Z", "roll", ""),
        ("Up", "use the gate", ""),
        ("G", "classic or agile moves", "moves"),
    ),
    "TIME": (
        ("P", "pause, with the timeline", "pause"),
        ("Drag", "go back, up to 30 s", ""),
        (",  .", "step; hold to go on", ""),
        ("[  ]", "last or next change", ""),
        ("S", "slow motion", "slow"),
        ("L", "timeline while playing", "timeline"),
    ),
    "WATCH": (
        ("Tab", "inspect the next machine", "inspect"),
        ("Click", "an actor, state or event", ""),
        ("F", "large graph", "large"),
        ("B", "boxes and ranges", "boxes"),
        ("N", "follow the nearest foe", "follow"),
        ("T", "start or end the tour", "tour"),
    ),
    "GAME": (
        ("F5", "save", "save"),
        ("F9", "load", "load"),
        ("R", "reload the character", "reload"),
        ("M", "mute", "mute"),
        ("F11", "full screen", "fullscreen"),
        ("F1", "close this page", "help"),
        ("Esc", "quit, from the game", ""),
    ),
    "GAMEPAD": (
        ("Stick", "move; down crouches", ""),
        ("A", "jump", ""),
        ("X", "attack", ""),
        ("B", "roll", ""),
        ("Y", "use the gate", ""),
        ("Start", "pause", ""),
        ("Back", "inspect next", ""),
    ),
}
LEFTS, KEY_ROOM = (24, 292, 542, 796, 1014), (88, 52, 52, 44, 54)  # of each column
COLOURS = (
    (GOLD, "the current state, over its clip or timer"),
    (EMBER, "the edge just taken"),
    (SKY, "find_path's route"),
    (MINT, "waiting, or a cancel window"),
    (ROSE, "refused, or a guard said no"),
)
NOTE = (
    "Round states loop, square ones play once, and those with two rims interrupt."
    " The run and crouch buttons latch; idle lets run go."
)


def paint(pen: Pen, hovered: Spot | None) -> None:
    page = STAGE.inflate(-32, -24)
    pen.box(page, CARD, LINE, radius=10)
    for column, (heading, rows) in enumerate(COLUMNS.items()):
        x = page.x + LEFTS[column]
        pen.text(heading, (x, page.y + 32), 16, GOLD)
        for row, (key, does, command) in enumerate(rows):
            y, spot = page.y + 70 + 34 * row, Spot("command", command)
            cap = pen.plate(key, (x, y), 12).inflate(4, 4).move_to(left=x)
            pen.box(cap, FAINT, TEXT if command and spot == hovered else LINE, radius=4)
            pen.text(key, cap.center, 12, TEXT, "center")
            words = pen.text(does, (x + KEY_ROOM[column], y), 14, TEXT)
            if command:
                pen.spot(cap.union(words), spot)
    pen.box(Rect(page.x + 24, page.bottom - 88, page.w - 48, 1), LINE)
    x, y = page.x + 24, page.bottom - 60
    for colour, meaning in COLOURS:
        pen.box(Rect(x, y - 6, 18, 12), colour, radius=3)
        x = pen.text(meaning, (x + 25, y), 14, DIM).right + 28
    pen.text(NOTE, (page.x + 24, y + 30), 14, DIM)
