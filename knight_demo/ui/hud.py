"""The words over the stage: each actor's state, advice, notices and the ending."""

from typing import NamedTuple

from pygame import Rect
from pygame.transform import scale

from ..world import TICKS_PER_SECOND, Foe, Session, World, level
from .inspector import BLOOD, FAINT, GOLD, INK, LINE, ROSE, SKY, TEXT, Pen, Spot
from .plan import DRAWER, STAGE

ZOOM = 3  # window units to an art pixel
ADVICE_RANGE = 200


class Actor(NamedTuple):
    """Something on stage with a machine of its own."""

    name: str
    state: str
    body: Rect  # in window units
    foe: Foe | None = None


def on_stage(world: World, box: Rect) -> Rect:
    """From the level's pixels, with the ground at 0, to the window's units."""
    x, y = box.x - world.camera.left, box.y + level.GROUND
    return Rect(STAGE.x + ZOOM * x, STAGE.y + ZOOM * y, ZOOM * box.w, ZOOM * box.h)


def actors(world: World) -> list[Actor]:
    """Those in view, front first."""
    hero, left, found = world.hero, world.camera.left, []

    def in_view(x: float) -> bool:
        return -14 < x - left < level.VIEW[0] + 14

    def body(x: float, width: int, tall: float, height: float = 0) -> Rect:
        return on_stage(world, Rect(int(x) - width // 2, -tall - height, width, tall))

    found.append(Actor("knight", world.knight.state, body(hero.x, 26, 52, hero.height)))
    for post, foe in world.posts.items():
        if in_view(foe.x):
            box = body(foe.x, 32, 10 - foe.body().top if foe.alive else 14)
            states = (m.chart.node(m.state).name for m in foe.machines.values())
            found.append(Actor(post, " · ".join(states) if foe.alive else "dead", box, foe))
    if in_view(level.GATE):
        found.append(Actor("gate", world.gate.machine.state, body(level.GATE, 28, 72)))
    if in_view(level.BEACON):
        found.append(Actor("beacon", world.beacon.machine.state, body(level.BEACON, 28, 62)))
    return found


def paint(pen: Pen, session: Session, chosen: str, muted: bool, drawer: bool) -> None:
    """The timeline's drawer covers the sky."""
    world, top = session.world, DRAWER.bottom if drawer else STAGE.top
    _paint_states(pen, world, chosen, top)
    if not drawer:
        pen.text(_goal(world), (STAGE.right - 16, 24), 16, TEXT, "midright", outline=True)
    if (banner := _banner(world)) and not session.notice:
        y = top + (36 if drawer else 112)
        pen.text(banner[0], (STAGE.centerx, y), 46, GOLD, "center", outline=True)
        pen.text(banner[1], (STAGE.centerx, y + 46), 17, TEXT, "center", outline=True)
    elif any(foe.x < world.camera.left and foe.alive for foe in world.foes):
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


def paint_advice(pen: Pen, words: str) -> None:
    pen.text(words, (STAGE.centerx, STAGE.bottom - 20), 17, GOLD, "center", outline=True)


def _paint_states(pen: Pen, world: World, chosen: str, top: int) -> None:
    taken: list[Rect] = []
    spots: list[tuple[Rect, Spot]] = []
    for name, state, body, foe in actors(world):
        lit = name == chosen
        spot = Spot("gate") if name == "gate" else Spot("inspect", name)
        spots.append((body, spot))
        if foe and not foe.alive and not lit:
            continue
        plate = pen.plate(state, body.midtop, 13).inflate(2, 3).move(0, -12).clamp(STAGE)
        while (clash := plate.inflate(4, 18).collidelist(taken)) >= 0:
            plate.bottom = taken[clash].top - 10
        if plate.top < top + 3:  # under the drawer: come down, and step aside
            plate.top = top + 3
            if name == "knight":
                plate.left = body.right + 24
            for other in plate.inflate(0, 18).collideobjectsall(taken):
                plate.x = other.right + 4 if body.centerx > other.centerx else other.x - plate.w - 4
        taken.append(plate.union(body) if name == "knight" else plate)  # keep off his face
        spots.append((plate, Spot("inspect", name)))
        pen.plaque(plate, GOLD if lit else LINE, (state, 13, GOLD if lit else TEXT))
        if foe:
            meter = Rect(0, plate.bottom + 2, 8 * foe.full_health, 5).move_to(centerx=plate.centerx)
            pen.box(meter.inflate(2, 2), INK)
            pen.bar(meter, foe.vitals.health / foe.full_health, BLOOD, FAINT)
    for place, spot in reversed(spots):
        pen.spot(place, spot)


def _banner(world: World) -> tuple[str, str] | None:
    if world.beacon.lit:
        return "The beacon burns", f"{score(world)}  ·  Press Up to play again"
    if world.hero.alive:
        return None
    place = "yard" if world.progress.checkpoint < level.GATE else "gate"
    return "You have fallen", f"Back to the {place} in a moment"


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
    nearest = min((foe for foe in world.foes if foe.alive), key=Foe.distance, default=None)
    if nearest and nearest.distance() < ADVICE_RANGE:
        return nearest.advice
    if world.gate.machine.matches("closed") and -120 < world.hero.x - level.GATE < 25:
        return "Press Up, or click the gate, to open it"
    if nearest and world.beacon.in_reach():
        return "The beacon will not light while a foe still stands"
    return ""
