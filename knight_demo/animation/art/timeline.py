"""Aseprite's tags and slices, which count the frames of its timeline."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ...files import LoadError, at, check_name
from ...fsm import unknown
from .cells import Box, Cell, Tag
from .limits import LIMITS, Tally

Count = Annotated[int, Meta(ge=0, le=2**31)]
Timeline = Mapping[int, Cell]  # an export may have left frames out
Slices = Sequence[tuple[str, Mapping[int, Box]]]  # each box holds from its frame to the next one's
Part = tuple[list[int], list[int]]  # a frame or an inner tag, played onwards and backwards

DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
TOO_MANY = LIMITS["frames in tags"] + 1  # where we stop playing, since the tally will refuse it


class FrameTag(Struct, frozen=True):
    name: str
    first: Count = field(name="from")
    last: Count = field(name="to")
    direction: str = "forward"
    repeat: Count = 0

    @property
    def frames(self) -> range:
        return range(self.first, self.last + 1)

    def holds(self, other: "FrameTag") -> bool:
        within = self.first <= other.first and other.last <= self.last
        return within and len(other.frames) < len(self.frames)


def play_tags(tags: Sequence[FrameTag], timeline: Timeline, tally: Tally) -> dict[str, Tag]:
    """Each tag's cells, in the order that Aseprite plays them."""
    played: dict[str, Tag] = {}
    orders: dict[FrameTag, Part] = {}  # of the tags that repeat
    for tag in sorted(tags, key=lambda tag: len(tag.frames)):  # so inner tags are ready first
        with at(f'tag "{tag.name}"'):
            check_name(tag.name)
            if tag.name in played:
                raise LoadError("two tags have this name; rename one")
            _check(tag, timeline)
            inner = {other.first: other for other in orders if tag.holds(other)}  # the longest
            parts = _parts(tag, inner, orders)
            order = _order(tag, parts)
            tally.count("frames in tags", len(order))
            if tag.repeat:
                orders[tag] = order, _order(tag, parts, backwards=True)
            plain = [timeline[i] for i in _order(tag, _parts(tag, {}, {}))] if inner else None
            played[tag.name] = Tag([timeline[i] for i in order], not tag.repeat, plain)
    return {tag.name: played[tag.name] for tag in tags}


def with_slices(timeline: Timeline, slices: Slices, tally: Tally) -> Timeline:
    """The same cells, each with a box for every slice that shows on it."""
    if not slices:
        return timeline
    tally.count("boxes in slices", len(timeline) * len(slices))
    keys = [(frame, name, box) for name, boxes in slices for frame, box in boxes.items()]
    keys.sort(key=lambda key: key[0], reverse=True)
    boxed, current = {}, {}
    for frame in sorted(timeline):
        while keys and keys[-1][0] <= frame:
            _, name, box = keys.pop()
            current[name] = box
        shown = tuple((name, box) for name, box in current.items() if box[2] and box[3])
        boxed[frame] = replace(timeline[frame], boxes=shown)
    return boxed


def _check(tag: FrameTag, timeline: Timeline) -> None:
    if tag.direction not in DIRECTIONS:
        raise LoadError(unknown("direction", tag.direction, DIRECTIONS))
    if not tag.frames or not all(frame in timeline for frame in tag.frames):
        raise LoadError(
            f"it spans frames {tag.first} to {tag.last}, and the sheet lacks some;"
            " export all frames, with Ignore Empty off"
        )


def _parts(
    tag: FrameTag, inner: Mapping[int, FrameTag], orders: Mapping[FrameTag, Part]
) -> list[Part]:
    parts, frame = [], tag.first
    while frame <= tag.last:
        parts.append(orders[inner[frame]] if frame in inner else ([frame], [frame]))
        frame = inner[frame].last + 1 if frame in inner else frame + 1
    return parts


def _order(tag: FrameTag, parts: list[Part], backwards: bool = False) -> list[int]:
    there, back = [part[0] for part in parts], [part[1] for part in reversed(parts)]
    if tag.direction.endswith("reverse") != backwards:
        there, back = back, there
    if not tag.direction.startswith("pingpong") or len(parts) == 1:
        laps = [there] + [there] * (min(tag.repeat, TOO_MANY) - 1)
    elif tag.repeat:  # each way is one play, and a turn does not show its frame twice
        laps = [there, *islice(cycle([back[1:], there[1:]]), min(tag.repeat, TOO_MANY) - 1)]
    else:
        laps = [there, back[1:-1]]
    frames = (frame for lap in laps for part in lap for frame in part)
    return list(islice(frames, TOO_MANY))
