"""Read any kind of sheet: a file that brings its own frames and clips."""

from pathlib import Path

from ...files import LoadError
from .cache import ArtCache
from .cells import Sheet, Tag
from .json_sheet import read_json_sheet
from .timeline import play_tags

ANIMATIONS = (".aseprite", ".ase", ".gif")
SHEETS = (".json", ".xml", *ANIMATIONS)
STILLS = (".png", ".bmp")


def read_sheet(path: Path, art: ArtCache) -> Sheet:
    """It has at least one tag. Without any of its own, the whole sheet is "default"."""
    suffix = path.suffix.lower()
    if suffix in STILLS:
        raise LoadError("this is an image; a sheet is the .json or .xml file exported with it")
    if suffix in ANIMATIONS:
        cells, tags = art.animation(path)
        return Sheet(play_tags(tags, dict(enumerate(cells)), art) or {"default": Tag(cells)})
    art.files.append(path)
    if suffix == ".xml":
        from .xml_atlas import read_xml_atlas  # most games never need an XML parser

        return read_xml_atlas(path, art)
    return read_json_sheet(path, art)
