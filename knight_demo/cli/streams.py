"""Make standard output and error behave alike on every desktop."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper


def prepare_streams() -> None:
    """`pythonw` has no streams, and Windows writes to a file or a pipe in a narrow code page."""
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


@contextmanager
def closed_pipes() -> Iterator[None]:
    """Raise `BrokenPipeError` once the reader has gone, which Windows calls an invalid argument."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.EINVAL and error.filename is None:
            raise BrokenPipeError from error
        raise
