"""One plain sentence for each thing that a machine or a sprite decided."""

from collections.abc import Iterable, Iterator
from math import ceil, inf
from typing import Any, Literal

from ...animation import AnimationState, Choice
from ...fsm import Chart, Decision, nearest
from .notes import Note, count_until
from .recorder import Recorder

Tone = Literal["refused", "waits", "route", "plain"]

CHOICE_TONES: dict[str, Tone] = {
    "routed": "route",
    "cuts": "route",
    "redirected": "route",
    "waits": "waits",
    "expired": "refused",
    "dropped": "refused",
}
MAX_SEARCHED = 400  # notes, for the few that are shown


def sentence(note: Note, tick: float | None = None) -> str:
    """Empty if there is nothing to say."""
    if isinstance(note.what, Decision):
        return _decision(note.what, note.name, note.chart)
    if isinstance(note.what, Choice):
        return _choice(note.what, note, tick)
    return note.what


def sentences(notes: Iterable[Note], tick: float | None = None) -> Iterator[tuple[str, str]]:
    """Each machine's name, and what it has to say."""
    return ((note.name, text) for note in notes if (text := sentence(note, tick)))


def tone(note: Note) -> Tone:
    """Anything but plain is something that did not simply happen as asked."""
    what = note.what
    if isinstance(what, Choice):
        return CHOICE_TONES.get(what.outcome, "plain")
    if isinstance(what, str) or what.target or what.kind == "when":
        return "plain"
    return "plain" if what.taken and all(v.passed for v in what.guards) else "refused"


def worth_showing(
    recorder: Recorder, time: float, chosen: str, count: int, since: float = -inf
) -> list[Note]:
    """The latest surprises of any machine, and the story of the chosen one."""
    found, end = [], count_until(recorder.notes, time)
    start = max(end - MAX_SEARCHED, count_until(recorder.notes, since))
    for note in reversed(recorder.notes[start:end]):
        if tone(note) != "plain" or (note.name == chosen and not _drawn_already(note)):
            found.append(note)
            if len(found) == count:
                break
    return found[::-1]


def _drawn_already(note: Note) -> bool:
    """A sprite's plain steps are in its lane, and a condition that fails is on its arrow."""
    if not isinstance(note.what, Decision):
        return False
    return _is_sprite(note.chart) or (note.what.kind == "when" and not note.what.taken)


def _decision(decision: Decision, name: str, chart: Chart[Any]) -> str:
    kind, cause, state, guards, taken, target = decision
    here = chart.node(state).name
    verdicts = ", ".join(f"{v.guard} {'yes' if v.passed else 'no'}" for v in guards)
    if target is None:
        outcome = f"stays in {here}"
    elif target == state:
        outcome = f"enters {here} again"
    else:
        outcome = f"goes from {here} to {chart.node(target).name}"

    if kind == "event" and target and _is_sprite(chart):  # a cut has its own sentence
        return f"{target} interrupts {state}" if cause == target else ""
    if kind == "event" and not taken:
        if guards:
            return f"{cause} refused: {verdicts}; {outcome}"
        if cause in chart.events:
            return f"{cause} refused: {name} is {here}"
        near = nearest(cause, chart.events)
        return f'no state takes "{cause}"' + (f'; did you mean "{near}"?' if near else "")
    if kind == "set_state":
        return outcome if taken else f"no edge from {here} to {chart.node(cause).name}"
    said = f"{verdicts}; {outcome}" if guards else outcome
    if kind == "when":
        return said
    return f"{'update' if kind == 'update' else cause}: {said}"


def _choice(choice: Choice, note: Note, tick: float | None) -> str:
    outcome, name, state, others, seconds = choice
    playing: AnimationState = note.chart.node(state).data
    match outcome:
        case "routed":
            return f"no edge from {state} to {name}; find_path adds {', '.join(others)}"
        case "waits" if playing.holds and name not in playing.cancel:
            return f"{name} waits: nothing leads there from {state}"
        case "waits" if note.frame < playing.window(name).start:
            return f"{name} waits: it can cut {state} short in {_duration(seconds, tick)}"
        case "waits" if note.waiting not in (None, name):  # `wanted` has put this one first
            left = _duration(seconds, tick)
            return f"{note.waiting} waits: {state} has {left} left, and {name} comes first"
        case "waits":
            return f"{name} waits: {state} has {_duration(seconds, tick)} left"
        case "cuts":
            return f"{name} cuts {state} short: its cancel window is open"
        case "redirected":
            return f"during {state}, a trigger for {name} means {others[0]}"
        case "expired":
            return f"{name} dropped: it may wait only {_duration(seconds, tick)}"
        case "dropped" if others:
            return f"{name} dropped: {others[0]} came after it"
        case "dropped" if _can_follow(name, state, note):
            return f"{name} dropped: it is no longer wanted"
        case "dropped":
            return f"{name} dropped: nothing leads there from {state}"
    return ""


def _can_follow(name: str, state: str, note: Note) -> bool:
    playing: AnimationState = note.chart.node(state).data
    if note.frame < playing.window(name).stop:
        return True
    return not playing.holds and note.chart.find_path(state, name) is not None


def _duration(seconds: float, tick: float | None) -> str:
    if tick is None:
        return f"{seconds:.2f} s"
    ticks = ceil(seconds / tick - 1e-3)
    return "1 tick" if ticks == 1 else f"{ticks} ticks"


def _is_sprite(chart: Chart[Any]) -> bool:
    return isinstance(chart.first_leaf.data, AnimationState)
