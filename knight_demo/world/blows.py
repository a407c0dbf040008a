"""Whom a blow reaches. What it then does is for each one's chart to decide."""

from .actor import Strike
from .foe import Foe
from .hero import Hero


def strike_foes(foes: list[Foe], hero: Hero, strike: Strike) -> None:
    for foe in foes:
        if hero.alive and foe.alive and strike.box.colliderect(foe.body()):
            foe.machine.send("hit", strike.direction)


def strike_knight(hero: Hero, foe: Foe, strike: Strike) -> None:
    if foe.alive and hero.alive:
        reaches = strike.box.colliderect(hero.body())
        if hero.dodging or not reaches:
            foe.notice("missed")
        if reaches:
            hero.machine.send("hit", strike.direction)
