"""Keep the knight in the art that was last dropped on the window, as it was last saved."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import pygame

from ..files import LoadError
from ..world import ERROR_SECONDS, Session
from .watching import Watcher, dropped


class Reloader:
    def __init__(self, session: Session, art: Sequence[Path]) -> None:
        """`art` is what the session plays as already. With none, it is our own knight."""
        self._session, self._art = session, art
        self._watcher = Watcher()
        self._remarks = ""
        self._after_loading()

    def update(self, events: Iterable[pygame.Event], seconds: float) -> None:
        if files := dropped(events):
            self._play_as(files)
        elif self._watcher.saved(seconds):
            self.reload()

    def reload(self) -> None:
        self._play_as(self._art)

    def _play_as(self, art: Sequence[Path]) -> None:
        try:
            self._session.reload_character(*art)
        except LoadError as error:
            verb = "reload" if art == self._art else "open"
            self._session.say(f"Could not {verb}: {error}", ERROR_SECONDS)
            self._watcher.widen()
        else:
            self._art = art
            self._after_loading()

    def _after_loading(self) -> None:
        """Watch the files of the art that now plays, and say what it lacks if that is news."""
        cast = self._session.world.cast
        self._watcher.watch(cast.files)
        remarks = cast.remarks()
        if remarks and remarks != self._remarks:
            self._session.say(remarks, ERROR_SECONDS)
        self._remarks = remarks
