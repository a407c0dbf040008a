"""One sitting at the game: real time into ticks, pausing, rewinding, saving and reloading."""

from collections.abc import Callable
from pathlib import Path

from ..controller import Input
from ..files import LoadError, at
from .cast import load_cast
from .pokes import Poke
from .saves import keep_a_copy, write_save
from .timeline import Timeline
from .world import TICK, World

MAX_CATCH_UP = 5 * TICK  # a longer stall is lost time, not a leap
SLOW_MOTION = 0.2
NOTICE_SECONDS, ERROR_SECONDS = 2, 12


class Session:
    def __init__(self, world: World, held: Callable[[], list[str]] = list) -> None:
        """`held` tells which keys are really down, in the order that they were pressed."""
        self.timeline = Timeline(world)
        self.pending: list[Input | Poke] = []  # for the next tick
        self.paused = self.slow = False
        self.notice, self._notice_left = "", 0.0
        self._held = held
        self._pace = 1.0  # as last given to `pass_time`
        self._owed = 0.0  # seconds
        self._keys_may_differ = False  # from those that the world remembers

    @property
    def world(self) -> World:
        return self.timeline.world

    def pass_time(self, seconds: float, pace: float = 1.0) -> None:
        """Notices age in real time. Unless it is paused, the world goes on at this pace."""
        seconds, self._pace = min(seconds, MAX_CATCH_UP), pace
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self.notice = ""
        if not self.paused:
            self._owed += seconds * min(pace, SLOW_MOTION if self.slow else 1)
            while self._owed > TICK * 0.999:  # rounding must not hold a tick back
                self._owed -= TICK
                self._tick()

    def give(self, given: Input | Poke) -> None:
        """For the next tick. One that is meant to be watched is not kept waiting by a pause."""
        self.pending.append(given)
        stopped = self.paused or self._pace == 0
        if stopped and (isinstance(given, Poke) or given == ("press", "moves")):
            self._tick()

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def toggle_slow(self) -> None:
        self.slow = not self.slow

    def step_forward(self) -> None:
        self.paused = True
        self._tick()

    def step_back(self) -> None:
        if self.world.tick <= self.timeline.first:
            self.say("This is as far back as it goes")
        self.seek(self.world.tick - 1)

    def seek(self, tick: int) -> None:
        """Stop time at this tick, or the nearest that is remembered."""
        self.paused, before = True, self.world.tick
        self.timeline.seek(tick)
        if self.world.tick != before:
            self.pending, self._keys_may_differ = [], True

    def save(self, path: Path) -> None:
        kept = self._keep_if_unreadable(path)
        write_save(path, self.world.snapshot())
        if kept:
            self.say(f"Saved. The old file would not open, and is kept as {kept}", ERROR_SECONDS)
        else:
            self.say("Saved")

    def _keep_if_unreadable(self, path: Path) -> Path | None:
        """A newer or damaged save may still be worth something to its owner."""
        try:
            World.load(self.world.cast, path)
        except LoadError:
            with at(path):
                return keep_a_copy(path) if path.is_file() else None
        return None

    def load(self, path: Path) -> None:
        with at(path):
            if not path.exists():
                raise LoadError("there is no save yet; F5 makes one")
        self.timeline.begin(World.load(self.world.cast, path))
        self.pending, self._keys_may_differ = [], True
        self.say("Loaded")

    def reload_character(self, *paths: Path) -> None:
        """With none, our knight. If they cannot be used, nothing changes."""
        cast = load_cast(*paths)
        cast.knight("agile")  # a fault must show now, and not when the moves are switched
        self.world.recast(cast, self.world.moves)
        self.timeline.begin(self.world)
        self.say("Character reloaded")

    def say(self, notice: str, seconds: float = NOTICE_SECONDS) -> None:
        self.notice, self._notice_left = notice, seconds

    def _tick(self) -> None:
        """Letting go of a key is no new input, so it leaves the future alone."""
        inputs, self.pending = self.pending, []
        if self.timeline.has_future and all(given.verb == "release" for given in inputs):
            self.timeline.replay()
            return
        if self._keys_may_differ:
            self._keys_may_differ = False
            inputs = [*self._match_keyboard(inputs), *inputs]
        self.timeline.step(inputs)

    def _match_keyboard(self, coming: list[Input | Poke]) -> list[Input]:
        """The past remembers keys that have since been let go, and lacks those pressed since."""
        remembered = self.world.controller.intent.held
        held = [key for key in self._held() if Input("press", key) not in coming]
        if held == remembered:
            return []
        releases = [Input("release", key) for key in remembered if key not in held]
        return releases + [Input("press", key) for key in held]
