"""Machines drawn live, for any game. Of ours it imports only the engine and the sprite."""

from .debugger import Debugger
from .graph import Graph
from .inspector import Inspector
from .layout import Positions
from .notes import Mark, Note, count_until
from .pen import Pen, Point, Spot, Word
from .pokes import poke
from .recorder import KEPT_SECONDS, Recorder, Subject, Track
from .sentences import sentence, sentences, tone, worth_showing
from .theme import (
    BLOOD,
    CARD,
    DIM,
    EMBER,
    FAINT,
    GOLD,
    INK,
    LINE,
    MINT,
    RAISED,
    ROSE,
    SKY,
    TEXT,
    TONES,
)
from .viewer import Viewer
from .widgets import Button, paint_button, paint_buttons

__all__ = [
    "BLOOD",
    "CARD",
    "DIM",
    "EMBER",
    "FAINT",
    "GOLD",
    "INK",
    "KEPT_SECONDS",
    "LINE",
    "MINT",
    "RAISED",
    "ROSE",
    "SKY",
    "TEXT",
    "TONES",
    "Button",
    "Debugger",
    "Graph",
    "Inspector",
    "Mark",
    "Note",
    "Pen",
    "Point",
    "Positions",
    "Recorder",
    "Spot",
    "Subject",
    "Track",
    "Viewer",
    "Word",
    "count_until",
    "paint_button",
    "paint_buttons",
    "poke",
    "sentence",
    "sentences",
    "tone",
    "worth_showing",
]
