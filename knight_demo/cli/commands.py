"""Every command, by name. Those with no window leave the drawing code unimported."""

from pathlib import Path

from .new import new
from .reports import check, graph
from .trace import trace

__all__ = ["check", "graph", "new", "play", "preview", "trace"]


def play(character: Path | None = None, agile: bool = False) -> None:
    from ..app import App

    App(character, agile=agile).run()


def preview(art: list[Path]) -> None:
    from ..ui.preview import run

    run(*art)
