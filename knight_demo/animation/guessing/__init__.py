"""Guess a character file from art that has none. Loading never guesses, and never imports this."""

from .draft import Draft
from .figure import height, striking_frame
from .guess import guess
from .opening import USUAL_FILE, Opened, character_file, oddities, open_art
from .words import loops, meanings

__all__ = [
    "USUAL_FILE",
    "Draft",
    "Opened",
    "character_file",
    "guess",
    "height",
    "loops",
    "meanings",
    "oddities",
    "open_art",
    "striking_frame",
]
