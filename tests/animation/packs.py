"""Art made to order. Each frame's number is in its colour, so a test can tell which one shows."""

import json
import shutil
import struct
import zlib
from functools import partial
from pathlib import Path

import pygame
from PIL import Image

from knight_demo.animation import Character, load_character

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
    "_Roll.png": 12,
    "_Hit.png": 1,
    "_DeathNoMovement.png": 10,
}


def colour(number):
    return number % 256, number // 256, 200, 255


def number(image):
    red, green, *_ = image.get_at((0, 0))
    return red + 256 * green


def numbers(clip):
    return [number(frame.look().image) for frame in clip.frames]


def played(source):
    """The numbers of each clip of a character, or of its file."""
    character = source if isinstance(source, Character) else load_character(source)
    return {name: numbers(clip) for name, clip in character.clips.items()}


def pictures(clip):
    """Each frame, untrimmed."""
    images = []
    for frame in clip.frames:
        image, box = frame.cell.trimmed()
        images.append(Image.new("RGBA", frame.cell.size))
        if box:
            pixels = pygame.image.tobytes(image, "RGBA")
            images[-1].paste(Image.frombytes("RGBA", box.size, pixels), box.topleft)
    return images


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


def one_clip(keys='images = "a.png"', top="frame_size = [8, 8]", state="loop = true"):
    """The text of a character file with one clip and one state, both called "a"."""
    return f"{top}\n[clips.a]\n{keys}\n[states.a]\n{state}\n"


def chunk(kind, data=b""):
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


def png(width, height, *chunks, depth=8, kind=6):
    """A PNG put together by hand, so that it can claim any size."""
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + b"".join(chunks) + chunk(b"IEND")


def gif(size, *pictures):
    """A GIF put together by hand. Colours 0 to 7 are those of the same numbers."""
    colours = b"".join(bytes(colour(i)[:3]) for i in range(8))
    return b"GIF89a" + struct.pack("<HHB2x", *size, 0x82) + colours + b"".join(pictures) + b";"


def picture(text, at=(0, 0), *, disposal=1, clear=None, interlaced=False, size=None):
    """One picture of a GIF, from rows of digits such as "01 23"."""
    rows = text.split()
    control = struct.pack("<BHB", disposal << 2 | (clear is not None), 10, clear or 0)
    place = struct.pack("<HHHHB", *at, *(size or (len(rows[0]), len(rows))), 0x40 * interlaced)
    codes = bytes([128, *map(int, "".join(rows)), 129])  # of 8 bits: start, the pixels, end
    return b"!\xf9\4" + control + b"\0," + place + bytes([7, len(codes)]) + codes + b"\0"


def drawn(sprite, size=(40, 40)):
    """The pixels that a group paints on a transparent surface."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    pygame.sprite.Group(sprite).draw(surface)
    return Image.frombytes("RGBA", size, pygame.image.tobytes(surface, "RGBA"))


def listen(sprite):
    """A list that gathers the sprite's frame events, endings and changes of state."""
    heard = []
    for name in sorted(sprite.character.events):
        sprite.on_event(name, partial(heard.append, name))
    sprite.on_done(lambda state: heard.append(f"{state} done"))
    sprite.machine.on_transition(lambda _, state, __: heard.append(f"> {state}"))
    return heard
