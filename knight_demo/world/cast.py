"""Load the game's characters, and check that the one who plays the knight can."""

from pathlib import Path

from msgspec.structs import replace

from ..animation import ASSETS, Character, LoadError, load_character
from ..files import at
from ..knight import ATTACKS, INTERRUPTS, KNOWN, LOOPS, ONE_SHOTS

FOE_KINDS = ("coward", "hound", "sentry")

Cast = dict[str, Character]


def load_cast(knight: Path | None = None) -> Cast:
    return {"knight": load_knight(knight)} | {
        n: load_character(ASSETS / f"{n}.toml") for n in FOE_KINDS
    }


def load_knight(path: Path | None) -> Character:
    character = load_character(path)
    with at(path or ASSETS / "knight.toml"):
        check_playable(character)
    return _with_one_blow_a_swing(character)


def check_playable(character: Character) -> None:
    states = character.states
    if missing := [name for name in (*LOOPS, *ONE_SHOTS) if name not in states]:
        raise LoadError(
            f"the game needs these states too: {', '.join(missing)};"
            " add them, or use a .toml file with no [states] to take the knight's"
        )
    used = [name for name in KNOWN if name in states]
    for name in used:
        for key, needed in (("loop", name in LOOPS), ("interrupt", name in INTERRUPTS)):
            if getattr(states[name], key) != needed:
                raise LoadError(f"[states.{name}]: the game needs {key} = {str(needed).lower()}")
    if states["standing_run"].move_speed <= 0:
        raise LoadError("[states.standing_run]: the game needs a move_speed above 0, such as 120")
    played = {*used, character.initial} - {"death"}
    routes = [(n, "standing_idle") for n, s in states.items() if n in played or not s.holds]
    routes += [("standing_idle", name) for name in used if name not in INTERRUPTS]
    for source, goal in routes:
        if not character.leads(source, goal):
            raise LoadError(
                f'[states.{source}]: the game needs a route to "{goal}"; add a `to` edge'
            )


def _with_one_blow_a_swing(character: Character) -> Character:
    """Each attack lands on its first `hit` frame, or on its middle frame if it names none."""
    states = dict(character.states)
    for name in ATTACKS:
        clip = states[name].clip
        hits = [frame for frame, names in clip.events.items() if "hit" in names]
        frame = min(hits, default=len(clip.frames) // 2)
        events = {f: tuple(n for n in names if n != "hit") for f, names in clip.events.items()}
        events[frame] = (*events.get(frame, ()), "hit")
        events = {f: events[f] for f in sorted(events) if events[f]}
        states[name] = replace(states[name], clip=replace(clip, events=events))
    return Character(character.clips, states, character.initial, character.files)
