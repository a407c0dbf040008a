"""Run one command. Nothing is imported until it is needed, so that each starts quickly."""

import gc
import os
import sys
from collections.abc import Sequence
from typing import Any

from .streams import closed_pipes, prepare_streams


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    command, options = _parse(sys.argv[1:] if argv is None else argv)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # stdout is for results
    try:
        gc.disable()  # what is imported lives for ever, so never search it for garbage
        from ..animation import LoadError
        from . import commands

        gc.freeze()
        gc.enable()
        try:
            with closed_pipes():
                getattr(commands, command)(**options)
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


def _parse(argv: Sequence[str]) -> tuple[str, dict[str, Any]]:
    if not argv:
        return "play", {}
    from .arguments import parse

    return parse(argv)
