"""Every command, by name. Each imports only what it uses, so that it starts quickly."""

from pathlib import Path
from typing import Any


def play(character: Path | None = None, agile: bool = False) -> None:
    from ..app import App

    App(character, agile=agile).run()


def preview(art: list[Path]) -> None:
    from ..ui.preview import run

    run(*art)


def new(art: list[Path], output: Path | None) -> None:
    from .new import new

    new(art, output)


def check(character: Path | None) -> None:
    from .reports import check

    check(character)


def graph(character: Path | None) -> None:
    from .reports import graph

    graph(character)


def trace(**options: Any) -> None:
    from .trace import trace

    trace(**options)
