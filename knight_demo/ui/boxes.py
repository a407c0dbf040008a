"""What the fights really use, drawn over the stage: bodies, blows, and how far each foe senses."""

from pygame import Rect

from ..world import Foe, World, level
from .inspector import DIM, INK, MINT, ROSE, SKY, TEXT, Pen
from .plan import STAGE, ZOOM, on_stage


def paint(pen: Pen, world: World, inspected: str) -> None:
    """Ranges overlap, so only one foe's are shown: the inspected one's, or else the nearest's."""
    living = world.living
    chosen = [foe for post, foe in world.posts.items() if post == inspected and foe.alive]
    for fighter in (*living, world.hero):
        pen.box(on_stage(world, fighter.body()), None, SKY, width=2)
        if blow := fighter.blow():
            pen.box(on_stage(world, blow), None, ROSE, width=3)
    if foe := min(chosen or living, key=lambda foe: abs(foe.x - world.hero.x), default=None):
        _paint_ranges(pen, world, foe)


def _paint_ranges(pen: Pen, world: World, foe: Foe) -> None:
    """A post on either side at each distance, lit while the knight is within it."""
    centre = STAGE.x + ZOOM * (int(foe.x) - world.camera.left)
    ground = STAGE.y + ZOOM * level.GROUND
    towards = 1 if world.hero.x > foe.x else -1
    for row, (name, pixels) in enumerate(sorted(foe.ranges.items(), key=lambda item: item[1])):
        colour = MINT if abs(world.hero.x - foe.x) < pixels else DIM
        top = ground - 21 * row
        for side in -1, 1:
            post = Rect(centre + side * ZOOM * pixels - 1, top, 2, ground + 8 - top)
            pen.box(post.inflate(2, 2), INK)
            pen.box(post, colour)
            if side == towards:
                plate = pen.plate(name, post.midtop, 12)
                pen.plaque(plate, colour, (name, 12, TEXT if colour == DIM else MINT))
