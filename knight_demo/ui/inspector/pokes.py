"""Ask a machine to go somewhere, and say beforehand what that would do."""

from msgspec import Struct

from ...animation import AnimatedSprite
from ...fsm import ChartError
from .marks import ways
from .recorder import Subject, Track


class Offer(Struct, frozen=True):
    """What a click on a state would do."""

    verb: str  # "go" or "send"
    name: str
    route: tuple[str, ...]  # the states on the way, from where it starts
    words: str


def offer(track: Track, goal: str) -> Offer:
    """A route of `to` edges if there is one, or else an event that leads straight there."""
    machine, sprite = track.machine, track.sprite
    here, chart = machine.state, machine.chart
    if sprite is not None and sprite.character.states[goal].interrupt:
        return Offer("go", goal, (here, goal), f"click to interrupt with {goal}")
    try:
        route = (
            machine.find_path(goal) if sprite is None else sprite.character.find_path(here, goal)
        )
    except ChartError:  # too tangled to search
        route = None
    if route:
        names = " › ".join(chart.node(path).name for path in (here, *route))
        return Offer("go", goal, (here, *route), f"click to go: {names}")
    if route is not None:
        return Offer("go", goal, (), "it is here now")
    if sprite is not None and goal in sprite.playing.cancel:
        return Offer("go", goal, (here, goal), f"click to cut {here} short, in its cancel window")
    for node in reversed(chart.node(here).line):
        for (source, event, target), _ in ways(chart)[node.path]:
            if event and target and chart.node(goal) in chart.node(target).first_leaf().line:
                if event in node.on:
                    return Offer("send", event, (source, target), f'click to send "{event}"')
                return Offer("go", goal, (source, target), f"it goes there by itself: {event}")
    return Offer("go", goal, (), f"no route leads there from {chart.node(here).name}")


def poke(subject: Subject, verb: str, name: str) -> None:
    """Send the event, or go to the state, as the game's own code would."""
    if isinstance(subject, AnimatedSprite):
        state = subject.character.states[name]
        ask = subject.set_target if state.loop else subject.trigger
        (subject.interrupt if state.interrupt else ask)(name)
    elif verb == "send":
        subject.send(name)
    else:
        for step in subject.find_path(name) or [name]:  # with no route, it is refused and says so
            subject.set_state(step)
