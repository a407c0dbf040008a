"""Read text, JSON and TOML within limits. Whatever is wrong comes out as one line."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ..fsm.states import unknown

ASSETS = Path(__file__).parent.parent.parent / "assets" / "knight_demo"

MAX_TEXT_MB = 16
MAX_TOML_MB = 1
MAX_KEY_PARTS = 32  # the TOML parser's work grows with the square of this

LONG_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MAX_KEY_PARTS}}}"""
)

T = TypeVar("T")


class LoadError(ValueError):
    """A file cannot be used. The message is one line: the file, the place and the cure."""

    def __init__(self, message: str) -> None:
        super().__init__("".join(c if c.isprintable() else repr(c)[1:-1] for c in message))


@contextmanager
def at(place: object) -> Iterator[None]:
    """Put a file's or a key's name in front of whatever goes wrong inside."""
    try:
        yield
    except OSError as error:
        raise LoadError(f"{place}: {error.strerror or error}") from None
    except RecursionError:
        raise LoadError(f"{place}: brackets nest too deeply") from None
    except (ValueError, msgspec.MsgspecError) as error:
        raise LoadError(f"{place}: {error}") from None


def read_text(path: Path, max_mb: int = MAX_TEXT_MB) -> str:
    with path.open("rb") as file:
        data = file.read(max_mb * 2**20 + 1)
    if len(data) > max_mb * 2**20:
        raise LoadError(f"the file is over the limit of {max_mb} MB")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise LoadError("this is not UTF-8 text; save it as UTF-8") from None


def read_json(path: Path) -> Any:
    return _parsed(msgspec.json.decode, read_text(path))


def read_toml(path: Path) -> Any:
    text = read_text(path, MAX_TOML_MB)
    if LONG_KEY.search(text):
        raise LoadError(f"a dotted key has over {MAX_KEY_PARTS} parts")
    return _parsed(msgspec.toml.decode, text)


def _parsed(decode: Callable[[str], Any], text: str) -> Any:
    if not text.strip():
        raise LoadError("the file is empty")
    return decode(text)


def convert(data: object, kind: type[T], *, strict: bool = True) -> T:
    """Check decoded data against a struct, suggesting the right key for a misspelt one."""
    try:
        return msgspec.convert(data, kind, strict=strict)
    except msgspec.ValidationError as error:
        if stray := re.fullmatch(r"Object contains unknown field `(.*)`", str(error)):
            keys = (field.encode_name for field in msgspec.structs.fields(kind))  # type: ignore[arg-type]
            raise LoadError(unknown("key", stray[1], keys)) from None
        raise
