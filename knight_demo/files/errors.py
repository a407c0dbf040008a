"""The one error that a bad file raises."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec


class LoadError(ValueError):
    """A file cannot be used. The message is one line: the file, the place and the cure."""

    def __init__(self, message: str) -> None:
        super().__init__("".join(c if c.isprintable() else repr(c)[1:-1] for c in message))


@contextmanager
def at(place: object) -> Iterator[None]:
    """Put a file's or a key's name in front of whatever goes wrong inside."""
    try:
        yield
    except FileNotFoundError:
        raise LoadError(f"{place}: no such file or folder; check the path") from None
    except OSError as error:
        raise LoadError(f"{place}: {error.strerror or error}") from None
    except MemoryError:
        raise LoadError(f"{place}: out of memory; close other programs, or shrink it") from None
    except RecursionError:
        raise LoadError(f"{place}: brackets nest too deeply") from None
    except (ValueError, msgspec.MsgspecError) as error:
        raise LoadError(f"{place}: {error}") from None
