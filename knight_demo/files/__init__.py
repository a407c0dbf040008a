"""Plumbing for users' files: read within limits, write whole, and complain in one line."""

from pathlib import Path

from .errors import LoadError, at
from .reading import (
    BACKSLASH,
    MAX_TEXT_MB,
    MAX_TOML_MB,
    check_name,
    convert,
    is_name,
    parse_json,
    parse_toml,
    read_bytes,
    read_json,
    read_text,
)
from .writing import write_whole

ASSETS = Path(__file__).parent.parent.parent / "assets" / "knight_demo"

__all__ = [
    "ASSETS",
    "BACKSLASH",
    "MAX_TEXT_MB",
    "MAX_TOML_MB",
    "LoadError",
    "at",
    "check_name",
    "convert",
    "is_name",
    "parse_json",
    "parse_toml",
    "read_bytes",
    "read_json",
    "read_text",
    "write_whole",
]
