"""A playable knight whose state machines are drawn live beside him."""

__version__ = "0.2.0"
