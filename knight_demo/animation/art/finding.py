"""Find files and frames by name or pattern, however a system has spelt them."""

import fnmatch
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, takewhile
from pathlib import Path, PureWindowsPath

from ...files import BACKSLASH, LoadError
from ...fsm import unknown
from .limits import Tally

IMAGES = (".png", ".gif", ".bmp")


class Names:
    """Names to search by pattern, in any case."""

    def __init__(self, names: Iterable[str], tally: Tally) -> None:
        self.names, self._tally = list(names), tally
        self._spellings: dict[str, list[str]] = {}
        for name in self.names:
            self._spellings.setdefault(_folded(name), []).append(name)

    def matching(self, pattern: str) -> list[str]:
        """In natural order. Brackets are themselves if that finds anything, as in "[Hero] *"."""
        pattern = _folded(pattern)
        if pattern in self._spellings:
            return self._spellings[pattern]
        self._tally.count("names tried against patterns", len(self._spellings))
        found = fnmatch.filter(self._spellings, pattern.replace("[", "[[]"))
        if not found and "[" in pattern:
            found = fnmatch.filter(self._spellings, pattern)
        return sorted((name for key in found for name in self._spellings[key]), key=natural)


class Folders:
    """Finds images. It lists each folder once."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self._images: dict[Path, Names] = {}
        self._entries: dict[Path, dict[str, Path]] = {}

    def find(self, path: Path) -> list[Path]:
        """This file, or the images of this folder or pattern: its PNG files, if it has any."""
        if path.is_file():
            return [path]
        folder, pattern = (path, "*") if path.is_dir() else (path.parent, path.name)
        if not folder.is_dir():
            raise LoadError(
                f'no folder "{folder}"; paths start at the character file,'
                " and only their last part may be a pattern"
            )
        if folder not in self._images:
            self._images[folder] = Names(_image_names(folder), self._tally)
        found = self._images[folder].matching(pattern)
        if not found:
            where = f"in {folder}, " if folder.parts else ""
            raise LoadError(where + unknown("image", pattern, self._images[folder].names))
        pngs = [name for name in found if name.lower().endswith(".png")]
        return [folder / name for name in pngs or found]

    def locate(self, folder: Path, typed: str) -> Path:
        """A path as typed on any system."""
        if re.search(r"[\b\t\n\f\r]", typed):
            raise LoadError(f'"{typed}": {BACKSLASH}')
        path = folder / typed.replace("\\", "/")
        if path.exists():
            return path
        for part in Path(typed.replace("\\", "/")).parts:
            folder = self._spelt(folder, part)
        return folder

    def beside(self, sheet: Path, recorded: str, or_its_own: bool = True) -> Path:
        """A sheet's image. Exports record a folder on the artist's machine, which we drop."""
        stem = sheet.stem.removesuffix(".aseprite").removesuffix(".ase")
        names = [PureWindowsPath(recorded).name] if recorded else []
        if or_its_own or not names:
            names += [f"{sheet.stem}.png", f"{stem}.png"]
        as_typed = (sheet.parent / name for name in names)
        for path in chain(as_typed, (self._spelt(sheet.parent, name) for name in names)):
            if path.is_file():
                return path
        raise LoadError(f'no image "{names[0]}"; put it beside the sheet')

    def _spelt(self, folder: Path, name: str) -> Path:
        """The entry of this name, in whatever case or form of accent it is stored."""
        if (folder / name).exists() or not folder.is_dir():
            return folder / name
        if folder not in self._entries:
            self._entries[folder] = {_folded(path.name): path for path in sorted(folder.iterdir())}
        return self._entries[folder].get(_folded(name), folder / name)


def natural(name: str) -> list[str | int]:
    """A key that sorts "run2.png" before "run10.png"."""
    parts = re.split(r"([0-9]{1,18})", without_suffix(name).lower())
    return [int(part) if i % 2 else part for i, part in enumerate(parts)]


def shared_start(names: Iterable[Sequence[str]]) -> tuple[str, ...]:
    """The letters, or the words, that they all begin with."""
    alike = takewhile(lambda column: len({*column}) == 1, zip(*names, strict=False))
    return tuple(column[0] for column in alike)


def without_suffix(name: str) -> str:
    return re.sub(r"\.[A-Za-z]{3,8}$", "", name)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


def _image_names(folder: Path) -> list[str]:
    images = (file.name for file in folder.iterdir() if file.suffix.lower() in IMAGES)
    return sorted(name for name in images if not name.startswith("."))  # macOS leaves "._a.png"
