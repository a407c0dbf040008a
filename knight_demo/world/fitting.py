"""Put any art on the graph of one of our knights, so that it can play the courtyard."""

import sys
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence

import pygame
from msgspec import Struct
from msgspec.structs import replace

from ..animation import AnimationState, Character, Clip, Frame, LoadError
from ..animation.art import Cell
from ..animation.guessing import height, loops, meanings, striking_frame
from ..fsm import INSTANT, nearest, unknown

# What each of our clips borrows when the art lacks it, the best first. After these comes idle.
NEAREST = {
    "run": "walk",
    "jump": "rise fall run walk",
    "rise": "jump fall run walk",
    "fall": "jump run walk",
    "attack": "attack2 attack3 kick shoot throw cast",
    "attack2": "attack kick shoot throw cast",
    "attack3": "attack attack2 kick shoot throw cast",
    "air_attack": "attack attack2 kick shoot throw cast",
    "turn_around": "run walk",
    "crouch_idle": "to_crouch crouch_walk",
    "crouch_walk": "crouch_idle walk run",
    "crouch_attack": "attack attack2 kick shoot throw cast",
    "crouch_hurt": "hurt crouch_idle",
    "to_crouch": "crouch_idle",
    "from_crouch": "to_crouch crouch_idle",
    "roll": "slide dash run walk",
    "death": "hurt",
    "victory": "cheer",
}
TALL, FITTING, CRISP = 46, range(32, 65), range(38, 59)  # pixels
SQUAT = 0.7  # of its height, when standing art has to crouch


class Gap(Struct, frozen=True):
    """One of the knight's clips that some art lacks."""

    name: str
    borrowed: str | None
    near: str | None  # an unused clip that may have been meant for it

    def __str__(self) -> str:
        cure = f'; if "{self.near}" is meant, rename it' if self.near else ""
        return (
            self.name + (f' borrows "{self.borrowed}"' if self.borrowed else " is missing") + cure
        )


def dress(art: Character, ours: Character) -> Character:
    """Our states and timing, with this art's pictures."""
    own = _own_clips(art)
    for needed, names in (("idle", {"idle"}), ("run", {"run", "walk"})):
        if not names & own.keys():
            lack = unknown("clip", needed, art.clips)
            raise LoadError(f"the game needs an idle, and a run or a walk, but there is {lack}")
    states = {name: _dressed(state, own) for name, state in ours.states.items()}
    clips = {state.clip.name: state.clip for state in states.values()}
    return Character(clips, states, ours.initial, art.files, ours.buffer, _scale(art, own["idle"]))


def gaps(art: Character, ours: Character, borrowing: bool = True) -> list[Gap]:
    """Each clip that our knight plays and this art lacks."""
    own = _own_clips(art)
    wanted = dict.fromkeys(state.clip.name for state in ours.states.values())
    had = {n: own[n].name for n in wanted if n in (own if borrowing else art.clips)}
    spare = [name for name in art.clips if name not in (*had.values(), *ours.clips)]
    borrows = borrowing and "idle" in own
    return [
        Gap(name, own[_stand_in(name, own)].name if borrows else None, nearest(name, spare))
        for name in wanted
        if name not in had
    ]


def summary(found: Sequence[Gap]) -> list[str]:
    """The same, in a few sentences."""
    lacking: dict[str | None, list[str]] = defaultdict(list)
    for gap in found:
        lacking[gap.borrowed].append(gap.name)
    return [
        *(
            f'"{clip}" stands in for {", ".join(names)}.' if clip else f"No {', '.join(names)}."
            for clip, names in lacking.items()
        ),
        *(f'Is "{gap.near}" meant for {gap.name}?' for gap in found if gap.near),
    ]


def _own_clips(art: Character) -> dict[str, Clip]:
    """By their own names, and by ours where theirs plainly mean them."""
    return {move: art.clips[name] for move, name in meanings(art.clips).items()} | {**art.clips}


def _stand_in(name: str, own: Mapping[str, Clip]) -> str:
    return next(n for n in (name, *NEAREST.get(name, "").split(), "idle") if n in own)


def _scale(art: Character, idle: Clip) -> float:
    tall = height([frame.cell for frame in idle.facing("right").frames]) or TALL
    if round(tall * art.scale) in FITTING:
        return art.scale
    whole = round(TALL / tall)
    return whole if whole * tall in CRISP else TALL / tall


