"""Names as users give them, and what to say about a wrong one."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

from .states import ChartError

MAX_COMPARED = 10_000  # names; comparing is slow
MAX_LISTED = 12


def text(name: object, where: str) -> str:
    """A name as plain text, so that enum members never leak into paths and snapshots."""
    if not isinstance(name, str) or not name:
        raise ChartError(f"{where}: {name!r} is no name; use a string or a StrEnum member")
    return str.__str__(name)


def function_name(function: object) -> str:
    """What to call a guard or a computed delay."""
    function = getattr(function, "func", function)  # a partial has no name of its own
    return getattr(function, "__name__", type(function).__name__).strip("<>")


def nearest(name: object, names: Iterable[str]) -> str | None:
    """The name that was most likely meant, if any is near."""
    known = list(islice(names, MAX_COMPARED))
    deeper = [path for path in known if path.endswith(f".{name}")]  # right, but less its parents
    near = deeper or get_close_matches(str(name)[:100], known, n=1)
    return near[0] if near else None


def unknown(kind: str, name: object, names: Iterable[str]) -> str:
    """Word the complaint about a name: suggest the nearest, or if none is near, list some."""
    known = list(islice(names, MAX_COMPARED))
    if near := nearest(name, known):
        return f'no {kind} "{name}"; did you mean "{near}"?'
    if not known:
        return f'no {kind} "{name}"; there are none'
    if len(known) > MAX_LISTED:
        known[MAX_LISTED:] = ["..."]
    return f'no {kind} "{name}"; choose from {", ".join(known)}'
