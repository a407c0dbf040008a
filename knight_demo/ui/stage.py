"""The courtyard in art pixels: parallax layers, props, fighters and effects."""

from functools import cache

import pygame
from pygame import Rect, Surface

from ..animation import load_character
from ..files import ASSETS
from ..world import TICK, Fighter, World, level

PARALLAX = {"sky": 0.0, "clouds": 0.05, "ridges": 0.1, "castle": 0.25}
CLOUD_DRIFT = 1 / 40  # pixels a tick
CLEAR = (255, 0, 255)  # in no layer's palette
GATE_LIFT = 88
PROP_REACH, FOE_REACH = 32, 80  # pixels from its middle to which each may be drawn
EFFECTS = {
    "step": "dust",
    "leap": "puff",
    "land": "puff",
    "roll": "puff",
    "lunge": "puff",
    "blow": "spark",
    "wound": "spark",
    "clang": "clang",
}
FADE_IN = 20  # ticks


class Stage:
    """What it draws depends on the world alone, so a rewound tick looks as it did."""

    def __init__(self) -> None:
        self.canvas = Surface(level.VIEW)
        self._scenery, self._scenery_at = Surface(level.VIEW), (-1, 0)
        props = load_character(ASSETS / "props.toml")
        self._props, self._looks = props.clips, props.looks()

    def draw(self, world: World) -> Surface:
        left = world.camera.left
        self._paint_scenery(left, world.tick)
        now = max(world.tick, 0) * TICK
        right = left + level.VIEW[0]
        west, east = left - PROP_REACH, right + PROP_REACH
        for x in level.TORCHES:
            if west < x < east:
                self._prop("torch", x - left, level.TORCH_HEIGHT, now + x / 7)
        if west < level.BEACON < east:
            self._prop("beacon_lit" if world.beacon.lit else "beacon", level.BEACON - left, 0, now)
        if west < level.GATE < east:
            self._prop("portcullis", level.GATE - left, GATE_LIFT * world.gate.lift)
        foes = [foe for foe in world.foes if left - FOE_REACH < foe.x < right + FOE_REACH]
        for foe in sorted(foes, key=lambda foe: foe.alive):
            self._fighter(foe, left, faint=False)
        self._fighter(world.hero, left, faint=world.hero.flickering and world.tick % 8 >= 4)
        for foe in foes:
            if foe.winding_up:
                seconds = foe.sprite.progress * foe.sprite.playing.clip.seconds
                self._prop("warn", foe.x + 16 * foe.forward - left, -foe.body().top - 4, seconds)
        for cue in world.cues:
            if cue.name in EFFECTS:
                effect, age = EFFECTS[cue.name], (world.tick - cue.tick) * TICK
                if 0 <= age < self._props[effect].seconds:
                    self._prop(effect, cue.x - left, cue.height, age)
        _paint_tiles(self.canvas, "foreground", left)

        if darkness := _darkness(world):
            self.canvas.fill([round(255 * (1 - darkness))] * 3, None, pygame.BLEND_RGB_MULT)
        if world.hit_stop:
            self.canvas.scroll(0, 1 if world.hit_stop % 2 else -1)
        for heart in range(world.hero.full_health):
            full = heart < world.hero.vitals.health
            self._prop("heart" if full else "heart_empty", 10 + 11 * heart, level.GROUND - 13)
        return self.canvas

    def _paint_scenery(self, left: int, tick: int) -> None:
        """It moves only with the camera and the clouds, so most ticks reuse the last picture."""
        drift = int(tick * CLOUD_DRIFT)
        if (left, drift) != self._scenery_at:
            self._scenery_at = left, drift
            for name, pace in PARALLAX.items():
                layer = _layer(name)
                x = (int(left * pace) + (drift if name == "clouds" else 0)) % layer.get_width()
                self._scenery.fblits([(layer, (-x, 0)), (layer, (layer.get_width() - x, 0))])
            _paint_tiles(self._scenery, "courtyard", left)
        self.canvas.blit(self._scenery)

    def _prop(self, name: str, x: float, height: float, seconds: float = 0.0) -> None:
        clip = self._props[name]
        frame = clip.frame_at(seconds % clip.seconds) if seconds else 0
        image, box = self._looks(clip.frames[frame])
        self.canvas.blit(image, box.move(x // 1, level.GROUND - height // 1))

    def _fighter(self, fighter: Fighter, left: int, faint: bool) -> None:
        sprite = fighter.sprite
        shadow = Rect(0, level.GROUND - 1, max(24 - fighter.height // 4, 8), 2)
        shadow.centerx = int(fighter.x) - left
        for band in (shadow, shadow.inflate(-8, 0).move(0, 1)):
            self.canvas.fill((170, 165, 185), band, pygame.BLEND_RGB_MULT)

        image = sprite.image
        if fighter.vitals.flash:
            image = image.copy()
            image.fill((120, 100, 90), special_flags=pygame.BLEND_RGB_ADD)
        elif faint:
            image = image.copy()
            image.set_alpha(110)
        self.canvas.blit(image, sprite.rect.move(-left, level.GROUND))


def _paint_tiles(surface: Surface, name: str, left: int) -> None:
    for x in range(left - left % level.TILE, left + surface.width, level.TILE):
        surface.blit(_layer(f"{name}_{x // level.TILE}"), (x - left, 0))


@cache
def _layer(name: str) -> Surface:
    """Its pixels are solid or clear, so runs under a colour key draw it quickest."""
    picture = pygame.image.load(ASSETS / f"{name}.png")
    layer = Surface(picture.get_size())
    layer.fill(CLEAR)
    layer.blit(picture)
    layer.set_colorkey(CLEAR, pygame.RLEACCEL)
    return layer


def _darkness(world: World) -> float:
    """From 0 to 1: it falls as the knight's death fades, and lifts when he is back."""
    back = [world.tick - cue.tick for cue in world.cues if cue.name == "back"]
    return max(world.hero.faded**2, 1 - min(back, default=FADE_IN) / FADE_IN, 0)
