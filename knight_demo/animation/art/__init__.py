"""Reading art: one file for each format. Nothing here knows how a character plays."""

from .character_file import (
    CharacterFile,
    ClipTable,
    StateTable,
    read_character_file,
    tables,
)
from .choosing import cells_of, check_frames
from .directions import by_direction
from .images import ArtCache, Cell, check_limit, locate
from .json_sheet import PICTURES, Tag, read_sheet

__all__ = [
    "PICTURES",
    "ArtCache",
    "Cell",
    "CharacterFile",
    "ClipTable",
    "StateTable",
    "Tag",
    "by_direction",
    "cells_of",
    "check_frames",
    "check_limit",
    "locate",
    "read_character_file",
    "read_sheet",
    "tables",
]
