"""The courtyard in art pixels: parallax layers, props, fighters and effects."""

import pygame
from pygame import Rect, Surface

from ..animation import load_character
from ..files import ASSETS
from ..world import level
from ..world.combat import Fighter
from ..world.world import TICK, World

PARALLAX = {"sky": 0.0, "clouds": 0.05, "ridges": 0.1, "castle": 0.25, "courtyard": 1.0}
CLOUD_DRIFT = 1 / 40  # pixels a tick
GATE_LIFT = 88
EFFECTS = {
    "step": "dust",
    "leap": "puff",
    "land": "puff",
    "roll": "puff",
    "lunge": "puff",
    "blow": "spark",
    "wound": "spark",
    "warn": "warn",
}


def camera(world: World) -> int:
    """The level's x at the left of the view."""
    width = level.VIEW[0]
    return min(max(int(world.hero.x) - width // 2, 0), level.WIDTH - width)


class Stage:
    """What it draws depends on the world alone, so a rewound tick looks as it did."""

    def __init__(self) -> None:
        self.canvas = Surface(level.VIEW)
        self._layers = {
            n: pygame.image.load(ASSETS / f"{n}.png") for n in (*PARALLAX, "foreground")
        }
        self._props = load_character(ASSETS / "props.toml").clips

    def draw(self, world: World) -> Surface:
        left = camera(world)
        for name, pace in PARALLAX.items():
            layer = self._layers[name]
            x = int(left * pace + world.tick * CLOUD_DRIFT * (name == "clouds")) % layer.get_width()
            self.canvas.blits([(layer, (-x, 0)), (layer, (layer.get_width() - x, 0))])

        now = max(world.tick, 0) * TICK
        for x in level.TORCHES:
            if -20 < x - left < level.VIEW[0] + 20:
                self._prop("flame", x - left, level.TORCH_HEIGHT, now + x / 7)
        self._prop("beacon_lit" if world.beacon.lit else "beacon", level.BEACON - left, 0, now)
        self._prop("portcullis", level.GATE - left, GATE_LIFT * world.gate.lift)
        for fighter in (*sorted(world.foes, key=lambda foe: foe.alive), world.hero):
            if -80 < fighter.x - left < level.VIEW[0] + 80:
                self._fighter(fighter, left, world.tick)
        for cue in world.cues:
            age = (world.tick - cue.tick) * TICK
            if cue.name in EFFECTS and 0 <= age < self._props[EFFECTS[cue.name]].seconds:
                self._prop(EFFECTS[cue.name], cue.x - left, cue.height, age)
        self.canvas.blit(self._layers["foreground"], (-left, 0))

        if world.hit_stop:
            self.canvas.scroll(0, 1 if world.hit_stop % 2 else -1)
        for heart in range(world.hero.full_health):
            full = heart < world.hero.vitals.health
            self._prop("heart" if full else "heart_empty", 10 + 11 * heart, level.GROUND - 13)
        return self.canvas

    def _prop(self, name: str, x: float, height: float, seconds: float = 0.0) -> None:
        clip = self._props[name]
        image, box = clip.frames[clip.frame_at(seconds % clip.seconds)].look()
        self.canvas.blit(image, box.move(x // 1, level.GROUND - height // 1))

    def _fighter(self, fighter: Fighter, left: int, tick: int) -> None:
        sprite = fighter.sprite
        shadow = Rect(0, level.GROUND - 1, max(24 - fighter.height // 4, 8), 2)
        shadow.centerx = int(fighter.x) - left
        for band in (shadow, shadow.inflate(-8, 0).move(0, 1)):
            self.canvas.fill((170, 165, 185), band, pygame.BLEND_RGB_MULT)

        image = sprite.image
        if fighter.vitals.flash:
            image = image.copy()
            image.fill((200, 190, 170), special_flags=pygame.BLEND_RGB_ADD)
        elif fighter.ghostly() and tick // 4 % 2:
            image = image.copy()
            image.set_alpha(110)
        self.canvas.blit(image, sprite.rect.move(-left, level.GROUND))
