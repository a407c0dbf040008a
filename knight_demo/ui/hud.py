"""The words over the stage: the goal, advice, what is switched on, and the ending."""

from pygame import Rect
from pygame.transform import scale

from ..world import TICKS_PER_SECOND, Foe, Session, World, level
from . import nameplates
from .inspector import GOLD, ROSE, SKY, TEXT, Pen
from .plan import DRAWER, STAGE, on_stage

ADVICE_RANGE = 200


def paint(pen: Pen, session: Session, chosen: str, muted: bool, drawer: bool) -> None:
    """The timeline's drawer covers the sky."""
    world, top = session.world, DRAWER.bottom if drawer else STAGE.top
    living = world.living
    nameplates.paint(pen, world, chosen, top)
    if not drawer:
        goal = _goal(world, len(living))
        pen.text(goal, (STAGE.right - 16, 24), 16, TEXT, "midright", outline=True)
    if (banner := _banner(world)) and not session.notice:
        y = top + (36 if drawer else 112)
        pen.text(banner[0], (STAGE.centerx, y), 46, GOLD, "center", outline=True)
        pen.text(banner[1], (STAGE.centerx, y + 46), 17, TEXT, "center", outline=True)
    elif any(foe.x < world.camera.left for foe in living):
        pen.plaque(Rect(STAGE.left + 8, 216, 164, 26), ROSE, ("‹ A foe is back here", 15, ROSE))

    y = top + (18 if drawer else 56)
    replaying = session.timeline.has_future and not session.paused
    for words, on in ("REPLAY: any move takes over", replaying), ("MUTED", muted):
        if on:
            plate = pen.plate(words, (0, y), 14).move_to(right=STAGE.right - 14)
            pen.tag(words, plate.center, SKY, 14)
            y += 26
    if session.paused and session.pending:
        inputs = ", ".join(f"{given.verb} {given.name}" for given in session.pending[-4:])
        pen.text(f"On the next step: {inputs}", (16, top + 18), 14, TEXT, outline=True)


def paint_knight_over_drawer(pen: Pen, world: World) -> None:
    """A jump takes him up behind the timeline, just when someone has stopped time to look."""
    place = pen.pixels(on_stage(world, world.knight.rect))
    if hidden := place.clip(pen.pixels(DRAWER)):
        picture = scale(world.knight.image, place.size)
        pen.surface.blit(picture, hidden, hidden.move(-place.x, -place.y))


def paint_advice(pen: Pen, words: str, above: bool = False) -> None:
    """At the foot of the stage, or `above` the tour's prompt there."""
    if words:
        y = STAGE.bottom - (54 if above else 20)
        pen.text(words, (STAGE.centerx, y), 17, GOLD, "center", outline=True)


def _banner(world: World) -> tuple[str, str] | None:
    if world.beacon.lit:
        return "The beacon burns", f"{score(world)}  ·  Press Up to play again"
    if world.hero.alive:
        return None
    place = "yard" if world.progress.checkpoint < level.GATE else "gate"
    return "You have fallen", f"Back to the {place} in a moment"


def _goal(world: World, left: int) -> str:
    if left:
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
    nearest = min(world.living, key=Foe.distance, default=None)
    if nearest and nearest.distance() < ADVICE_RANGE:
        return nearest.advice
    if world.gate.machine.matches("closed") and -120 < world.hero.x - level.GATE < 25:
        return "Press Up, or click the gate, to open it"
    if nearest and world.beacon.in_reach():
        return "The beacon will not light while a foe still stands"
    return ""