def _dressed(state: AnimationState, own: Mapping[str, Clip]) -> AnimationState:
    right, left = (_one_side(state, own, side) for side in ("right", "left"))
    if not state.cancel:
        return replace(state, clip=replace(right, others=(left,)))
    if left.ends != right.ends:  # a window has one set of frame numbers, so mirror the right
        left = right.facing("left")
    windows = {name: _window(frames, state.clip, right) for name, frames in state.cancel.items()}
    return replace(state, clip=replace(right, others=(left,)), cancel=windows)


def _one_side(state: AnimationState, own: Mapping[str, Clip], side: str) -> Clip:
    name = state.clip.name
    source = _stand_in(name, own)
    clip = own[source].facing(side)
    if name == "turn_around" != source:  # with no turn to show, he faces the new way at once
        clip = own[source].facing("left" if side == "right" else "right")
    if name == "jump" == source and "fall" in own:
        clip = _joined(clip, own["fall"].facing(side))
    if name == "from_crouch" != source:
        clip = replace(clip, frames=clip.frames[::-1], boxes={})
    if state.loop and source != name and not loops(source):
        clip = Clip(name, clip.frames[-1:], (clip.seconds,))  # the pose that it ends in
    elif state.loop:
        clip = clip.without("hit")
    else:
        clip = _retimed(clip, state.clip, squeeze=source not in ("idle", "run", "walk"))
    if "crouch" in name and "crouch" not in source:
        squat = {frame: _squat(frame) for frame in clip.frames}
        clip = replace(clip, frames=tuple(squat[frame] for frame in clip.frames), boxes={})
    return replace(clip, name=name, direction=side, others=())


def _joined(rise: Clip, fall: Clip) -> Clip:
    """Half of the time going up, and half coming down."""
    ends = [n + end / clip.seconds for n, clip in enumerate((rise, fall)) for end in clip.ends]
    return Clip(rise.name, rise.frames + fall.frames, tuple(ends))


def _retimed(art: Clip, ours: Clip, squeeze: bool) -> Clip:
    """A frame starts wherever one of either clip does, so that our events keep their times."""
    starts = [art.start_of(index) for index in range(len(art.frames))]
    if squeeze:  # or else it is a loop, which plays at its own pace for as long as is needed
        starts = _squeezed(starts, art, ours)
    mine = [ours.start_of(index) for index in range(len(ours.frames))]
    apart = [t for t in starts if t < ours.seconds and min(abs(t - m) for m in mine) > INSTANT]
    times = sorted({*mine, *apart})
    shown = [bisect_right(starts, time + INSTANT) - 1 for time in times]
    boxes = {
        name: {at: by_frame[index] for at, index in enumerate(shown) if index in by_frame}
        for name, by_frame in art.boxes.items()
    }
    events = {times.index(mine[at]): names for at, names in ours.events.items()}
    frames = tuple(art.frames[index] for index in shown)
    return Clip(ours.name, frames, (*times[1:], ours.seconds), events, boxes)


def _squeezed(starts: list[float], art: Clip, ours: Clip) -> list[float]:
    """These times, stretched so that the art strikes when we do and ends when we do."""
    theirs = mine = 0.0
    if blows := ours.frames_with("hit"):
        cells = [frame.cell for frame in art.frames]
        drawn_for = "left" if (art.direction == "left") != art.frames[0].mirrored else "right"
        marked = art.frames_with("hit") or sorted(art.boxes.get("hit", ()))
        theirs = starts[marked[0] if marked else striking_frame(cells, drawn_for)]
        mine = ours.start_of(blows[0])
    after = (ours.seconds - mine) / (art.seconds - theirs)
    return [
        0.0,
        *(t * mine / theirs if t < theirs else mine + (t - theirs) * after for t in starts[1:]),
    ]


def _window(frames: range, ours: Clip, dressed: Clip) -> range:
    """The frames of the dressed clip that cover the same time."""
    first, stop = (
        dressed.frame_at(ours.start_of(frame)) if frame < len(ours.frames) else sys.maxsize
        for frame in (frames.start, frames.stop)
    )
    return range(first, stop)


def _squat(frame: Frame) -> Frame:
    image, box = frame.look()
    low = pygame.transform.scale(image, (box.w, round(box.h * SQUAT)))
    return Frame(Cell(low, low.get_size()), (-box.x, low.get_height() - round(box.bottom * SQUAT)))
