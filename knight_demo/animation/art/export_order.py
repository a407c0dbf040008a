"""Which frame of Aseprite's timeline each frame of an export is.

Tags and slices count the timeline, whatever was exported. Only the frames' names tell whether the
two agree. By default they read "hero (layer) #tag 3.aseprite", with the parts that apply.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...files import LoadError
from .finding import shared_start, without_suffix
from .limits import check_limit
from .timeline import FrameTag

MAX_STEM = 300  # characters that are looked at
DIGITS = "0123456789"
NUMBER = re.compile(r"[0-9]{1,9}$")
INNER_NUMBER = re.compile(r"([^0-9]*)([0-9]+)(.*)", re.DOTALL)
LAYER = re.compile(r" \(([^()]*)\)( #|$| [0-9]+$)")
USUAL_NAME = re.compile(r" [0-9]+\.ase(prite)?$")


def timeline_numbers(names: Sequence[str], tags: Sequence[FrameTag]) -> Sequence[int]:
    """One for each name."""
    check_limit("frames in tags", sum(len(tag.frames[: len(names)]) for tag in tags))
    stems = [without_suffix(name)[-MAX_STEM:] for name in names]
    if split := _split_by_tag(stems, tags):
        return split
    layers = {found[1] for stem in stems if (found := LAYER.search(stem))}
    if len(layers - {tag.name for tag in tags}) > 1:
        raise LoadError("its layers were exported apart; export it with Split Layers off")
    stems = _with_numbers_last(stems)
    usual = bool(USUAL_NAME.search(names[0]))
    numbers = _tag_after_tag(stems, tags) or _by_number(stems, tags, usual)
    if not numbers or not _titles_agree(stems, numbers, tags):
        raise LoadError(
            "its frames' names do not follow the timeline that its tags count; export one file to a"
            " sheet, with the default names, and Split Layers, Split Tags and Ignore Empty off"
        )
    return numbers


def _with_numbers_last(stems: list[str]) -> list[str]:
    """So that hero_3_idle counts as hero__idle 3 does."""
    if all(NUMBER.search(stem) for stem in stems):
        return stems
    shared = "".join(shared_start(stems)).rstrip(DIGITS)
    parts = [found for stem in stems if (found := INNER_NUMBER.match(stem, len(shared)))]
    if len(parts) < len(stems):
        return stems
    return [f"{shared}{part[1]}{part[3]} {part[2]}" for part in parts]


def _by_number(stems: Sequence[str], tags: Sequence[FrameTag], usual: bool) -> Sequence[int]:
    """Empty if the numbers make no timeline, or may make two."""
    places = range(len(stems))
    numbers = [int(found[0]) for stem in stems if (found := NUMBER.search(stem))]
    if len(numbers) < len(stems) or len(set(stems)) == 1:
        return places  # the names do not count
    # Names that start above 0 either count from there, as with {frame1}, or lost a blank first
    # frame. Where the two exports are the same file, we take it that nothing was lost.
    first, end = numbers[0], max((tag.last + 1 for tag in tags), default=len(stems))
    starts = {0, 1} if usual else {0, 1, first}
    for start in starts:
        rest = [end - 1 + start, *numbers[end:]]
        if end <= len(stems) and _in_place(stems[:end], tags, start) and _rise(rest):
            return places
    if not _rise(numbers):
        return []
    shifted = [number - first for number in numbers]
    if first and first in starts and _covers(shifted, tags):
        return [] if _covers(numbers, tags) else shifted
    return numbers if usual or not first else []


def _rise(numbers: Sequence[int]) -> bool:
    return all(a < b for a, b in pairwise(numbers))


def _covers(numbers: Sequence[int], tags: Sequence[FrameTag]) -> bool:
    there = set(numbers)
    return all(frame in there for tag in tags for frame in tag.frames)


def _titles_agree(stems: Sequence[str], numbers: Sequence[int], tags: Sequence[FrameTag]) -> bool:
    """Whether the words in the names change with the tags, and not with a layer or a file."""
    titles = [stem.strip(DIGITS) for stem in stems]
    if len(set(titles)) > 2 * len(tags) + 2:  # too many to be the tags' names
        return True
    words = {tag: word for tag in tags if (word := tag.name.strip(DIGITS))}
    named = {title: {tag for tag in words if words[tag] in title} for title in set(titles)}
    everywhere = set.intersection(*named.values())  # as when the file has a tag's name
    telling = set.union(*named.values()) - everywhere
    if not telling:
        starts = {tag.first for tag in tags}
        changes = {n for n, (a, b) in zip(numbers[1:], pairwise(titles), strict=True) if a != b}
        return not changes or len(named) == len(titles) or min(changes) in starts
    tagged = {n for tag in words.keys() - everywhere for n in tag.frames[: len(stems)]}
    return all(
        any(number in tag.frames for tag in named[title])
        if named[title] & telling
        else number not in tagged
        for title, number in zip(titles, numbers, strict=True)
    )


def _tag_after_tag(stems: Sequence[str], tags: Sequence[FrameTag]) -> list[int]:
    """Split Tags with any other names: each tag's frames in turn, counted from one start."""
    if len(tags) < 2 or sum(len(tag.frames) for tag in tags) != len(stems):
        return []
    frames = [(tag, frame) for tag in tags for frame in tag.frames]
    pairs = [*zip(stems, frames, strict=True)]
    found = NUMBER.search(stems[0])
    for start in {0, 1, int(found[0]) if found else 0}:
        if all(_ends_in(stem, n - tag.first + start, tag.name) for stem, (tag, n) in pairs):
            return [frame for _, frame in frames]
    return []


def _split_by_tag(stems: Sequence[str], tags: Sequence[FrameTag]) -> list[int] | None:
    """Split Tags numbers each tag's frames from 0, and leaves the number off a lone frame."""
    by_name, titles, numbers = {tag.name: tag for tag in tags}, set(), []
    for stem in stems:
        title, _, rest = stem.partition(" #")
        name, _, number = rest.rpartition(" ")
        if rest in by_name and len(by_name[rest].frames) == 1:
            name, number = rest, "0"
        if name not in by_name or not NUMBER.fullmatch(number):
            return None
        titles.add(title)
        numbers.append(by_name[name].first + int(number))
        if numbers[-1] > by_name[name].last:
            return None
    return numbers if len(titles) == 1 else None


def _in_place(stems: Sequence[str], tags: Sequence[FrameTag], start: int) -> bool:
    """Whether each name ends in its place in the sheet, or in a tag that covers that place."""
    astray = {place for place, stem in enumerate(stems) if not _ends_in(stem, place + start)}
    for tag in tags:
        astray -= {
            place
            for place in astray.intersection(tag.frames[: len(stems)])
            if _ends_in(stems[place], place - tag.first + start, tag.name)
        }
    return not astray


def _ends_in(stem: str, number: int, tag: str = "") -> bool:
    """A tag's name may end in a digit of its own, as in "attack1" and then frame 0."""
    digits = NUMBER.search(stem.rpartition(tag)[2] if tag else stem) or NUMBER.search(stem)
    return bool(digits and int(digits[0]) == number) or (bool(tag) and stem.endswith(tag))
