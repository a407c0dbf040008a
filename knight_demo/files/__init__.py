"""Plumbing for users' files: read within limits, write whole, and complain in one line."""

from pathlib import Path

from .errors import LoadError, at
from .reading import check_name, convert, read_bytes, read_json, read_text, read_toml
from .writing import write_whole

ASSETS = Path(__file__).parent.parent.parent / "assets" / "knight_demo"

__all__ = [
    "ASSETS",
    "LoadError",
    "at",
    "check_name",
    "convert",
    "read_bytes",
    "read_json",
    "read_text",
    "read_toml",
    "write_whole",
]
