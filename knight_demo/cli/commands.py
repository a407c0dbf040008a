"""Every command, by name. Those with no window leave the drawing code unimported."""

from pathlib import Path

from .reports import check, graph
from .trace import trace

__all__ = ["check", "graph", "play", "preview", "trace"]


def play(character: Path | None = None, agile: bool = False) -> None:
    from ..app import App

    App(character, agile=agile).run()


def preview(character: Path | None) -> None:
    from ..ui.preview import run

    run(character)
