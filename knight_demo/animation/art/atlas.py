"""What packers' sheets share: their numbers, and clips from their frames' names."""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from ...files import is_name
from .cells import Cell, Tag
from .finding import natural, without_suffix
from .limits import LIMITS, MAX_SIDE

Length = Annotated[int, Meta(ge=0, le=MAX_SIDE)]
Fraction = Annotated[float, Meta(ge=-MAX_SIDE, le=MAX_SIDE)]  # a scaled sheet has half pixels

# Adobe Animate adds four digits, even to "attack1".
NUMBERED = re.compile(r"(.*?)(?:0[0-9]*|[0-9]{1,4})\)?")


def runs(frames: Sequence[tuple[str, Cell]], unnamed: str) -> dict[str, Tag]:
    """A clip for each run of numbered names, since packers shuffle them. Then the whole sheet."""
    found: dict[str, list[Cell]] = {}
    for name, cell in sorted(frames, key=lambda frame: natural(frame[0])):
        if is_name(name) and (numbered := NUMBERED.fullmatch(without_suffix(name))):
            found.setdefault(numbered[1].strip(" _-./(#") or unnamed, []).append(cell)
    found.pop("default", None)
    # An atlas of a whole game's art still opens, for `names` to pick from.
    if 2 * len(found) > LIMITS["clips"] or 4 * len(frames) > LIMITS["frames in clips"]:
        found.clear()
    found["default"] = [cell for _, cell in frames]
    return {name: Tag(cells) for name, cells in found.items()}
