"""Where a clip stands. It knows nothing of states, callbacks or pictures."""

from collections import Counter
from math import inf

from .clip import Clip


class Playhead:
    __slots__ = ("clip", "due", "early", "finished", "frame", "loop", "pending", "time")

    def __init__(self, clip: Clip, loop: bool) -> None:
        self.clip, self.loop = clip, loop
        self.time = 0.0  # seconds into the clip
        self.frame = 0
        self.finished = False
        self.due = 0.0  # the time of the next `step`
        self.pending: tuple[str, ...] | None = clip.events.get(0, ())  # after a jump: see `step`
        self.early: tuple[str, ...] = ()  # events of later frames that came before a turn

    def step(self) -> tuple[str, ...]:
        """Go to the next frame, or the end, and give the events that fall there.

        Just after a start or a jump it stays where it is, and gives those that are pending.
        """
        clip = self.clip
        if self.pending is not None:
            events, self.pending = self.pending, None
        elif self.frame + 1 < len(clip.ends):
            self.time, self.frame = self.due, self.frame + 1
            events = clip.events.get(self.frame, ())
            if self.early:
                events, self.early = _less(events, self.early), _less(self.early, events)
        elif self.loop:
            self.time, self.frame, self.early = 0.0, 0, ()
            events = clip.events.get(0, ())
        else:
            self.time, self.finished = self.due, True
            events = ()
        self.due = inf if self.finished else clip.ends[self.frame]
        return events

    def seek(self, seconds: float, finished: bool = False) -> None:
        """Jump, with no events. Past the end a loop goes round, and a one-shot is about to end."""
        length = self.clip.seconds
        self.time = seconds % length if self.loop else min(seconds, length)
        self.frame, self.finished = self.clip.frame_at(self.time), finished
        self.due, self.pending, self.early = self.time, (), ()

    def turn(self, clip: Clip) -> None:
        """Go on in another direction's clip. If its timing differs, each event still comes once."""
        old, self.clip = self.clip, clip
        if self.finished:
            self.seek(clip.seconds, finished=True)
        elif clip.ends != old.ends or clip.events != old.events:
            fired = _less((*old.events_until(self.frame), *self.early), self.pending or ())
            self.seek(self.time)
            passed = tuple(clip.events_until(self.frame))
            self.pending, self.early = _less(passed, fired), _less(fired, passed)


def _less(these: tuple[str, ...], those: tuple[str, ...]) -> tuple[str, ...]:
    return tuple((Counter(these) - Counter(those)).elements())
