"""The pygame loop. It owns the window, the clock and all input."""

from collections.abc import Callable
from pathlib import Path

import pygame

from .animation import LoadError
from .controller import Input
from .ui.controls import Controls
from .ui.screen import Screen
from .ui.sound import Speaker
from .ui.window import Window, frames
from .world.cast import load_cast
from .world.session import ERROR_SECONDS, Session
from .world.world import World

REPEAT_AFTER = 0.35  # seconds for which a step key is held before it repeats


class App:
    def __init__(
        self, character: Path | None = None, save_file: Path | None = None, agile: bool = False
    ) -> None:
        self.controls = Controls()
        world = World(load_cast(character), "agile" if agile else "classic")
        self.session = session = Session(world, self.controls.held)
        self.window = Window("Knight Demo")
        self.screen = Screen(session)
        self.speaker = Speaker()
        self.running = True
        self._save_file = save_file
        self._held_for = 0.0
        self._commands: dict[str, Callable[[], None]] = {
            "pause": session.toggle_pause,
            "slow": session.toggle_slow,
            "forward": session.step_forward,
            "back": session.step_back,
            "save": lambda: session.save(self.save_file),
            "load": lambda: session.load(self.save_file),
            "reload": lambda: session.reload_character(character),
            "inspect": self.screen.inspect_next,
            "help": self.screen.toggle_help,
            "mute": self.speaker.toggle_mute,
            "fullscreen": self.window.toggle_fullscreen,
            "escape": lambda: self.screen.toggle_help() if self.screen.helping else self.quit(),
            "quit": self.quit,
        }

    def run(self) -> None:
        self.frame(0)  # show something before the devices that are slow to open
        self.speaker.open()
        self.controls.open_gamepads()
        for seconds in frames():
            self.frame(seconds)
            if not self.running:
                return

    def frame(self, seconds: float) -> None:
        for event in pygame.event.get():
            for meaning in self.controls.read(event):
                self._obey(meaning)
            self._point(event)
        if self.window.minimised:  # the game waits for the player to come back
            return
        self._repeat_steps(seconds)
        # Each tick: controller -> bus -> knight. Nobody is struck while reading the help.
        self.session.pass_time(seconds, held_up=self.screen.helping)
        self.speaker.play(self.session.world)
        self.screen.draw(self.window.surface, self.speaker.muted)
        pygame.display.flip()

    def quit(self) -> None:
        self.running = False

    @property
    def save_file(self) -> Path:
        return self._save_file or Path(pygame.system.get_pref_path("", "knight-demo"), "save.json")

    def _obey(self, meaning: Input | str) -> None:
        if isinstance(meaning, Input):
            self.session.pending.append(meaning)
            return
        try:
            self._commands[meaning]()
        except (LoadError, pygame.error) as error:
            self.session.say(f"Could not {meaning}: {error}", ERROR_SECONDS)

    def _point(self, event: pygame.Event) -> None:
        """A touch arrives as mouse events too, so finger events are left unread."""
        screen = self.screen
        match event.type:
            case pygame.MOUSEMOTION:
                screen.hovered = screen.spot(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                screen.pressed = spot = screen.spot(event.pos)
                if spot == "gate":
                    self._obey(Input("press", "interact"))
                    screen.inspect(self.session.world.gate.machine)
                elif isinstance(spot, str):
                    self._obey(Input("click", spot))
                elif spot is not None:
                    screen.inspected = spot
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                screen.pressed = None
                if getattr(event, "touch", False):  # a lifted finger hovers nowhere
                    screen.hovered = None
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWLEAVE:
                screen.hovered = screen.pressed = None

    def _repeat_steps(self, seconds: float) -> None:
        held = [name for name in ("forward", "back") if self.controls.is_down(name)]
        self._held_for = self._held_for + seconds if held else 0.0
        if self._held_for > REPEAT_AFTER:
            self._obey(held[0])
