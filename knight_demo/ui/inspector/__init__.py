"""Machines drawn live, for any game. Of ours it imports only the engine and the sprite."""

from .graph import Graph
from .inspector import Inspector
from .layout import Positions
from .marks import Subject
from .pen import Pen, Point
from .theme import BLOOD, CARD, DIM, EMBER, FAINT, GOLD, INK, LINE, MINT, RAISED, SKY, TEXT

__all__ = [
    "BLOOD",
    "CARD",
    "DIM",
    "EMBER",
    "FAINT",
    "GOLD",
    "INK",
    "LINE",
    "MINT",
    "RAISED",
    "SKY",
    "TEXT",
    "Graph",
    "Inspector",
    "Pen",
    "Point",
    "Positions",
    "Subject",
]
