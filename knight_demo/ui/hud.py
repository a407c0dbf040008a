"""The words over the stage: each actor's state, advice, notices and the ending."""

from typing import NamedTuple

from pygame import Rect

from ..world import TICKS_PER_SECOND, Foe, Session, World, level
from .inspector import BLOOD, DIM, FAINT, GOLD, INK, LINE, TEXT, Pen
from .plan import STAGE

ZOOM = 3  # window units to an art pixel
ADVICE_RANGE = 200


class Actor(NamedTuple):
    """Something on stage with a machine of its own."""

    subject: object
    state: str
    body: Rect  # in window units
    foe: Foe | None = None


def actors(world: World) -> list[Actor]:
    """Those in view, front first."""
    left, hero = world.camera.left, world.hero

    def body(x: float, width: int, low: float, high: float) -> Rect:
        box = (int(x) - left - width // 2, level.GROUND - high, width, high - low)
        return Rect([ZOOM * measure for measure in box]).move(STAGE.topleft)

    found = [
        Actor(
            world.knight,
            world.knight.state,
            body(hero.x, 26, hero.height, hero.height + 52),
        )
    ]
    for foe in world.foes:
        box = body(foe.x, 32, 0, 10 - foe.body().top if foe.alive else 14)
        found.append(Actor(foe.machine, foe.machine.state, box, foe))
    for machine, x, high in (
        (world.gate.machine, level.GATE, 72),
        (world.beacon.machine, level.BEACON, 62),
    ):
        found.append(Actor(machine, machine.state, body(x, 28, 0, high)))
    return [actor for actor in found if actor.body.colliderect(STAGE)]


def paint(pen: Pen, session: Session, inspected: object, muted: bool) -> None:
    world = session.world
    _paint_states(pen, world, inspected)
    pen.text(_goal(world), (STAGE.right - 16, 26), 16, TEXT, "midright", outline=True)
    pen.text(advice(world), (STAGE.centerx, STAGE.bottom - 18), 16, GOLD, "center", outline=True)
    if world.beacon.lit:
        _paint_banner(pen, "The beacon burns", f"{score(world)}  ·  Press Up to play again")
    elif not world.hero.alive:
        place = "yard" if world.progress.checkpoint < level.GATE else "gate"
        _paint_banner(pen, "You have fallen", f"Back to the {place} in a moment")
    elif any(foe.alive and foe.x < world.camera.left for foe in world.foes):
        pen.text("‹ A foe is back here", (STAGE.left + 12, 230), 16, BLOOD, outline=True)
    modes = {
        f"PAUSED at tick {world.tick}": session.paused,
        "SLOW MOTION": session.slow,
        "MUTED": muted,
    }
    if shown := "  ·  ".join(mode for mode, on in modes.items() if on):
        pen.tag(shown, (STAGE.centerx, 26), GOLD, 15)
    if session.paused and session.pending:
        inputs = ", ".join(" ".join(given) for given in session.pending[-4:])
        pen.text(f"On the next step: {inputs}", (16, 62), 14, TEXT, outline=True)


def paint_notice(pen: Pen, session: Session) -> None:
    if session.notice:
        banner = session.world.beacon.lit or not session.world.hero.alive
        pen.notice(session.notice, 160 if banner else 48, DIM)


def _paint_states(pen: Pen, world: World, inspected: object) -> None:
    taken: list[Rect] = []
    for subject, state, body, foe in actors(world):
        chosen = subject is inspected
        if foe and not foe.alive and not chosen:
            continue
        plate = pen.plate(state, body.midtop, 12).inflate(2, 3).move(0, -12).clamp(STAGE)
        while (clash := plate.inflate(4, 18).collidelist(taken)) >= 0:
            plate.bottom = taken[clash].top - 10
        taken.append(plate.union(body) if subject is world.knight else plate)  # keep off his face
        pen.box(plate, INK, GOLD if chosen else LINE, radius=5, width=2 if chosen else 1)
        pen.text(state, plate.center, 12, GOLD if chosen else TEXT, "center")
        if foe:
            meter = Rect(0, plate.bottom + 2, 8 * foe.full_health, 5).move_to(centerx=plate.centerx)
            pen.box(meter.inflate(2, 2), INK)
            pen.bar(meter, foe.vitals.health / foe.full_health, BLOOD, FAINT)


def _goal(world: World) -> str:
    if left := sum(foe.alive for foe in world.foes):
        in_yard = world.hero.x < level.GATE
        return "The yard is safe. Foes wait past the gate ›" if in_yard else f"Foes left: {left}"
    return "" if world.beacon.lit else "Light the beacon at the far end ›"


def score(world: World) -> str:
    progress = world.progress
    ticks = (progress.finished or world.tick) - progress.started
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    wounds = {0: "no wounds", 1: "1 wound"}.get(progress.wounds, f"{progress.wounds} wounds")
    return f"Won in {minutes}:{seconds:02}, with {wounds}"


def advice(world: World) -> str:
    if not world.hero.alive:
        return ""
    nearest = min(
        (foe for foe in world.foes if foe.alive), key=lambda f: f.distance(), default=None
    )
    if nearest and nearest.distance() < ADVICE_RANGE:
        return nearest.advice
    if world.gate.machine.matches("closed") and -120 < world.hero.x - level.GATE < 25:
        return "Press Up, or click the gate, to open it"
    if nearest and world.beacon.in_reach():
        return "The beacon will not light while a foe still stands"
    return ""


def _paint_banner(pen: Pen, headline: str, line: str) -> None:
    pen.text(headline, (STAGE.centerx, 92), 46, GOLD, "center", outline=True)
    pen.text(line, (STAGE.centerx, 138), 17, TEXT, "center", outline=True)
