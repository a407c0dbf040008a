"""An animated pygame sprite that finds its own in-betweens, and the files that describe one."""

from .character import AnimationState, Character, Clip
from .files import ASSETS, LoadError
from .loading import load_character
from .sprite import AnimatedSprite

__all__ = [
    "ASSETS",
    "AnimatedSprite",
    "AnimationState",
    "Character",
    "Clip",
    "LoadError",
    "load_character",
]
