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
        return self._walker.character

    @property
    def machine(self) -> Machine[Any]:
        return self._walker.machine

    @property
    def state(self) -> str:
        return self._walker.machine.state

    @property
    def playing(self) -> AnimationState:
        return self._walker.playing

    @property
    def progress(self) -> float:
        """How far through its clip, from 0 to 1."""
        return min(self._walker.playhead.time / self._walker.playhead.clip.seconds, 1.0)

    @property
    def finished(self) -> bool:
        """Whether a one-shot has ended and nothing has followed it yet."""
        return self._walker.playhead.finished

    @property
    def route(self) -> list[str]:
        """The states still to enter on the way to what is wanted."""
        return self._route_to(self.wanted())

    @property
    def planned_route(self) -> list[str]:
        """The same by the last answer of `wanted`, for a watcher that must run no user code."""
        return self._route_to(self._walker.goal)

    @property
    def target(self) -> str | None:
        """The loop to settle in."""
        return self._walker.target

    @target.setter
    def target(self, name: str) -> None:
        self.set_target(name)

    @property
    def waiting(self) -> str | None:
        """The one-shot to play first. Another put in its place has only the time that it had."""
        return self._walker.waiting

    @waiting.setter
    def waiting(self, name: str | None) -> None:
        walker = self._walker
        if name is None:
            walker.drop_waiting()
        elif walker.waiting is None:
            self.trigger(name)
        else:
            check_kind(walker.character, name, "trigger")
            check_route(walker.character, self.state, name)
            check_route(walker.character, name, walker.target)
            walker.waiting = name
        walker.walk()

    @property
    def frame(self) -> int:
        return self._walker.playhead.frame

    @frame.setter
    def frame(self, frame: int) -> None:
        clip = self._walker.playhead.clip
        if not isinstance(frame, int) or not 0 <= frame < len(clip.frames):
            last = len(clip.frames) - 1
            raise ValueError(f'"{clip.name}" has no frame {frame!r}; they count from 0 to {last}')
        self.seek(clip.start_of(frame))

    def seek(self, seconds: float) -> None:
        """Jump to this time in the clip. No event fires for the frame there, or those skipped."""
        if not 0 <= seconds < inf:
            raise ValueError(f"seek takes zero or more seconds, not {seconds}")
        self._walker.playhead.seek(seconds)
        self._show()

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
        return self._walker.facing

    @facing_direction.setter
    def facing_direction(self, heading: Heading) -> None:
        walker = self._walker
        direction = nearest(heading, walker.character.directions, walker.facing)
        if direction != walker.facing:
            walker.facing = direction
            walker.playhead.turn(walker.playing.clip.facing(direction))
            self._show()

    @property
    def facing_left(self) -> bool:
        return "left" in self._walker.facing

    @facing_left.setter
    def facing_left(self, left: bool) -> None:
        if bool(left) != self.facing_left:
            other_side = MIRRORED[self._walker.facing]
            self.facing_direction = "left" if other_side == self._walker.facing else other_side

    def _route_to(self, goal: str | None) -> list[str]:
        return list((goal and self._walker.route_to(goal)) or ())
