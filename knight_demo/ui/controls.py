"""Keyboard and gamepad events -> the controller's inputs, and commands for the app."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from msgspec import Struct

from ..controller import KEYS, Input

# By scancode, so that a key keeps its place in any layout.
KEYBOARD = {
    pygame.KSCAN_LEFT: "left",
    pygame.KSCAN_RIGHT: "right",
    pygame.KSCAN_SPACE: "jump",
    pygame.KSCAN_X: "attack",
    pygame.KSCAN_C: "crouch",
    pygame.KSCAN_Z: "roll",
    pygame.KSCAN_UP: "interact",
    pygame.KSCAN_G: "moves",
    pygame.KSCAN_TAB: "inspect",
    pygame.KSCAN_P: "pause",
    pygame.KSCAN_PERIOD: "forward",
    pygame.KSCAN_COMMA: "back",
    pygame.KSCAN_LEFTBRACKET: "last change",
    pygame.KSCAN_RIGHTBRACKET: "next change",
    pygame.KSCAN_S: "slow",
    pygame.KSCAN_L: "timeline",
    pygame.KSCAN_F: "large",
    pygame.KSCAN_B: "boxes",
    pygame.KSCAN_N: "follow",
    pygame.KSCAN_T: "tour",
    pygame.KSCAN_F5: "save",
    pygame.KSCAN_F9: "load",
    pygame.KSCAN_R: "reload",
    pygame.KSCAN_M: "mute",
    pygame.KSCAN_F1: "help",
    pygame.KSCAN_F11: "fullscreen",
    pygame.KSCAN_ESCAPE: "escape",
}
GAMEPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "crouch",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "interact",
    pygame.CONTROLLER_BUTTON_A: "jump",
    pygame.CONTROLLER_BUTTON_X: "attack",
    pygame.CONTROLLER_BUTTON_B: "roll",
    pygame.CONTROLLER_BUTTON_Y: "interact",
    pygame.CONTROLLER_BUTTON_START: "pause",
    pygame.CONTROLLER_BUTTON_BACK: "inspect",
}
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: (None, "crouch"),
}
STICK_PRESS, STICK_RELEASE = 16_000, 11_000  # of 32,767; the gap keeps a wavering thumb steady
HOLDS = ("left", "right", "crouch")


class Source(Struct, frozen=True):
    gamepad: int | None
    kind: str  # "key", "button" or "axis"
    code: int


class Controls:
    def __init__(self) -> None:
        self._down: dict[Source, str] = {}
        self._gamepads: list[object] = []  # each reports only while it is open

    def open_gamepads(self) -> None:
        """Open every gamepad that is plugged in: all of them, since a new one shifts the rest."""
        from pygame._sdl2 import controller  # slow to import, so not before the first frame

        controller.init()
        opened: list[object] = []
        for index in filter(controller.is_controller, range(controller.get_count())):
            with suppress(pygame.error):  # unplugged again already
                opened.append(controller.Controller(index))
        self._gamepads = opened

    def held(self) -> list[str]:
        """The controller's keys that are down, the latest last."""
        latest_first = dict.fromkeys(reversed(self._down.values()))  # each name once
        return [name for name in reversed(latest_first) if name in HOLDS]

    def is_down(self, name: str) -> bool:
        return name in self._down.values()

    def read(self, event: pygame.Event) -> Iterator[Input | str]:
        """A gamepad also sends joystick events; reading only its controller events counts once."""
        match event.type:
            case pygame.KEYDOWN:
                source = Source(None, "key", event.scancode)
                yield from self._press(source, KEYBOARD.get(event.scancode))
            case pygame.KEYUP:
                yield from self._release([Source(None, "key", event.scancode)])
            case pygame.CONTROLLERBUTTONDOWN:
                source = Source(event.instance_id, "button", event.button)
                yield from self._press(source, GAMEPAD.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                yield from self._release([Source(event.instance_id, "button", event.button)])
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                yield from self._tilt(Source(event.instance_id, "axis", event.axis), event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self.open_gamepads()
            case pygame.CONTROLLERDEVICEREMOVED:
                unplugged = [s for s in self._down if s.gamepad == event.instance_id]
                yield from self._release(unplugged)
            case pygame.WINDOWFOCUSLOST:
                yield from self._release(list(self._down))
            case pygame.QUIT:
                yield "quit"

    def _press(self, source: Source, name: str | None) -> Iterator[Input | str]:
        if name:
            self._down[source] = name
            yield Input("press", name) if name in KEYS else name

    def _release(self, sources: list[Source]) -> Iterator[Input]:
        for source in sources:
            name = self._down.pop(source, None)
            if name in HOLDS and not self.is_down(name):
                yield Input("release", name)

    def _tilt(self, source: Source, value: int) -> Iterator[Input | str]:
        negative, positive = STICK[source.code]
        name = positive if value > 0 else negative
        if abs(value) < STICK_RELEASE or self._down.get(source) != name:
            yield from self._release([source])
            if abs(value) > STICK_PRESS:
                yield from self._press(source, name)
