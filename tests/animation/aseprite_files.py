"""Writes .aseprite files, after Aseprite's own description of the format."""

import struct
import zlib

from PIL import Image

from .packs import colour

DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")


def aseprite(size, *frames, bits=32, flags=1, clear_index=0, milliseconds=()):
    """Each frame is a list of chunks."""
    durations = [*milliseconds, *[100] * len(frames)]
    body = b"".join(_frame(chunks, ms) for chunks, ms in zip(frames, durations, strict=False))
    fields = 128 + len(body), 0xA5E0, len(frames), *size, bits, flags, 100, clear_index
    return struct.pack("<IHHHHHIH8xB", *fields).ljust(128, b"\0") + body


def numbered(count, *chunks, **keys):
    """Frames of 8x8 in the colours of their numbers. These chunks go in the first."""
    frames = [[cel(Image.new("RGBA", (8, 8), colour(i)))] for i in range(count)]
    return aseprite((8, 8), [layer(), *chunks, *frames[0]], *frames[1:], **keys)


def layer(name="body", *, flags=1, kind=0, depth=0, blend=0, opacity=255):
    return _chunk(0x2004, "HHH4xHB3x", flags, kind, depth, blend, opacity, rest=_text(name))


def cel(image, layer=0, at=(0, 0), *, opacity=255, z=0, raw=False, size=None):
    """From a Pillow image in the file's colour mode: RGBA, LA or P."""
    pixels = image.tobytes() if raw else zlib.compress(image.tobytes())
    fields = layer, *at, opacity, 0 if raw else 2, z, *(size or image.size)
    return _chunk(0x2005, "HhhBHh5xHH", *fields, rest=pixels)


def link(frame, layer=0, at=(0, 0), opacity=255):
    return _chunk(0x2005, "HhhBHh5xH", layer, *at, opacity, 1, 0, frame)


def tags(*listed):
    """From what `packs.tag` makes."""
    rest = b""
    for tag in listed:
        direction = DIRECTIONS.index(tag.get("direction", "forward"))
        fields = tag["from"], tag["to"], direction, int(tag.get("repeat", 0))
        rest += struct.pack("<HHBH10x", *fields) + _text(tag["name"])
    return _chunk(0x2018, "H8x", len(listed), rest=rest)


def slice_(name, boxes, flags=0):
    extra = bytes(16 * (flags & 1) + 4 * (flags & 2))
    keys = b"".join(struct.pack("<IiiII", frame, *box) + extra for frame, box in boxes.items())
    return _chunk(0x2022, "II4x", len(boxes), flags, rest=_text(name) + keys)


def palette(colours, first=0):
    entries = b"".join(b"\1\0" + bytes(rgba) + _text("named") for rgba in colours)
    last = first + len(colours) - 1
    return _chunk(0x2019, "III8x", last + 1, first, last, rest=entries)


def old_palette(colours, kind=0x0004):
    rest = b"".join(bytes(rgb) for rgb in colours)
    return _chunk(kind, "HBB", 1, 0, len(colours) % 256, rest=rest)


def _frame(chunks, milliseconds):
    body = b"".join(chunks)
    counts = min(len(chunks), 0xFFFF), milliseconds, len(chunks)
    return struct.pack("<IHHH2xI", 16 + len(body), 0xF1FA, *counts) + body


def _chunk(kind, form, *fields, rest=b""):
    body = struct.pack("<" + form, *fields) + rest
    return struct.pack("<IH", 6 + len(body), kind) + body


def _text(text):
    return struct.pack("<H", len(text.encode())) + text.encode()
