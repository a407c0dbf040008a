"""The knight's art, on either set of moves, and the check that a character can play him."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from ..animation import KNIGHT, Character, Clip, load_character
from ..files import ASSETS, LoadError, at
from ..fsm import unknown
from ..knight import roles_of

if TYPE_CHECKING:  # our own knight needs no fitting or guessing, so they are imported when used
    from .fitting import Gap

AGILE = ASSETS / "agile.toml"
OWN_AGILE = "Its graph has a buffer, a cancel or a redirect, so it plays with both sets of moves."

# The states that the controller and the world ask for by name.
LOOPS = ("standing_idle", "standing_run", "crouching_idle", "crouching_run")
ATTACKS = ("standing_attack", "crouching_attack")
ONE_SHOTS = (*ATTACKS, "standing_jump", "standing_turn", "to_crouch", "to_standing")
INTERRUPTS = ("hurt", "death")

Moves = Literal["classic", "agile"]


class Cast:
    """Art with the knight's states plays by them as classic. Any other is dressed in ours."""

    def __init__(self, art: Character, doubts: Sequence[str] = ()) -> None:
        self.art, self.doubts = art, doubts  # about what was guessed
        self.files = [*art.files, AGILE] if KNIGHT in art.files else art.files
        self._as_it_is = not art.states.keys().isdisjoint(LOOPS)
        self._own_graph = self._as_it_is and art.has_own_states
        if self._as_it_is:
            check_playable(art)
            self.classic = _with_one_blow_a_swing(art)
        else:
            self.classic = _dressed(art, KNIGHT)

    @cached_property
    def agile(self) -> Character:
        """Our agile graph on this art, unless it has an agile graph of its own."""
        if KNIGHT in self.files:
            return load_character(AGILE)
        if self._own_graph and _is_agile(self.art):
            return self.classic
        art = _with_our_clip_names(self.art) if self._own_graph else self.art
        return replace(_dressed(art, AGILE), scale=self.classic.scale)

    def knight(self, moves: Moves) -> Character:
        return self.agile if moves == "agile" else self.classic

    def gaps(self) -> list["Gap"]:
        """The classic knight's clips that the art lacks. With its own graph, it needs none."""
        from .fitting import gaps

        return [] if self._own_graph else gaps(self.art, _ours(KNIGHT), not self._as_it_is)

    def remarks(self) -> str:
        """For a player who has just brought this art. Empty if there is nothing to say."""
        if self._own_graph:
            return OWN_AGILE if _is_agile(self.art) else ""
        from .fitting import summary

        doubts = [f"Check {doubt}." for doubt in self.doubts]
        if doubts[1:]:  # too many to read while playing
            doubts = [f"`knight-demo new` lists {len(doubts)} guesses to check."]
        return " ".join([*summary(self.gaps()), *doubts])


def load_cast(path: Path | None = None, *more: Path) -> Cast:
    """Our knight, or whatever `open_art` takes."""
    if path:
        from ..animation.guessing import open_art

        art, doubts = open_art(path, *more)
    else:
        art, doubts = load_character(), ()
    with at(path or KNIGHT):
        return Cast(art, doubts)


def _dressed(art: Character, graph: Path) -> Character:
    from .fitting import dress

    return dress(art, _ours(graph))


def _is_agile(art: Character) -> bool:
    """Whether it has any of the three keys that set agile.toml apart from knight.toml."""
    return art.buffer is not None or any(s.cancel or s.redirect for s in art.states.values())


def _with_our_clip_names(art: Character) -> Character:
    """Its states tell which clip is which, whatever they are called."""
    ours = _ours(AGILE).states
    played = {ours[name].clip.name: art.states[name].clip for name in ours if name in art.states}
    return replace(art, clips={**art.clips, **played})


@cache
def _ours(file: Path) -> Character:
    return load_character(file)


def check_playable(character: Character) -> None:
    states = character.states
    if missing := [name for name in (*LOOPS, *ONE_SHOTS) if name not in states]:
        raise LoadError(
            f"the game needs these states too: {', '.join(missing)};"
            " add them, or use a .toml file with no [states] to take the knight's"
        )
    used = [name for name in (*LOOPS, *ONE_SHOTS, "roll", *INTERRUPTS) if name in states]
    for name in used:
        for key, needed in (("loop", name in LOOPS), ("interrupt", name in INTERRUPTS)):
            if getattr(states[name], key) != needed:
                raise LoadError(f"[states.{name}]: the game needs {key} = {str(needed).lower()}")
    if states["standing_run"].move_speed <= 0:
        raise LoadError("[states.standing_run]: the game needs a move_speed above 0, such as 120")

    played = {*used, character.initial} - {"death"}
    routes = [(n, "standing_idle") for n, s in states.items() if n in played or not s.holds]
    routes += [("standing_idle", name) for name in used if name not in INTERRUPTS]
    one_shots = [name for name, state in states.items() if not (state.loop or state.interrupt)]
    for name, role in roles_of(character).items():
        for other in filter(None, role.becomes.values()):
            if other not in one_shots:
                raise LoadError(f"[states.{name}]: data: {unknown('one-shot', other, one_shots)}")
            routes.append(("standing_idle", other))
    for source, goal in routes:
        if not character.leads(source, goal):
            raise LoadError(
                f'[states.{source}]: the game needs a route to "{goal}"; add a `to` edge'
            )


def _with_one_blow_a_swing(character: Character) -> Character:
    states = dict(character.states)
    for name in ATTACKS:
        states[name] = replace(states[name], clip=states[name].clip.changed(_with_one_hit))
    return replace(character, states=states)


def _with_one_hit(clip: Clip) -> Clip:
    """It lands on its first `hit` frame, or on its middle frame if it names none."""
    frame = min(clip.frames_with("hit"), default=len(clip.frames) // 2)
    events = dict(clip.without("hit").events)
    events[frame] = (*events.get(frame, ()), "hit")
    return replace(clip, events=dict(sorted(events.items())))
