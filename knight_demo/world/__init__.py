"""The courtyard: a deterministic simulation with no window, and a sitting at it."""

from . import level
from .actor import Cue
from .cast import Cast, load_cast
from .fighter import Fighter
from .foe import Foe
from .pokes import Poke
from .saves import Save, is_save, write_save
from .session import ERROR_SECONDS, Session
from .timeline import Inputs, Timeline
from .world import TICK, TICKS_PER_SECOND, World

__all__ = [
    "ERROR_SECONDS",
    "TICK",
    "TICKS_PER_SECOND",
    "Cast",
    "Cue",
    "Fighter",
    "Foe",
    "Inputs",
    "Poke",
    "Save",
    "Session",
    "Timeline",
    "World",
    "is_save",
    "level",
    "load_cast",
    "write_save",
]
