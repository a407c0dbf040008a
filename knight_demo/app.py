"""The pygame loop. It owns the window, the clock and all input."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from .animation import LoadError
from .controller import Input
from .ui import buttons
from .ui.controls import Controls
from .ui.inspector import Spot
from .ui.screen import PAGES, VIEWS, Screen
from .ui.sound import Speaker
from .ui.watching import Watcher, dropped
from .ui.window import Window, frames
from .world import ERROR_SECONDS, Poke, Session, World, load_cast

REPEAT_AFTER = 0.35  # seconds for which a step is held before it repeats
REPAINT = pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED


class App:
    def __init__(
        self, character: Path | None = None, save_file: Path | None = None, agile: bool = False
    ) -> None:
        self.controls = Controls()
        world = World(load_cast(character), "agile" if agile else "classic")
        self.session = session = Session(world, self.controls.held)
        self.window = Window("Knight Demo")
        self.screen = screen = Screen(session)
        self.speaker = Speaker()
        self.running = True
        self._save_file = save_file
        self._held_for = 0.0
        self._watcher, self._remarks = Watcher(), ""
        self._follow([character] if character else [])
        self._commands: dict[str, Callable[[], None]] = {
            **{view: partial(screen.toggle, view) for view in VIEWS},
            "pause": session.toggle_pause,
            "slow": session.toggle_slow,
            "forward": session.step_forward,
            "back": session.step_back,
            "next change": lambda: screen.viewer.seek_change(screen.record.now, forward=True),
            "last change": lambda: screen.viewer.seek_change(screen.record.now, forward=False),
            "moves": lambda: session.give(Input("press", "moves")),
            "save": lambda: session.save(self.save_file),
            "load": lambda: session.load(self.save_file),
            "reload": lambda: self._play_as(self._art),
            "inspect": screen.viewer.choose_next,
            "tour": screen.tour.toggle,
            "mute": self.speaker.toggle_mute,
            "fullscreen": self.window.toggle_fullscreen,
            "escape": self._escape,
            "quit": self.quit,
        }

    def run(self) -> None:
        self.screen.tour.toggle()
        self.frame(0)  # show something before the devices that are slow to open
        self.speaker.open()
        self.controls.open_gamepads()
        for seconds in frames():
            self.frame(seconds)
            if not self.running:
                return

    def frame(self, seconds: float) -> None:
        events = pygame.event.get()
        for event in events:
            self._read(event)
        if (files := dropped(events)) or self._watcher.saved(seconds):
            self._play_as(files or self._art)
        if self.window.minimised:  # the game waits for the player to come back
            return
        self._repeat_steps(seconds)
        self.screen.tour.update(seconds)
        # Each tick runs the chain, `controller.run_chain`: input -> controller -> bus -> knight.
        self.session.pass_time(seconds, self.screen.pace)
        self.speaker.play(self.session.world)
        self.screen.draw(self.window.surface, self.speaker.muted)
        pygame.display.flip()

    def quit(self) -> None:
        self.running = False

    @property
    def save_file(self) -> Path:
        return self._save_file or Path(pygame.system.get_pref_path("", "knight-demo"), "save.json")

    def _read(self, event: pygame.Event) -> None:
        for meaning in self.controls.read(event):
            self._obey(meaning)
        if spot := self.screen.viewer.point(event):
            self._click(spot)
        if event.type in REPAINT:
            self.screen.refresh()

    def _click(self, spot: Spot) -> None:
        match spot.verb:
            case "button":
                self._obey(buttons.INPUTS[spot.name])
            case "command":
                self._obey(spot.name)
            case "gate":
                self._obey(Input("press", "interact"))
                self.screen.viewer.chosen = "gate"
            case "go" | "send" if spot.subject == "tour":
                self.screen.tour.poke(spot.verb, spot.name)
            case "go" | "send":
                self._obey(Poke(spot.subject, spot.verb, spot.name))

    def _obey(self, meaning: Input | Poke | str) -> None:
        """An input is for the world, and a name is a command for the app."""
        if not isinstance(meaning, str):
            self.session.give(meaning)
            return
        try:
            self._commands[meaning]()
        except (LoadError, pygame.error) as error:
            self.session.say(f"Could not {meaning}: {error}", ERROR_SECONDS)

    def _play_as(self, art: Sequence[Path]) -> None:
        try:
            self.session.reload_character(*art)
        except LoadError as error:
            verb = "reload" if art == self._art else "open"
            self.session.say(f"Could not {verb}: {error}", ERROR_SECONDS)
            self._watcher.widen()
        else:
            self._follow(art)

    def _follow(self, art: Sequence[Path]) -> None:
        """Watch the files of the art that now plays, and say what it lacks if that is news."""
        cast = self.session.world.cast
        self._watcher.watch(cast.files)
        if (remarks := cast.remarks()) not in ("", self._remarks):
            self.session.say(remarks, ERROR_SECONDS)
        self._art, self._remarks = art, remarks

    def _escape(self) -> None:
        if pages := self.screen.views & PAGES:
            self.screen.views -= pages
        else:
            self.quit()

    def _repeat_steps(self, seconds: float) -> None:
        pressed = self.screen.viewer.pressed
        steps = ("forward", "back")
        held = [s for s in steps if self.controls.is_down(s) or pressed == Spot("command", s)]
        self._held_for = self._held_for + seconds if held else 0.0
        if self._held_for > REPEAT_AFTER:
            self._obey(held[0])
