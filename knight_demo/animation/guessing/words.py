"""What artists call things, and what we call them."""

import re
from collections.abc import Iterable

Words = tuple[str, ...]

# Each of our clip names, then the names that plainly mean it, the best first.
MEANINGS = {
    "idle": "idle stand standing idling ready stance",
    "run": "run sprint",
    "walk": "walk move moving movement fly flying flight",
    "jump": "jump jumping jump_start jump_up",
    "fall": "fall falling jump_fall jump_down falling_down",
    "land": "land landing",
    "attack": (
        "attack attack_1 attack_a slash slashing swipe swing punch melee strike stab thrust jab"
        " bite chop slam"
    ),
    "attack2": "attack_2 attack_b slash_2",
    "attack3": "attack_3 attack_c slash_3",
    "air_attack": "air_attack air_attack_1 jump_attack attack_air slashing_in_the_air",
    "turn_around": "turn_around turn",
    "crouch_idle": "crouch_idle crouch crouching duck",
    "crouch_walk": "crouch_walk crouch_run crawl sneak",
    "crouch_attack": "crouch_attack",
    "to_crouch": "to_crouch crouch_transition",
    "from_crouch": "from_crouch stand_up",
    "roll": "roll rolling dodge",
    "hurt": "hurt hit take_hit get_hit take_damage damage damaged",
    "death": "death dead die dying faint",
}
SPELT = {
    **dict.fromkeys(("atk", "attacking", "attacks"), "attack"),
    **{"walking": "walk", "running": "run", "one": "1", "two": "2"},
}
MOVES = {name: move for move, names in MEANINGS.items() for name in names.split()}
SPELLINGS = {name.replace("_", ""): name for name in MOVES}
MOVE_STARTS = {name.split("_")[0] for name in (*MOVES, *SPELLINGS)} - {"to", "from", "get"}
GAITS = ("run", "walk")
ONE_SHOTS = {
    *("jump", "attack", "attack2", "attack3", "air_attack", "crouch_attack", "roll", "hurt"),
    *("death", "turn_around", "to_crouch", "from_crouch", "land"),
}
ONE_SHOT_WORDS = {
    *("dash", "cast", "shoot", "throw", "throwing", "kick", "kicking"),
    *("special", "transition", "start", "end", "enter", "spawn", "appear", "heal"),
}
OTHER_WORDS = {"climb", "swim", "slide", "push", "cheer", "ledge", "wall", "row"}

DIRECTION_WORDS = {
    **dict.fromkeys(("down", "front", "south"), "down"),
    **dict.fromkeys(("up", "back", "north"), "up"),
    **dict.fromkeys(("left", "west"), "left"),
    **dict.fromkeys(("right", "east", "side", "horizontal"), "right"),
}
FILLER = re.compile(
    r"\d+ ?x ?\d+|\d+ ?(fps|ms)|strip\d*|(sprite[ _-]?)?sheets?|(?<![a-z])anim(ations?)?(?![a-z])",
    re.I,
)
RUN_TOGETHER = re.compile(
    r"idle|(attack|walk|jump|slash|swing)(ing|s(?![a-z]))?(?!er|ed)|death|hurt|run(?![a-z])"
)
ON_THE_SPOT = ("no", "movement")  # the better of two takes, since the game does the moving


def split(name: str) -> Words:
    """`_CrouchWalk2 (32x32)` is crouch, walk, 2."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    plain = RUN_TOGETHER.sub(r" \g<0> ", FILLER.sub(" ", spaced).lower())
    words = re.findall(r"[^\W\d_]+|[0-9]+", plain)
    return tuple(SPELT.get(word, word.lstrip("0") or "0") for word in words)


def unnumbered(name: str) -> str:
    """`Run (12)` is `Run (`: what the frames of one clip have in common."""
    return re.sub(r"(?<![0-9])[0-9]+\)?$", "", name)


def is_direction(word: str, upright: bool) -> bool:
    """Unless the art is `upright`, seen from front and back, "up" is only part of a move's name."""
    return word in (DIRECTION_WORDS if upright else ("left", "right"))


def direction_in(words: Iterable[str], upright: bool) -> str | None:
    found = {DIRECTION_WORDS[word] for word in words if is_direction(word, upright)}
    halves = [*sorted(found & {"down", "up"})[:1], *sorted(found & {"left", "right"})[:1]]
    return "_".join(halves) or None


def meanings(names: Iterable[str]) -> dict[str, str]:
    """For each of our clip names, the one among these that best means it, if any does."""
    read = ((_reading(split(name)), order, name) for order, name in enumerate(names))
    ranked = sorted((found[1], order, found[0], name) for found, order, name in read if found)
    chosen: dict[str, str] = {}
    for *_, move, name in ranked:
        chosen.setdefault(move, name)
    return chosen


def move_of(words: Words) -> str | None:
    return found[0] if (found := _reading(words)) else None


def is_known(name: str) -> bool:
    known = MOVE_STARTS, ONE_SHOT_WORDS, OTHER_WORDS, DIRECTION_WORDS
    return any(word in words for word in split(name) for words in known)


def loops(name: str) -> bool:
    words = split(name)
    once = any(MOVES.get(word) in ONE_SHOTS or word in ONE_SHOT_WORDS for word in words)
    return "loop" in words or not (once or name in ONE_SHOTS)


def strikes(name: str) -> bool:
    return not loops(name) and any(MOVES.get(word) == "attack" for word in split(name))


def _reading(words: Words) -> tuple[str, tuple[int, ...]] | None:
    """The move that these words name, if just one, and how loosely."""
    moves_on = words[-2:] != ON_THE_SPOT
    words = words if moves_on else words[:-2]
    if spelling := SPELLINGS.get("".join(words)):
        return MOVES[spelling], (0, MEANINGS[MOVES[spelling]].split().index(spelling), moves_on)
    moves = {MOVES[word] for word in words if word in MOVES}
    # "Idle outline" is an idle and "sword attack" an attack, but "wall jump" is no jump.
    if len(moves) == 1 and (words[0] in MOVES or moves == {"attack"}):
        return moves.pop(), (1, words[0] not in MOVES, len(words), moves_on)
    return None
