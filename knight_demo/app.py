"""The pygame loop. It owns the window, the clock and all input.

A key becomes an `Input`, which the session keeps for the next tick. `World.step` plays that tick,
and hands its inputs to `controller.run_chain`: input -> controller -> bus -> knight.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from .controller import Input
from .files import LoadError
from .ui import buttons
from .ui.controls import Controls
from .ui.inspector import Spot
from .ui.reloading import Reloader
from .ui.screen import PAGES, VIEWS, Screen
from .ui.sound import Speaker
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
        self.session = Session(world, self.controls.held)
        self.window = Window("Knight Demo")
        self.screen = Screen(self.session)
        self.speaker = Speaker()
        self.running = True
        self._reloader = Reloader(self.session, [character] if character else [])
        self._commands = self._make_commands()
        self._save_file = save_file
        self._step_held_for = 0.0  # seconds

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
        """Read the input, play the ticks that are due, and show the result."""
        events = pygame.event.get()
        for event in events:
            self._read(event)
        self._reloader.update(events, seconds)
        if self.window.minimised:  # the game waits for the player to come back
            return
        self._repeat_steps(seconds)

        self.screen.tour.update(seconds)
        self.session.pass_time(seconds, self.screen.pace)

        self.speaker.play(self.session.world)
        self.screen.draw(self.window.surface, self.speaker.muted)
        pygame.display.flip()

    # An event means an input or a poke, which is for the world, or a command, which is for the app.

    def _read(self, event: pygame.Event) -> None:
        for meaning in self.controls.read(event):
            if isinstance(meaning, Input):
                self.session.give(meaning)
            else:
                self._obey(meaning)
        if spot := self.screen.viewer.point(event):
            self._click(spot)
        if event.type in REPAINT:
            self.screen.refresh()

    def _click(self, spot: Spot) -> None:
        match spot.verb:
            case "button":
                self.session.give(buttons.INPUTS[spot.name])
            case "command":
                self._obey(spot.name)
            case "gate":
                self.session.give(Input("press", "interact"))
                self.screen.viewer.chosen = "gate"
            case "go" | "send" if spot.subject == "tour":
                self.screen.tour.poke(spot.verb, spot.name)
            case "go" | "send":
                self.session.give(Poke(spot.subject, spot.verb, spot.name))

    def _repeat_steps(self, seconds: float) -> None:
        pressed = self.screen.viewer.pressed
        for step in "forward", "back":
            if self.controls.is_down(step) or pressed == Spot("command", step):
                self._step_held_for += seconds
                if self._step_held_for > REPEAT_AFTER:
                    self._obey(step)
                return
        self._step_held_for = 0.0

    # Commands

    def _obey(self, command: str) -> None:
        try:
            self._commands[command]()
        except (LoadError, pygame.error) as error:
            self.session.say(f"Could not {command}: {error}", ERROR_SECONDS)

    def _make_commands(self) -> dict[str, Callable[[], None]]:
        session, screen = self.session, self.screen
        return {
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
            "reload": self._reloader.reload,
            "inspect": screen.viewer.choose_next,
            "tour": screen.tour.toggle,
            "mute": self.speaker.toggle_mute,
            "fullscreen": self.window.toggle_fullscreen,
            "escape": self._escape,
            "quit": self.quit,
        }

    @property
    def save_file(self) -> Path:
        return self._save_file or Path(pygame.system.get_pref_path("", "knight-demo"), "save.json")

    def _escape(self) -> None:
        if pages := self.screen.views & PAGES:
            self.screen.views -= pages
        else:
            self.quit()

    def quit(self) -> None:
        self.running = False
