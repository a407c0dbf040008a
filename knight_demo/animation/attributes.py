"""What a sprite shows of its playing. One that can be assigned takes effect, and the rest raise."""

from math import inf
from typing import Any

from ..fsm import Machine
from .animator import Animator
from .character import AnimationState, Character
from .directions import MIRRORED, Heading, nearest
from .requests import check_kind, check_route


class Attributes(Animator):
    __slots__ = ()

    @property
    def character(self) -> Character:
        return self._character

    @property
    def machine(self) -> Machine[Any]:
        return self._machine

    @property
    def state(self) -> str:
        return self._machine.state

    @property
    def playing(self) -> AnimationState:
        return self._playing

    @property
    def progress(self) -> float:
        """How far through its clip, from 0 to 1."""
        return min(self._playhead.time / self._playhead.clip.seconds, 1.0)

    @property
    def finished(self) -> bool:
        """Whether a one-shot has ended and nothing has followed it yet."""
        return self._playhead.finished

    @property
    def route(self) -> list[str]:
        """The states still to enter on the way to what is wanted."""
        return self._route_to(self.wanted())

    @property
    def planned_route(self) -> list[str]:
        """The same by the last answer of `wanted`, for a watcher that must run no user code."""
        return self._route_to(self._goal)

    @property
    def target(self) -> str | None:
        """The loop to settle in."""
        return self._target

    @target.setter
    def target(self, name: str) -> None:
        self.set_target(name)

    @property
    def waiting(self) -> str | None:
        """The one-shot to play first. Another put in its place has only the time that it had."""
        return self._waiting

    @waiting.setter
    def waiting(self, name: str | None) -> None:
        if name is None:
            self._drop_waiting()
            self._walk()
        elif self._waiting is None:
            self.trigger(name)
        else:
            check_kind(self._character, name, "trigger")
            check_route(self._character, self.state, name)
            self._waiting = name
            self._walk()

    @property
    def frame(self) -> int:
        return self._playhead.frame

    @frame.setter
    def frame(self, frame: int) -> None:
        clip = self._playhead.clip
        if not isinstance(frame, int) or not 0 <= frame < len(clip.frames):
            last = len(clip.frames) - 1
            raise ValueError(f'"{clip.name}" has no frame {frame!r}; they count from 0 to {last}')
        self._seek(clip.start_of(frame))

    def seek(self, seconds: float) -> None:
        """Jump to this time in the clip. No event fires for the frame there, or those skipped."""
        if not 0 <= seconds < inf:
            raise ValueError(f"seek takes zero or more seconds, not {seconds}")
        length = self._playhead.clip.seconds
        self._seek(seconds % length if self._playing.loop else seconds)

    @property
    def playback_speed(self) -> float:
        return self._playback_speed

    @playback_speed.setter
    def playback_speed(self, speed: float) -> None:
        if not 0 <= speed < inf:
            raise ValueError(f"playback_speed must be zero or more, not {speed}")
        self._playback_speed = speed

    @property
    def facing_direction(self) -> str:
        """Give it a name or a vector, and it takes the nearest that the art has or can mirror."""
        return self._facing

    @facing_direction.setter
    def facing_direction(self, heading: Heading) -> None:
        direction = nearest(heading, self._character.directions, self._facing)
        if direction != self._facing:
            self._facing = direction
            self._playhead.turn(self._playing.clip.facing(direction))
            self._show()

    @property
    def facing_left(self) -> bool:
        return "left" in self._facing

    @facing_left.setter
    def facing_left(self, left: bool) -> None:
        if bool(left) != self.facing_left:
            other_side = MIRRORED[self._facing]
            self.facing_direction = "left" if other_side == self._facing else other_side

    def _seek(self, seconds: float) -> None:
        self._playhead.seek(seconds)
        self._show()

    def _route_to(self, goal: str | None) -> list[str]:
        if goal and self._playhead.frame < self._playing.cancel.get(goal, range(0)).stop:
            return [goal]
        return list((goal and self._character.find_path(self.state, goal)) or ())
