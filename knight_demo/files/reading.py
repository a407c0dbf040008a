"""Read text, JSON and TOML within limits. Whatever is wrong comes out as one line."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ..fsm import unknown
from .errors import LoadError

MAX_TEXT_MB = 16
MAX_TOML_MB = 1
MAX_KEY_PARTS = 8  # the TOML parser's work grows with the square of this
MAX_NAME = 100  # characters

BACKSLASH = "between double quotes a backslash starts an escape; write paths with /"
NAME = re.compile(rf"[^\x00-\x1f\x7f]{{1,{MAX_NAME}}}")
LONG_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MAX_KEY_PARTS}}}"""
)
FAULT = r"(?s)(.*?)(?: - at (`key` in )?`\$(.*))?"  # as msgspec words it

PLAIN_WORDS = {  # for msgspec's names of types
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
}

T = TypeVar("T")


def is_name(name: str) -> bool:
    return bool(NAME.fullmatch(name))


def check_name(name: str) -> None:
    if not is_name(name):
        raise LoadError(f"a name is one line of 1 to {MAX_NAME} characters; rename it")


def read_bytes(path: Path, max_mb: int) -> bytes:
    limit = max_mb * 2**20
    with path.open("rb") as file:
        # `read` sets aside all that it is asked for. A pipe has no size.
        data = file.read(min(path.stat().st_size or limit, limit) + 1)
    if len(data) > limit:
        raise LoadError(f"the file is over the limit of {max_mb} MB")
    return data


def read_text(path: Path, max_mb: int = MAX_TEXT_MB) -> str:
    try:
        return read_bytes(path, max_mb).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise LoadError("this is not UTF-8 text; save it as UTF-8") from None


def read_json(path: Path) -> Any:
    return parse_json(read_text(path))


def parse_json(text: str) -> Any:
    try:
        return _parsed(msgspec.json.decode, text)
    except msgspec.DecodeError as error:
        if not (found := re.fullmatch(r"(.*) \(byte (\d+)\)", str(error))):
            raise
        line = text.encode().count(b"\n", 0, int(found[2])) + 1
        raise LoadError(f"{found[1]} (line {line})") from None


def parse_toml(text: str) -> Any:
    if key := LONG_KEY.search(text):
        number = text.count("\n", 0, key.start()) + 1
        raise LoadError(f"line {number}: a dotted name has over {MAX_KEY_PARTS} parts; shorten it")
    try:
        return _parsed(msgspec.toml.decode, text)
    except msgspec.DecodeError as error:  # quoting the line shows up what an editor hides
        found = re.search(r"\(at line (\d+)", str(error))
        line = text.split("\n")[int(found[1]) - 1 if found else -1].strip(" \t\r")[:MAX_NAME]
        if re.match(r"Unescaped|Invalid hex", str(error)):
            raise LoadError(f"{line}: {BACKSLASH}") from None
        raise LoadError(f"TOML is malformed: {error}: {line}".removesuffix(": ")) from None


def _parsed(decode: Callable[[str], Any], text: str) -> Any:
    if not text.strip():
        raise LoadError("the file is empty")
    return decode(text)


def convert(data: object, kind: type[T], *, strict: bool = True) -> T:
    """Check decoded data against a struct. A complaint starts with the key at fault."""
    try:
        return msgspec.convert(data, kind, strict=strict, str_keys=True)
    except msgspec.ValidationError as error:
        fault, of_key, place = re.fullmatch(FAULT, str(error)).groups("")  # type: ignore[union-attr]
    if (
        stray := re.fullmatch(r"Object contains unknown field `(.*)`", fault, re.DOTALL)
    ) and not place:
        keys = (field.encode_name for field in msgspec.structs.fields(kind))  # type: ignore[arg-type]
        raise LoadError(unknown("key", stray[1], keys))
    if stray:
        fault = f'no key "{stray[1]}"'
    if of_key:
        fault = f"{fault.partition(', got')[0]} before the ="
    if word := re.fullmatch(r"Invalid enum value '(.*)'", fault):
        fault = f'it cannot be "{word[1]}"'
    if lost := re.fullmatch(r"Object missing required field `(.*)`", fault):
        fault = f'the key "{lost[1]}" is missing'
    fault = re.sub(r"`([a-z |]+)`", _plainly, fault[0].lower() + fault[1:])
    place = place.strip(".`").replace("[...]", "")
    if example := getattr(kind, "EXAMPLES", {}).get(key := re.split(r"\W", place)[0]):
        fault += f"; write it like {key} = {example}"
    raise LoadError(f"{place}: {fault}" if place else fault)


def _plainly(types: re.Match[str]) -> str:
    names = types[1].removesuffix(" | null").split(" | ")
    return " or ".join(PLAIN_WORDS.get(name, name) for name in names)
