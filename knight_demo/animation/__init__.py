"""An animated pygame sprite that finds its own in-betweens, and the files that describe one."""

from ..files import ASSETS, LoadError
from .character import AnimationState, Character
from .clip import Clip
from .directions import MIRRORED
from .frames import Frame, Look, scaled
from .loading import load_character, load_clips, parse_character
from .requests import Choice
from .sprite import AnimatedSprite
from .state_tables import KNIGHT, KNIGHT_CLIPS, knights_states

__all__ = [
    "ASSETS",
    "KNIGHT",
    "KNIGHT_CLIPS",
    "MIRRORED",
    "AnimatedSprite",
    "AnimationState",
    "Character",
    "Choice",
    "Clip",
    "Frame",
    "LoadError",
    "Look",
    "knights_states",
    "load_character",
    "load_clips",
    "parse_character",
    "scaled",
]
