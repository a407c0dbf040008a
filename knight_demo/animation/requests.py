"""What may be asked of a sprite, and the record of what came of it."""

from typing import Literal, NamedTuple

from ..fsm import ChartError, unknown
from .character import AnimationState, Character

KINDS = {"set_target": "a loop", "trigger": "a one-shot", "interrupt": "an interrupt"}

Outcome = Literal[
    "routed",  # it needs in-betweens, which are the `others`
    "waits",  # for so many `seconds`
    "cuts",  # the state short
    "redirected",  # to the one in `others`
    "expired",  # after so many `seconds`
    "dropped",  # for the one in `others`; with none, since nothing leads to it
    "event",  # no request: the frame event of this name came up
]


class Choice(NamedTuple):
    """What became of a request for the state `name`, while `state` was playing."""

    outcome: Outcome
    name: str
    state: str
    others: tuple[str, ...] = ()
    seconds: float = 0.0


def look_up(character: Character, name: str) -> AnimationState:
    if name not in character.states:
        raise ChartError(unknown("state", str(name), character.states))
    return character.states[name]


def check_kind(character: Character, name: str, method: str) -> AnimationState:
    """Each kind of state has one way to ask for it."""
    state = look_up(character, name)
    right = "interrupt" if state.interrupt else "set_target" if state.loop else "trigger"
    if method != right:
        raise ChartError(f'"{name}" is {KINDS[right]}; use {right}(), not {method}()')
    return state


def check_route(character: Character, source: str, goal: str | None) -> None:
    state = character.states[source]
    if goal and not (character.leads(source, goal) or state.holds or goal in state.cancel):
        raise ChartError(f'no route leads from "{source}" to "{goal}"; add a `to` edge')


def target_after(character: Character, one_shot: str, target: str | None) -> str | None:
    """The target, unless that is a looping interrupt, to which no route can lead back."""
    if target and character.states[target].interrupt:
        target = character.resting
    check_route(character, one_shot, target)
    return target
