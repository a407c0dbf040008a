"""An animated pygame sprite that finds its own in-betweens, and the files that describe one."""

from .character import AnimationState, Character, Clip
from .files import LoadError
from .loading import load_character
from .sprite import AnimatedSprite

__all__ = ["AnimatedSprite", "AnimationState", "Character", "Clip", "LoadError", "load_character"]
