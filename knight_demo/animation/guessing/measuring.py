"""What the frames themselves tell: the feet, the way the art faces, its pace and its blows."""

from collections.abc import Iterator, Mapping

from ..art import Cell
from ..clip import Clip
from .draft import Draft, Keys, some
from .figure import body, feet, height, is_down, jumps_about, reach, striking_frame
from .views import side_looks_left
from .words import GAITS, loops, strikes

STRIDE = 0.6  # seconds for two steps
LONG_SWING = 24  # frames


def measure(draft: Draft, clips: Mapping[str, Clip]) -> None:
    """The first clip is the figure at rest."""
    _facing(draft, clips)
    _anchors(draft, clips)
    _pace(draft, clips)
    rest = next(iter(clips.values())).frames[0].cell
    for name, clip in clips.items():
        if strikes(name):
            _blow(draft, name, clip)
        draft.doubts += (f'"{name}", {doubt}' for doubt in _doubts(name, clip, rest))


def _doubts(name: str, clip: Clip, rest: Cell) -> Iterator[str]:
    cells = _cells(_side_on(clip))
    if name in ("idle", *GAITS) and any(jumps_about(_cells(way)) for way in clip.drawn):
        yield "whose figure jumps about; correct frame_size, or pick with frames"
    if cells[0].size != rest.size and any(map(Cell.is_blank, cells[:-1])):
        yield "which has blank frames; correct frame_size, or pick with frames"
    if strikes(name) and len(cells) > LONG_SWING:
        yield "which may hold several swings; pick one with frames"
    if name == "fall" and is_down(cells[-1], rest):
        yield 'which ends on the ground; if it is a "death", rename it'


def _cells(clip: Clip) -> list[Cell]:
    return [frame.cell for frame in clip.frames]


def _side_on(clip: Clip) -> Clip:
    return next(
        (way for side in ("right", "left") for way in clip.drawn if way.direction == side), clip
    )


def _keys(draft: Draft, name: str, way: Clip) -> Keys:
    """Where a key for this direction of a clip goes."""
    keys: Keys = draft.clips[name].get(way.direction or "", draft.clips[name])
    return keys


def _facing(draft: Draft, clips: Mapping[str, Clip]) -> None:
    rest = next(iter(clips.values()))
    views = {way.direction: way.frames[0].cell for way in rest.drawn}
    ways = {way.direction for clip in clips.values() for way in clip.drawn}
    attack = _cells(clips.get("attack", rest))
    if ways == {"right"}:
        aligned = "attack" in clips and {cell.size for cell in attack} == {views["right"].size}
        left, right = reach(attack, body(views["right"])) if aligned else (0, 0)
        if left > 2 * right + height([views["right"]]) / 4:
            draft.set("faces", "left", "its attack reaches that way")
            draft.doubts.append("faces; take it out if the art looks to the right")
        elif right <= left:
            draft.doubts.append('the way it looks; if that is left, set faces = "left"')
    has_one_side = ways == views.keys() == {"down", "up", "right"}
    named = "right" in draft.clips[rest.name]  # as "side", perhaps
    if has_one_side and named and side_looks_left(views["right"], views["down"], views["up"]):
        draft.doubts.append('the side view; if it looks left, change each "right" to "left"')


def _anchors(draft: Draft, clips: Mapping[str, Clip]) -> None:
    """Frames of one size share an anchor. Those cropped one by one stand on their bottom edge."""
    rest = _side_on(next(iter(clips.values())))
    ways = [(name, way) for name, clip in clips.items() for way in clip.drawn]
    sizes = {way: {cell.size for cell in _cells(way)} for _, way in ways}
    anchors, odd = {}, []
    if len(sizes[rest]) == 1:
        anchors[rest.frames[0].cell.size, False] = usual = feet(_cells(rest))
        if all(len(found) == 1 for found in sizes.values()):
            draft.set("anchor", usual, f'the feet in "{rest.name}"')
    for name, way in ways:
        if len(sizes[way]) > 1:
            continue
        [size], turned = sizes[way], way.direction == "left" and "left" in draft.clips[name]
        if (size, turned) not in anchors:
            if size not in sizes[rest] and len(sizes[rest]) == 1:
                odd.append(name)
            x, y = feet(_cells(way) if loops(name) else _cells(way)[:1])
            shared = anchors.get((size, False))
            near = shared and abs(shared[0] - x) < height(_cells(way)) / 8
            anchors[size, turned] = shared if shared and near else (x, y)
        if anchors[size, turned] != draft.top.get("anchor"):
            _keys(draft, name, way)["anchor"] = anchors[size, turned]
    if odd:
        draft.doubts.append(
            f"{some(odd)}, whose frames have another size; correct anchor, or take out what is"
            " only an effect"
        )


def _pace(draft: Draft, clips: Mapping[str, Clip]) -> None:
    untimed = {name: len(c.frames) for name, c in clips.items() if not c.frames[0].cell.seconds}
    if gait := next((name for name in GAITS if name in untimed), None):
        fps = min(max(round(untimed[gait] / STRIDE), 6), 30)
        draft.set("fps", fps, f'from the length of "{gait}"')
    if 1 < untimed.get("idle", 0) < 6:  # or a short idle would shiver
        draft.clips["idle"]["fps"] = untimed["idle"] + 2


def _blow(draft: Draft, name: str, clip: Clip) -> None:
    side = _side_on(clip)
    frame = striking_frame(_cells(side), draft.top.get("faces", side.direction))
    draft.clips[name]["events"] = {"hit": [min(frame, *(len(w.frames) - 1 for w in clip.drawn))]}
