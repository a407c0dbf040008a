"""A click in the inspector, as an input: it is recorded, rewound and replayed like a key press."""

from typing import Any, NamedTuple

from ..fsm import Machine
from ..messages import SetTarget, Trigger
from .hero import Hero


class Poke(NamedTuple):
    subject: str  # a key of `World.subjects`
    verb: str  # "send" with an event, or "go" with a state
    name: str


def poke_machine(machine: Machine[Any], poke: Poke) -> None:
    if poke.verb == "send":
        machine.send(poke.name)
    else:
        for state in machine.find_path(poke.name) or [poke.name]:  # with no route, it is refused
            machine.set_state(state)


def poke_knight(hero: Hero, poke: Poke) -> None:
    """Ask for the state over the bus, as the controller would."""
    knight, name = hero.knight, poke.name
    state = knight.character.states.get(name)
    if state is None or not hero.alive:
        return
    if state.holds:  # only his health machine can bring him back from such a state
        hero.vitals.health = 1
        hero.machine.reset()
        hero.machine.send("hit")
    elif state.interrupt:
        knight.interrupt(name)
    elif state.loop and knight.character.leads("standing_idle", name):
        knight.bus.post(SetTarget(name, knight.heading_left))
    elif not state.loop and knight.character.leads(knight.state, name):
        knight.bus.post(Trigger(name))
    elif not state.loop and name in knight.playing.cancel:
        knight.trigger(name)
