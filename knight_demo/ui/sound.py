"""Play the sound of each cue: assets/knight_demo/NAME.wav, if there is one."""

import os
import sys

import pygame

from ..files import ASSETS
from ..world import World
from .window import hushed

EARSHOT = 320  # pixels
RECENT = 5  # ticks; anything older was passed over by a load


class Speaker:
    def __init__(self) -> None:
        self.sounds: dict[str, pygame.mixer.Sound] = {}
        self.muted = False
        self._heard = -1  # the last tick

    def open(self) -> None:
        """With no audio device there are no sounds, and the game goes on."""
        if sys.platform == "win32":
            from ctypes import windll

            if not windll.winmm.waveOutGetNumDevs():  # SDL would wait eight seconds for one
                os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        try:
            with hushed():
                pygame.mixer.init()
        except pygame.error:
            return
        self.sounds = {path.stem: pygame.mixer.Sound(path) for path in ASSETS.glob("*.wav")}

    def toggle_mute(self) -> None:
        self.muted = not self.muted
        for sound in self.sounds.values():
            sound.stop()

    def play(self, world: World) -> None:
        heard, self._heard = self._heard, world.tick
        if self.muted or world.tick - heard > RECENT:
            return
        for cue in world.cues:
            audible = cue.tick > heard and abs(cue.x - world.hero.x) < EARSHOT
            if audible and cue.name in self.sounds:
                self.sounds[cue.name].play()
