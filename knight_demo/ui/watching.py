"""Notice art that is dropped on the window, and files that are saved while it is open."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import pygame

LOOK_EVERY = 0.2  # seconds

Stamps = dict[Path, tuple[int, int] | None]


def dropped(events: Iterable[pygame.Event]) -> list[Path]:
    """Among one frame's events. Files that are dropped together arrive together."""
    return [Path(event.file) for event in events if event.type == pygame.DROPFILE]


class Watcher:
    def __init__(self, files: Iterable[Path] = ()) -> None:
        self._loaded: Stamps = {}  # as they were when they were last read
        self._waited = 0.0
        self.watch(files)

    def watch(self, files: Iterable[Path]) -> None:
        """From now on, these and no others. Call it after each load."""
        self._loaded = self._seen = {
            file: self._loaded[file] if file in self._loaded else _stamp(file) for file in files
        }

    def widen(self) -> None:
        """After a load that failed: the cure may be a file that the old character never used."""
        folders = {file if file.is_dir() else file.parent for file in self._loaded}
        files = [*self._loaded, *folders]
        for folder in folders:
            with suppress(OSError):  # it may be gone for the moment
                files += (file for file in folder.iterdir() if file.is_file())
        self.watch(files)

    def saved(self, seconds: float) -> bool:
        """Let time pass. True once, when files have changed and then stood still for a moment."""
        self._waited += seconds
        if self._waited < LOOK_EVERY:
            return False
        before, self._seen = self._seen, {file: _stamp(file) for file in self._loaded}
        self._waited = 0
        if self._seen != before or self._seen == self._loaded:
            return False
        self._loaded = self._seen
        return True


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
