"""Run one command. Nothing is imported until it is needed, so that each starts quickly."""

import gc
import os
import sys
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from . import commands
from .streams import closed_pipes, prepare_streams


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    command, options = _parse(sys.argv[1:] if argv is None else argv)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # stdout is for results
    try:
        run = _load(command)
        from ..files import LoadError

        try:
            with closed_pipes():
                run(**options)
                sys.stdout.flush()
        except LoadError as error:
            print(f"knight-demo: {error}", file=sys.stderr)
            return 2
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # spare Python a last flush
        if not isinstance(error, BrokenPipeError):  # which means only that the reader is done
            print(f"knight-demo: {error}", file=sys.stderr)
            return 2
    except KeyboardInterrupt:
        return 0 if command in ("play", "preview") else 130
    return 0


@cache  # a second freeze would keep the first command's garbage for ever
def _load(command: str) -> Callable[..., None]:
    """What is imported lives as long as the program, so it is never searched for garbage."""
    gc.disable()
    try:
        run = commands.load(command)
        gc.freeze()
    finally:
        gc.enable()
    return run


def _parse(argv: Sequence[str]) -> tuple[str, dict[str, Any]]:
    if not argv:
        return "play", {}
    from .arguments import parse

    return parse(argv)
