"""Over each actor's head, the state of its machine. A click on either inspects it."""

from msgspec import Struct
from pygame import Rect

from ..world import Foe, World, level
from .inspector import BLOOD, FAINT, GOLD, INK, LINE, TEXT, Pen, Spot
from .plan import STAGE, on_stage


class Figure(Struct, frozen=True):
    """Something on stage with a machine of its own."""

    name: str
    state: str
    body: Rect  # in window units
    foe: Foe | None = None


def figures(world: World) -> list[Figure]:
    """Those in view, front first."""
    hero, west = world.hero, world.camera.left - 14
    east = west + level.VIEW[0] + 28

    def body(x: float, width: int, tall: float, height: float = 0) -> Rect:
        return on_stage(world, Rect(int(x) - width // 2, -tall - height, width, tall))

    found = [Figure("knight", world.knight.state, body(hero.x, 26, 52, hero.height))]
    for post, foe in world.posts.items():
        if not west < (x := foe.x) < east:
            continue
        if foe.alive:
            states = " · ".join([m.chart.node(m.state).name for m in foe.machines.values()])
            found.append(Figure(post, states, body(x, 32, 10 - foe.body().top), foe))
        else:
            found.append(Figure(post, "dead", body(x, 32, 14), foe))
    if west < level.GATE < east:
        found.append(Figure("gate", world.gate.machine.state, body(level.GATE, 28, 72)))
    if west < level.BEACON < east:
        found.append(Figure("beacon", world.beacon.machine.state, body(level.BEACON, 28, 62)))
    return found


def paint(pen: Pen, world: World, chosen: str, top: int) -> None:
    """No plate goes above `top`."""
    taken: list[Rect] = []
    spots: list[tuple[Rect, Spot]] = []
    for figure in figures(world):
        name, body, foe = figure.name, figure.body, figure.foe
        lit = name == chosen
        spots.append((body, Spot("gate") if name == "gate" else Spot("inspect", name)))
        if foe and not foe.alive and not lit:
            continue
        plate = _clear_place(pen, figure, taken, top)
        taken.append(plate.union(body) if name == "knight" else plate)  # keep off his face
        spots.append((plate, Spot("inspect", name)))
        pen.plaque(plate, GOLD if lit else LINE, (figure.state, 13, GOLD if lit else TEXT))
        if foe:
            rim = Rect(plate.centerx, plate.bottom + 1, 0, 7).inflate(8 * foe.full_health + 2, 0)
            pen.stamp(rim, _paint_health, foe.vitals.health / foe.full_health)
    for place, spot in reversed(spots):
        pen.spot(place, spot)


def _clear_place(pen: Pen, figure: Figure, taken: list[Rect], top: int) -> Rect:
    """Climb over other plates. With no room for that, come down and step aside."""
    body = figure.body
    plate = pen.plate(figure.state, body.midtop, 13).inflate(2, 3).move(0, -12).clamp(STAGE)
    while (clash := plate.inflate(4, 18).collidelist(taken)) >= 0:
        plate.bottom = taken[clash].top - 10
    if plate.top < top + 3:
        plate.top = top + 3
        if figure.name == "knight":
            plate.left = body.right + 24
        for other in plate.inflate(0, 18).collideobjectsall(taken):
            plate.x = other.right + 4 if body.centerx > other.centerx else other.x - plate.w - 4
    return plate


def _paint_health(pen: Pen, rim: Rect, share: float) -> None:
    pen.box(rim, INK)
    pen.bar(rim.inflate(-2, -2), share, BLOOD, FAINT)
