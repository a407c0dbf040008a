"""Art made to order. Each frame's number is in its colour, so a test can tell which one shows."""

import json
import shutil
from pathlib import Path

from PIL import Image

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"

FANTASY_STRIPS = {
    "_Idle.png": 10,
    "_Run.png": 10,
    "_TurnAround.png": 3,
    "_Jump.png": 3,
    "_JumpFallInbetween.png": 2,
    "_Fall.png": 3,
    "_AttackNoMovement.png": 4,
    "_CrouchTransition.png": 1,
    "_Crouch.png": 1,
    "_CrouchWalk.png": 8,
    "_CrouchAttack.png": 4,
}


def colour(number):
    return number % 256, number // 256, 200, 255


def number(image):
    red, green, *_ = image.get_at((0, 0))
    return red + 256 * green


def numbers(clip):
    return [number(frame[1][0]) for frame in clip.frames]


def strip(path, count, size=(8, 8), *, first=0, columns=None, body=None):
    """Frames numbered from `first`, each filled in `body`: left, top, right, bottom."""
    (w, h), columns = size, columns or count
    left, top, right, bottom = body or (0, 0, w, h)
    image = Image.new("RGBA", (w * columns, h * -(-count // columns)))
    for i in range(count):
        x, y = i % columns * w, i // columns * h
        image.paste(colour(first + i), (x + left, y + top, x + right, y + bottom))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, "png", compress_level=1)
    return path


def entry(x, y=0, w=8, h=8, **more):
    return {"frame": {"x": x, "y": y, "w": w, "h": h}} | more


def tag(name, first, last, **more):
    return {"name": name, "from": first, "to": last} | more


def export(folder, count=4, tags=(), name="hero", **replaced):
    """An Aseprite export of `count` frames of 100 ms. Other keywords replace its top-level keys."""
    strip(folder / f"{name}.png", count)
    frames = [entry(8 * i, duration=100) for i in range(count)]
    data = {"frames": frames, "meta": {"image": f"{name}.png", "frameTags": list(tags)}}
    return write(folder / f"{name}.json", json.dumps(data | replaced))


def write(path, text):
    path.write_bytes(text.encode())
    return path


def fantasy_knight(folder) -> Path:
    """Stand-ins for the Fantasy Knight pack's strips, and our character file beside them."""
    first = 0
    for name, count in FANTASY_STRIPS.items():
        body = (44, 53 if "Crouch" in name else 42, 65, 80)
        strip(Path(folder) / name, count, (120, 80), first=first, body=body)
        first += count
    return Path(shutil.copy(EXAMPLES / "fantasy_knight.toml", folder))
