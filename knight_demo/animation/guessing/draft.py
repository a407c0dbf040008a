"""A character file in the making, and its text."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct, field

from ..art import ArtCache
from ..directions import ANGLES

Keys = dict[str, Any]

HEADING = "# Guessed by `knight-demo new`. Paths start at this file, and frames count from 0."
MAX_LISTED = 6  # names in one sentence


class Draft(Struct):
    top: Keys = {}
    reasons: dict[str, str] = {}  # for the keys at the top
    clips: dict[str, Keys] = {}
    states: dict[str, Keys] = {}
    remarks: list[str] = []  # guesses that no key shows
    doubts: list[str] = []  # what to look at, and which key to edit if it is wrong
    art: ArtCache = field(default_factory=ArtCache)  # what was decoded on the way

    def set(self, key: str, value: object, reason: str) -> None:
        self.top[key], self.reasons[key] = value, reason

    def text(self) -> str:
        return "\n".join(self._lines()) + "\n"

    def guesses(self) -> list[str]:
        """A line for each."""
        lines = [f"{key} = {_value(self.top[key])}: {self.reasons[key]}" for key in self.top]
        for name, keys in self.clips.items():
            kind = "loop" if self.states[name].get("loop") else "one-shot"
            ways = " ".join(key for key in keys if key in ANGLES)
            rest = _pairs({key: keys[key] for key in keys if key not in ANGLES})
            lines.append(
                ", ".join(filter(None, (f"{name}: a {kind}", ways and f"facing {ways}", rest)))
            )
        return [
            *map(
                _one_line,
                (*lines, *self.remarks, *(f"Check {d}" for d in dict.fromkeys(self.doubts))),
            )
        ]

    def _lines(self) -> Iterator[str]:
        yield HEADING
        yield from (f"# Check {_one_line(doubt)}" for doubt in dict.fromkeys(self.doubts))
        yield ""
        for key, value in self.top.items():
            yield f"{key} = {_value(value)}  # {_one_line(self.reasons[key])}"
        yield "\n[clips]"
        for name, keys in self.clips.items():
            if keys.keys() & ANGLES:  # too long for one line
                yield from (f"{_key(name)}.{key} = {_value(value)}" for key, value in keys.items())
            else:
                yield f"{_key(name)} = {_value(keys)}"
        yield "\n[states]  # for your own game; the courtyard puts the clips on the knight's graph"
        yield from (f"{_key(name)} = {_value(keys)}" for name, keys in self.states.items())


def some(names: Iterable[str]) -> str:
    """For a sentence."""
    listed = list(dict.fromkeys(names))
    more = len(listed) - MAX_LISTED
    return ", ".join(listed[:MAX_LISTED]) + (f" and {more} more" if more > 0 else "")


def _value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {_pairs(value)} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    return msgspec.json.encode(value).decode().replace("\x7f", "\\u007f")  # TOML reads JSON's text


def _pairs(keys: Keys) -> str:
    return ", ".join(f"{_key(key)} = {_value(value)}" for key, value in keys.items())


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _value(name)


def _one_line(text: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in text)
