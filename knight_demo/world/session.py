"""One sitting at the game: real time into ticks, pausing, rewinding, saving and reloading."""

from collections.abc import Callable
from pathlib import Path

from ..controller import Input
from ..files import LoadError, at
from .cast import load_cast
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
        self.pending: list[Input] = []  # for the next tick
        self.paused = self.slow = False
        self.notice, self._notice_left = "", 0.0
        self._held = held
        self._owed = 0.0  # seconds

    @property
    def world(self) -> World:
        return self.timeline.world

    def pass_time(self, seconds: float, held_up: bool = False) -> None:
        """Notices age in real time. The world goes on unless it is paused or `held_up`."""
        seconds = min(seconds, MAX_CATCH_UP)
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self.notice = ""
        if not (self.paused or held_up):
            self._owed += seconds * (SLOW_MOTION if self.slow else 1)
            while self._owed > TICK * 0.999:
                self._owed -= TICK
                self._tick()

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def toggle_slow(self) -> None:
        self.slow = not self.slow

    def step_forward(self) -> None:
        self.paused = True
        self._tick()

    def step_back(self) -> None:
        self.paused = True
        if self.timeline.step_back():
            self._match_keyboard()
        else:
            self.say("This is as far back as it goes")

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
        self.timeline = Timeline(World.load(self.world.cast, path))
        self._match_keyboard()
        self.say("Loaded")

    def reload_character(self, path: Path | None) -> None:
        self.world.recast(load_cast(path), self.world.moves)
        self.timeline = Timeline(self.world)
        self.say("Character reloaded")

    def say(self, notice: str, seconds: float = NOTICE_SECONDS) -> None:
        self.notice, self._notice_left = notice, seconds

    def _tick(self) -> None:
        inputs, self.pending = self.pending, []
        self.timeline.step(inputs)

    def _match_keyboard(self) -> None:
        """The past remembers keys that have since been let go, and lacks those pressed since."""
        remembered, held = self.world.controller.intent.held, self._held()
        self.pending = [Input("release", key) for key in remembered if key not in held]
        if remembered != held:
            self.pending += [Input("press", key) for key in held]
