"""Read the XML atlas of Starling, Sparrow and Kenney's packs."""

from pathlib import Path
from xml.parsers import expat

from msgspec import Struct

from ...files import MAX_TEXT_MB, LoadError, at, convert, read_bytes
from .atlas import Fraction, Length, runs
from .cache import ArtCache
from .cells import Cell, Sheet, cut_out


class SubTexture(Struct, rename="camel"):
    name: str
    x: Length
    y: Length
    width: Length
    height: Length
    frame_x: Fraction = 0  # where the untrimmed frame starts, from these pixels
    frame_y: Fraction = 0
    frame_width: Fraction = 0
    frame_height: Fraction = 0
    rotated: bool = False


def read_xml_atlas(path: Path, art: ArtCache) -> Sheet:
    recorded, entries = _parse(read_bytes(path, MAX_TEXT_MB), art)
    if not entries:
        raise LoadError("it lists no <SubTexture>; export the atlas for Starling or Sparrow")
    image, frames = art.image(art.folders.beside(path, recorded)), []
    for index, attributes in enumerate(entries):
        with at(f"frame {attributes.get('name', index)}"):
            entry = convert(attributes, SubTexture, strict=False)
            pixels = cut_out(image, (entry.x, entry.y, entry.width, entry.height))
        w, h = (entry.height, entry.width) if entry.rotated else (entry.width, entry.height)
        size = max(round(entry.frame_width), 0) or w, max(round(entry.frame_height), 0) or h
        offset = -round(entry.frame_x), -round(entry.frame_y)
        frames.append((entry.name, Cell(pixels, size, offset, rotated=entry.rotated)))
    return Sheet(runs(frames, path.stem), dict(frames))


def _parse(data: bytes, art: ArtCache) -> tuple[str, list[dict[str, str]]]:
    """The image's name, and the attributes of each frame."""
    images, entries = [], []

    def element(name: str, attributes: dict[str, str]) -> None:
        art.count("XML elements", 1)
        if name == "TextureAtlas":
            images.append(attributes.get("imagePath", ""))
        elif name == "SubTexture":
            art.count("frames", 1)
            entries.append(attributes)

    def doctype(*_: object) -> None:  # its entities could unpack to any size
        raise LoadError("an atlas may have no <!DOCTYPE>; take it out")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.StartDoctypeDeclHandler = element, doctype
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError) as error:  # the second is an unknown encoding
        raise LoadError(f"XML is malformed: {error}") from None
    if len(images) > 1:
        raise LoadError("it holds several atlases; export each to a file of its own")
    return images[0] if images else "", entries
