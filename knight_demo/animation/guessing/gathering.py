"""List the art in some files and folders, and pick one character's."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from ...files import LoadError, at
from ..art import IMAGES, SHEETS, ArtCache, Sheet, natural, read_sheet
from .naming import Choice, Piece, choose
from .words import unnumbered

ASEPRITE = (".aseprite", ".ase")
PICTURES = (*IMAGES, *ASEPRITE)  # of several with one name, the first is taken
MAX_ENTRIES = 20_000  # files and folders looked at
MAX_SHEETS = 50  # read in search of the best


class Pack(NamedTuple):
    choice: Choice
    sheet: Path | None = None  # or else the pieces are images
    picture: Surface | None = None  # the sheet's image
    art: ArtCache | None = None  # that has decoded it


def root_of(paths: Sequence[Path]) -> Path:
    """The folder that holds them all."""
    if len({path.drive.lower() for path in paths}) > 1:
        raise LoadError("the art is on several drives; copy it into one folder")
    return Path(os.path.commonpath([path if path.is_dir() else path.parent for path in paths]))


def gather(paths: Sequence[Path]) -> Pack:
    """Images whose names make a character, or else the best sheet, or else whatever there is."""
    files, root = sorted(_files(paths), key=_in_order), root_of(paths)
    images = [file for file in files if file.suffix.lower() in PICTURES]
    exported = [file for file in images if file.suffix.lower() not in ASEPRITE]
    packs = []
    for group in filter(None, (exported, images)):
        packs = [Pack(choose(_image_pieces(group, root)))]
        if packs[0].choice.merit[0] == 2:
            return packs[0]
    alone = len(files) < 3 or len({file.name.partition(".")[0] for file in files}) == 1
    stems = {file.with_suffix("") for file in images}
    failures, sheets = [], list[Pack]()
    for file in [file for file in files if file.suffix.lower() in SHEETS][:MAX_SHEETS]:
        try:
            if file.suffix.lower() != ".gif" and (pack := _sheet_pack(file, alone)):
                sheets = [max([*sheets, pack], key=_merit)]  # each holds its pixels
        except LoadError as error:  # other JSON and XML lies about in a game's folders
            if file in paths or file in images or file.with_suffix("") in stems:
                failures.append(error)
    best = max([*sheets, *packs], key=_merit, default=None)
    if failures and not (best and best.choice.merit[0] == 2):
        raise failures[0]
    if not best:
        raise LoadError(
            f"{paths[0]}: there is no art here; give PNG, GIF or BMP images, an Aseprite file,"
            " a JSON or XML sheet, or a folder of them, unpacked if it is an archive"
        )
    return best


def _merit(pack: Pack) -> tuple[int, ...]:
    return pack.choice.merit


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    seen = 0
    for path in paths:
        with at(path):
            if not path.is_dir():
                path.stat()
                yield path
            for folder, folders, names in os.walk(path):
                folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
                seen += len(folders) + len(names)
                if seen > MAX_ENTRIES:
                    raise LoadError(
                        f"it holds over {MAX_ENTRIES:,} files; give one character's folder"
                    )
                files = (Path(folder, name) for name in names if not name.startswith("."))
                yield from (f for f in files if f.suffix.lower() in (*IMAGES, *SHEETS))


def _in_order(file: Path) -> list[list[str | int]]:
    return [natural(part) for part in file.parts]


def _image_pieces(images: Sequence[Path], root: Path) -> list[Piece]:
    runs: dict[tuple[Path, str, str, bool], list[Path]] = defaultdict(list)
    for file in sorted(images, key=lambda file: PICTURES.index(file.suffix.lower())):
        stem = unnumbered(file.stem)
        runs[file.parent, stem, file.suffix.lower(), stem == file.stem].append(file)
    return [
        Piece((*folder.relative_to(root).parts, stem if files[1:] else files[0].stem), files)
        for (folder, stem, *_), files in runs.items()
    ]


def _sheet_pack(file: Path, alone: bool) -> Pack | None:
    """A sheet of a single clip is worth no more than its image, unless there is nothing else."""
    with at(file):
        sheet = read_sheet(file, art := ArtCache())
    pieces = _sheet_pieces(sheet, file)
    picture = next(iter(sheet.tags.values())).cells[0].pixels.get_abs_parent()
    return Pack(choose(pieces), file, picture, art) if alone or pieces[1:] else None


def _sheet_pieces(sheet: Sheet, file: Path) -> list[Piece]:
    pieces = [
        Piece((*name.split("/"),), keys={"tag": name}, once=not tag.loop)
        for name, tag in sheet.tags.items()
        if name != "default"
    ]
    if "default" in sheet.tags:  # an atlas, whose single frames belong to no tag
        for name in sheet.named:
            if (stem := name.removesuffix(Path(name).suffix)) == unnumbered(stem):
                pieces.append(Piece((*stem.split("/"),), keys={"names": name}))
    return pieces or [Piece((file.stem,), keys={"tag": "default"})]
