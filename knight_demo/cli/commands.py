"""Every command, by name. Each imports only what it uses, so that it starts quickly."""

from collections.abc import Callable


def load(name: str) -> Callable[..., None]:
    match name:
        case "play":
            from ..app import App

            return lambda **options: App(**options).run()
        case "preview":
            from ..ui.preview import run

            return lambda art: run(*art)
        case "new":
            from .new import new

            return new
        case "trace":
            from .trace import trace

            return trace
        case _:
            from .reports import check, graph

            return check if name == "check" else graph
