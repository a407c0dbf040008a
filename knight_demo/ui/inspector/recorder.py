"""Keep what machines decided, and when. It only listens, and words nothing until it is asked."""

from __future__ import annotations

from typing import Any

from ...animation import AnimatedSprite, Choice
from ...fsm import INSTANT, Decision, Disconnect, Machine
from .notes import Mark, Note, Step, count_until

KEPT_SECONDS = 30
STEPS_KEPT = 6  # in each note
MAX_NOTES = 4000  # in one list, however fast they come

Subject = Machine[Any] | AnimatedSprite


class Track:
    """The record of one machine or sprite."""

    def __init__(self, recorder: Recorder, name: str, subject: Subject) -> None:
        self.recorder, self.name = recorder, name
        self.notes: list[Note] = []
        self._disconnects: list[Disconnect] = []
        self._frame = 0
        self._this_frame: set[object] = set()
        self._last_frame: set[object] = set()
        self.follow(subject)

    def follow(self, subject: Subject) -> None:
        """Listen to this subject from now on. What is recorded stays."""
        if not isinstance(subject, Machine | AnimatedSprite):
            raise TypeError(f"give a Machine or an AnimatedSprite, not a {type(subject).__name__}")
        self.close()
        self.subject = subject
        self.sprite = subject if isinstance(subject, AnimatedSprite) else None
        self.machine = machine = subject if isinstance(subject, Machine) else subject.machine
        self._disconnects = [machine.on_decision(self._on_decision)]
        if self.sprite is not None:
            self._disconnects.append(self.sprite.on_choice(self._on_choice))
        if not (self.notes and self.recorder.muted):
            now, chart = self.recorder.now, machine.chart
            paths = chart.nodes.keys()  # a restored history may name states that are gone
            known = (c for c in machine.history[-STEPS_KEPT:] if {c.source, c.target} <= paths)
            steps = tuple(Step(now - KEPT_SECONDS, c.source, c.target) for c in known)
            self.notes.append(Note(now, self.name, "", machine.state, {}, (), steps, chart))

    def close(self) -> None:
        for disconnect in self._disconnects:
            disconnect()

    def at(self, time: float) -> Note:
        """The note that says how things stood then."""
        if (latest := self.notes[-1]).time <= time:
            return latest
        return self.notes[max(count_until(self.notes, time) - 1, 0)]

    def next_change(self, time: float) -> float | None:
        later = self.notes[count_until(self.notes, time) :]
        return next((note.time for note in later if note.is_change), None)

    def last_change(self, time: float) -> float | None:
        earlier = self.notes[: count_until(self.notes, time - 2 * INSTANT)]
        return next((note.time for note in reversed(earlier) if note.is_change), None)

    def remark(self, text: str) -> None:
        self._add(text, self.notes[-1].state)

    def catch_up(self, state: str) -> None:
        """`restore` tells no listener, so it is noticed only by where the machine has got to."""
        if state != self.notes[-1].state:
            self._add(f"restored to {state}", state)

    def _on_decision(self, decision: Decision) -> None:
        if decision.target is None:
            already_there = decision.taken and decision.kind in ("set_state", "update")
            if already_there or self._is_routine(decision) or self._repeats(decision):
                return
        self.catch_up(decision.state)
        self._add(decision, decision.target or decision.state)

    def _on_choice(self, choice: Choice) -> None:
        if choice.outcome != "event":
            waiting = None if self.sprite is None else self.sprite.waiting
            request = choice._replace(seconds=0.0), waiting
            if self._is_routine(request) or self._repeats(choice, waiting):
                return
        self._add(choice, self.notes[-1].state)

    def _is_routine(self, what: object) -> bool:
        """Games ask the same things on every frame, and only the first time is news."""
        frame = self.recorder.frame
        if frame != self._frame:
            self._last_frame = self._this_frame if frame == self._frame + 1 else set()
            self._frame, self._this_frame = frame, set()
        if len(self._this_frame) < MAX_NOTES:
            self._this_frame.add(what)
        return what in self._last_frame

    def _repeats(self, what: Decision | Choice, waiting: str | None = None) -> bool:
        last, inputs = self.notes[-1], self.recorder.inputs
        input_since = bool(inputs) and inputs[-1].time > last.time
        return what == last.what and waiting in (None, last.waiting) and not input_since

    def _add(self, what: Decision | Choice | str, state: str) -> None:
        recorder, last = self.recorder, self.notes[-1]
        if recorder.muted:
            return
        verdicts, route, steps = last.verdicts, last.route, last.steps
        if isinstance(what, Decision):
            if what.guards:
                verdicts = {**verdicts, **{(v.edge, v.guard): v.passed for v in what.guards}}
            if what.target:
                steps = (*steps[1 - STEPS_KEPT :], Step(recorder.now, what.state, what.target))
        elif isinstance(what, Choice) and what.outcome == "routed":
            route = (what.state, *what.others, what.name)
        chart, sprite = self.machine.chart, self.sprite
        playing = (None, 0) if sprite is None else (sprite.waiting, sprite.frame)
        note = Note(recorder.now, self.name, what, state, verdicts, route, steps, chart, *playing)
        _append(self.notes, note)
        if not note.is_frame_event:
            _append(recorder.notes, note)


def _append(notes: list[Note], note: Note) -> None:
    notes.append(note)
    if len(notes) > MAX_NOTES:
        del notes[: MAX_NOTES // 4]


class Recorder:
    """Tracks on one clock. With `tick`, the seconds that one lasts, sentences count in ticks."""

    def __init__(self, tick: float | None = None) -> None:
        self.tick = tick
        self.tracks: dict[str, Track] = {}
        self.clear(0.0)

    def clear(self, now: float) -> None:
        """Let go of every track and all that is recorded, and set the clock."""
        self.close()
        self.notes: list[Note] = []  # of every track, in order, less frame events
        self.inputs: list[Mark] = []
        self.now = self.end = now  # `now` is earlier only in a game that can go back
        self.frame = 0
        self.muted = False  # while a game plays again what is recorded already
        self._began = self._trimmed = now

    @property
    def start(self) -> float:
        return max(self._began, self.end - KEPT_SECONDS)

    def watch(self, name: str, subject: Subject) -> None:
        if name not in self.tracks:
            self.tracks[name] = Track(self, name, subject)
        elif self.tracks[name].subject is not subject:
            self.tracks[name].follow(subject)

    def unwatch(self, name: str) -> None:
        if track := self.tracks.pop(name, None):
            track.close()

    def close(self) -> None:
        for name in list(self.tracks):
            self.unwatch(name)

    def begin_frame(self, time: float) -> None:
        """All that is heard from here on happened at this time."""
        self.now = time
        self.frame += 1
        if time > self.end:
            self.end = time
            if time > self._trimmed + 1:
                self._trim()

    def forget_the_future(self) -> None:
        self._began, self.end = min(self.start, self.now), self.now
        del self.notes[count_until(self.notes, self.now) :]
        del self.inputs[count_until(self.inputs, self.now) :]
        for track in self.tracks.values():
            del track.notes[max(count_until(track.notes, self.now), 1) :]

    def _trim(self) -> None:
        """A track keeps one older note, which says how it stood at the start."""
        self._trimmed, start = self.end, self.start - 1
        del self.inputs[: count_until(self.inputs, start)]
        del self.notes[: min(count_until(self.notes, start), max(len(self.notes) - 200, 0))]
        for track in self.tracks.values():
            if len(track.notes) > 1 and track.notes[1].time < start:
                del track.notes[: count_until(track.notes, start) - 1]
