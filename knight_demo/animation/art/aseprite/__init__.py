"""Aseprite's own files, drawn as Aseprite would export them."""

from .file import read_aseprite

__all__ = ["read_aseprite"]
