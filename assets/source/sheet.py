"""Write pictures as PNG, and clips as a grid or as a packed sheet with Aseprite-style JSON."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from .pixels import Picture

SHEET_WIDTH = 512


def write_picture(path: Path, picture: Picture) -> None:
    """With a palette, which is a quarter as much to unpack at start-up."""
    packed = np.where(picture[..., 3:], picture, 0).view("<u4")[..., 0]
    palette, indices = np.unique(packed, return_inverse=True)
    assert len(palette) <= 256, f"{path.name} has too many colours"
    image = Image.fromarray(indices.astype(np.uint8))
    image.putpalette(palette.tobytes(), "RGBA")
    image.save(path, optimize=True)


def write_grid(path: Path, rows: Sequence[Sequence[Picture]]) -> None:
    write_picture(path, np.vstack([np.hstack(row) for row in rows]))


def write_sheet(folder: Path, name: str, clips: Mapping[str, Sequence[Picture]]) -> None:
    """Write name.png and name.json, one tag per clip. The character file sets the timing."""
    pictures = [picture for clip in clips.values() for picture in clip]
    sheet = np.zeros((sum(map(len, pictures)), SHEET_WIDTH, 4), np.uint8)
    frames = []
    x = y = bottom = 0
    for picture in pictures:
        left, top, right, low = Image.fromarray(picture).getbbox() or (0, 0, 1, 1)
        w, h = right - left, low - top
        if x + w > SHEET_WIDTH:
            x, y = 0, bottom
        sheet[y : y + h, x : x + w] = picture[top:low, left:right]
        frames.append(
            {
                "frame": {"x": x, "y": y, "w": w, "h": h},
                "spriteSourceSize": {"x": left, "y": top, "w": w, "h": h},
                "sourceSize": {"w": picture.shape[1], "h": picture.shape[0]},
                "duration": 100,
            }
        )
        x, bottom = x + w, max(bottom, y + h)

    tags, first = [], 0
    for tag, clip in clips.items():
        tags.append({"name": tag, "from": first, "to": first + len(clip) - 1})
        first += len(clip)
    write_picture(folder / f"{name}.png", sheet[:bottom])
    rows = ",\n".join(map(json.dumps, frames))
    meta = json.dumps({"image": f"{name}.png", "frameTags": tags})
    text = f'{{"frames": [\n{rows}\n],\n"meta": {meta}}}\n'
    (folder / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")
