"""Where things go, in the units of a 1280x720 window."""

from pygame import Rect

from ..world import World, level

WINDOW = Rect(0, 0, 1280, 720)
ZOOM = 3  # window units to an art pixel
STAGE = Rect(1, 0, 1278, 420)  # the level's view, at that zoom
DRAWER = Rect(8, 6, 1264, 162)  # the timeline, over the sky
PANEL = Rect(0, 420, 1280, 300)
CONTROLLER = Rect(8, 428, 302, 262)
BUS = Rect(326, 428, 192, 262)
INSPECTOR = Rect(534, 428, 738, 262)
FOOTER = Rect(8, 694, 1264, 23)


def scale_to_fit(size: tuple[int, int]) -> float:
    return min(size[0] / WINDOW.w, size[1] / WINDOW.h)


def on_stage(world: World, box: Rect) -> Rect:
    """From the level's pixels, with the ground at 0, to the window's units."""
    x, y = box.x - world.camera.left, box.y + level.GROUND
    return Rect(STAGE.x + ZOOM * x, STAGE.y + ZOOM * y, ZOOM * box.w, ZOOM * box.h)
