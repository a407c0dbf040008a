"""Which frame of Aseprite's timeline each frame of an export is.

Tags and slices count the timeline, whatever was exported. Only the frames' names tell whether the
two agree. By default they read "hero (layer) #tag 3.aseprite", with the parts that apply.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...files import LoadError
from .finding import without_suffix
from .limits import check_limit
from .timeline import FrameTag

MAX_STEM = 300  # characters that are looked at
DIGITS = "0123456789"
NUMBER = re.compile(r"[0-9]{1,9}$")
LAYER = re.compile(r" \(([^()]*)\)( #|$| [0-9]+$)")
USUAL_NAME = re.compile(r" [0-9]+\.ase(prite)?$")


def timeline_numbers(names: Sequence[str], tags: Sequence[FrameTag]) -> Sequence[int]:
    """One for each name."""
    stems = [without_suffix(name)[-MAX_STEM:] for name in names]
    if split := _split_by_tag(stems, tags):
        return split
    layers = {found[1] for stem in stems if (found := LAYER.search(stem))}
    if len(layers - {tag.name for tag in tags}) > 1:
        raise LoadError("its layers were exported apart; export it with Split Layers off")
    numbers = _by_number(stems, tags, bool(USUAL_NAME.search(names[0])))
    if not numbers or not _tags_agree(stems, numbers, tags):
        raise LoadError(
            "its frames' names do not follow the timeline that its tags count; export one file to a"
            " sheet, with the default names, and Split Layers, Split Tags and Ignore Empty off"
        )
    return numbers


def _by_number(stems: Sequence[str], tags: Sequence[FrameTag], usual: bool) -> Sequence[int] | None:
    places = range(len(stems))
    numbers = [int(found[0]) for stem in stems if (found := NUMBER.search(stem))]
    if len(numbers) < len(stems) or any(a == b for a, b in pairwise(stems)):
        return places  # the names do not count
    if _in_place(stems, tags, 0):
        return places
    if _in_place(stems, tags, 1):
        # Either they count from 1, or a blank first frame was left out. The usual names count
        # from 0, so there we need the tags to tell.
        ends = {end for tag in tags for end in (tag.first, tag.last)}
        if len(stems) in ends:
            return numbers if usual else places
        return places if not usual or {0, places[-1]} <= ends else None
    return numbers if all(a < b for a, b in pairwise(numbers)) else None


def _tags_agree(stems: Sequence[str], numbers: Sequence[int], tags: Sequence[FrameTag]) -> bool:
    """Whether each frame that is named after a tag lies in it."""
    titles = [stem.strip(DIGITS) for stem in stems]
    if len(set(titles)) > len(tags) + 1:  # too many to be the tags' names
        return True
    words = {tag: word for tag in tags if (word := tag.name.strip(DIGITS))}
    named = {title: {tag for tag in words if words[tag] in title} for title in set(titles)}
    everywhere = set.intersection(*named.values())  # as when the file has a tag's name
    return all(
        len(named[title]) == len(everywhere) or any(number in tag.frames for tag in named[title])
        for title, number in zip(titles, numbers, strict=True)
    )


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
    spans = [(tag, tag.frames[: len(stems)]) for tag in tags]
    check_limit("frames in tags", sum(len(span) for _, span in spans))
    for tag, span in spans:
        astray -= {
            place
            for place in astray.intersection(span)
            if _ends_in(stems[place], place - tag.first + start, tag.name)
        }
    return not astray


def _ends_in(stem: str, number: int, tag: str = "") -> bool:
    """A tag's name may end in a digit of its own, as in "attack1" and then frame 0."""
    digits = NUMBER.search(stem.rpartition(tag)[2] if tag else stem) or NUMBER.search(stem)
    return bool(digits and int(digits[0]) == number) or (bool(tag) and stem.endswith(tag))
