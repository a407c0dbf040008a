"""Reading art: one file for each format. Nothing here knows how a character plays."""

from .cache import ArtCache, Grid
from .cells import Cell, Sheet
from .character_file import (
    CharacterFile,
    ClipTable,
    StateTable,
    parse_character_file,
    read_character_file,
    tables,
)
from .choosing import Chooser, check_frames
from .directions import by_direction
from .finding import IMAGES, natural, shared_start
from .limits import check_limit
from .sheets import SHEETS, STILLS, read_sheet

__all__ = [
    "IMAGES",
    "SHEETS",
    "STILLS",
    "ArtCache",
    "Cell",
    "CharacterFile",
    "Chooser",
    "ClipTable",
    "Grid",
    "Sheet",
    "StateTable",
    "by_direction",
    "check_frames",
    "check_limit",
    "natural",
    "parse_character_file",
    "read_character_file",
    "read_sheet",
    "shared_start",
    "tables",
]
