"""Name the rows of a grid that has one move in each, from how they look."""

from collections.abc import Sequence

from ..art import Cell
from .figure import body, is_down, is_white, reach, strides


def name_rows(grid: Sequence[Sequence[Cell]]) -> dict[int, str]:
    """The idle comes first, and a run moves its legs. A blow reaches out; a death ends low."""
    drawn = ([cell for cell in row if not cell.is_blank()] for row in grid)
    rows = {index: cells for index, cells in enumerate(drawn) if cells}
    if not rows:
        return {0: "idle"}
    first, *rest = rows
    gaits = [index for index in rest[:3] if rows[index][2:] and strides(rows[index])] or rest
    names = {first: "idle"} | dict.fromkeys(gaits[:1], "run")
    at_rest = body(rows[first][0])
    others = [index for index in rows if index not in names and rows[index][2:]]
    ends = {index: body(rows[index][-1]) for index in others}
    if low := [index for index in others if is_down(rows[index][-1], rows[first][0])]:
        lying = (i for i in low if ends[i].w > max(ends[i].h * 1.3, at_rest.w / 2))
        names[next(lying, low[-1])] = "death"  # or else it fades away
    flashes = (i for i in rest if i not in names and any(map(is_white, rows[i][:2])))
    names |= zip((i for i in flashes if len(rows[i]) <= 6), ["hurt"], strict=False)
    upright = (i for i in others if i not in names and i not in low)
    blows = (i for i in upright if max(reach(rows[i], at_rest)) > at_rest.h / 3)
    names |= zip(blows, ("attack", "attack2", "attack3"), strict=False)
    return {index: names.get(index, f"row{index}") for index in rows}


def ends_in_caption(row: Sequence[Cell]) -> bool:
    """Short of dying, a figure keeps its height, so a low last drawing is a word such as FRONT."""
    return 0 < body(row[-1]).h < body(row[0]).h / 3
