"""A clip's table, spelt out for each direction that it has art for."""

from typing import Any

from msgspec.structs import replace

from ...files import LoadError, at, convert
from .character_file import DIRECTIONS, CharacterFile, ClipTable

# The keys that choose art, and what each is when absent.
ART_KEYS: dict[str, Any] = {"images": [], "tag": None, "names": [], "row": None, "column": None}


def by_direction(table: ClipTable, file: CharacterFile) -> dict[str | None, ClipTable]:
    """None stands for art that is the same every way."""
    listed = file.directions if table.directions is None else table.directions
    own = {name: keys for name in DIRECTIONS if (keys := getattr(table, name)) is not None}
    if listed == []:
        if own:
            raise LoadError(f"{next(iter(own))}: with directions = [] it is the same every way")
        return {None: table}
    if listed and len(set(listed)) < len(listed):
        raise LoadError("directions: one is listed twice; give each row or column its own")

    ways: dict[str | None, ClipTable] = {}
    names_art = table.images or table.tag or table.names
    if listed and table.images:
        ways = {name: _in_line(table, file, index) for index, name in enumerate(listed)}
    elif names_art or not any(ART_KEYS.keys() & keys for keys in own.values()):
        ways = {listed[0] if listed and len(listed) == 1 else file.faces: table}
    for name in sorted(own, key=lambda name: [*(listed or ()), *DIRECTIONS].index(name)):
        with at(name):
            ways[name] = _overruled(ways.get(name, table), own[name], has_art=name in ways)
    return ways


def _in_line(table: ClipTable, file: CharacterFile, index: int) -> ClipTable:
    if (table.directions_in or file.directions_in) == "rows":
        return replace(table, row=(table.row or 0) + index)
    return replace(table, column=(table.column or 0) + index)


def _overruled(table: ClipTable, keys: dict[str, Any], has_art: bool) -> ClipTable:
    if stray := keys.keys() & {*DIRECTIONS, "directions", "directions_in"}:
        raise LoadError(f"{min(stray)} cannot stand inside a direction; move it up to the clip")
    given = convert(keys, ClipTable)
    if not has_art and not keys.keys() & {*ART_KEYS, "frames"}:
        raise LoadError('it has no art of its own; add images = "...", or list it in directions')
    changes = {key: getattr(given, key) for key in keys}
    if keys.keys() & {"images", "tag", "names"}:
        changes = ART_KEYS | changes
    return replace(table, **changes)
