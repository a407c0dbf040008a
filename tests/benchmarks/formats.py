"""Loading each format against the same art as PNG and JSON, and at ten times the frames."""

import json
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from knight_demo.animation import load_character

from ..animation import aseprite_files as ase
from ..animation.packs import entry, tag
from .timing import race, table

SIZE = WIDTH, HEIGHT = 120, 80
COLUMNS = 10


def figure_layers(knight, index):
    """Our knight between a half-clear shadow and a half-clear smear, which overlap."""
    image, box = knight[index % len(knight)].cell.trimmed()
    shadow, body, smear = (Image.new("RGBA", SIZE) for _ in range(3))
    ImageDraw.Draw(shadow).ellipse((36, 70, 76, 79), (0, 0, 20, 110))
    pixels = image.get_view("0").raw
    body.paste(Image.frombytes("RGBA", box.size, pixels, "raw", "BGRA"), box.topleft)
    ImageDraw.Draw(smear).arc((30, 20, 100, 78), index * 20, index * 20 + 120, "#dde8ffa0", 7)
    return shadow, body, smear


def veiled_layers(knight, index, levels):
    """The same figure between two half-clear layers that fill the frame, with so many alphas."""
    mist = Image.linear_gradient("L").rotate(index).resize(SIZE)
    mist = mist.point(lambda value: 40 + value * levels // 256)
    behind, before = Image.new("RGBA", SIZE, "navy"), Image.new("RGBA", SIZE, "white")
    behind.putalpha(mist)
    before.putalpha(mist)
    return behind, figure_layers(knight, index)[1], before


def write_all(folder, frames):
    """The same frames in every format. Each is a tuple of three layers."""
    folder.mkdir()
    flat = [Image.alpha_composite(Image.alpha_composite(a, b), c) for a, b, c in frames]
    corners = [(i % COLUMNS * WIDTH, i // COLUMNS * HEIGHT) for i in range(len(flat))]
    sheet = Image.new("RGBA", (COLUMNS * WIDTH, len(flat) // COLUMNS * HEIGHT))
    for image, corner in zip(flat, corners, strict=True):
        sheet.paste(image, corner)
    sheet.save(folder / "art.png")

    tags = [tag(f"move{i}", i, i + 9) for i in range(0, len(flat), 10)]
    entries = {f"art {i}.aseprite": entry(*at, *SIZE, duration=100) for i, at in enumerate(corners)}
    (folder / "art.json").write_text(json.dumps({"frames": entries, "meta": {"frameTags": tags}}))

    chunks = [  # Aseprite trims each cel to what is drawn
        [ase.cel(im.crop(im.getbbox()), i, im.getbbox()[:2]) for i, im in enumerate(layers)]
        for layers in frames
    ]
    chunks[0][:0] = [*[ase.layer()] * 3, ase.tags(*tags)]
    (folder / "art.aseprite").write_bytes(ase.aseprite(SIZE, *chunks))

    rows = (
        f'<SubTexture name="move{i // 10}_{i % 10}" x="{x}" y="{y}" width="120" height="80"/>'
        for i, (x, y) in enumerate(corners)
    )
    (folder / "art.xml").write_text(f"<TextureAtlas>{''.join(rows)}</TextureAtlas>")
    flat[0].save(folder / "art.gif", save_all=True, append_images=flat[1:], disposal=2)


def main():
    knight = [frame for clip in load_character().clips.values() for frame in clip.frames]
    rows = []
    for art, layers, suffixes in (
        ("a figure", figure_layers, ("json", "aseprite", "xml", "gif")),
        ("between flat veils", partial(veiled_layers, levels=1), ("json", "aseprite")),
        ("between gradients", partial(veiled_layers, levels=128), ("json", "aseprite")),
    ):
        with TemporaryDirectory() as scratch:
            jobs = {}
            for count in (100, 1000):
                folder = Path(scratch, str(count))
                write_all(folder, [layers(knight, i) for i in range(count)])
                jobs |= {(s, count): partial(load_character, folder / f"art.{s}") for s in suffixes}
            best = race(jobs, rounds=5)
        for suffix in suffixes:
            small, large = best[suffix, 100], best[suffix, 1000]
            rows.append((art, f".{suffix}", small * 1000, small / best["json", 100], large / small))
    header = ("Art", "Format", "ms", "x PNG and JSON", "x at 1,000 frames")
    table("Loading 100 frames of 120x80 in three layers", header, rows)
