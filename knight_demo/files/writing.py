"""Replace a file so that it is never half written."""

import os
from pathlib import Path

from .errors import at


def write_whole(path: Path, data: bytes) -> None:
    """The old file stays until the new one is safely on disk."""
    with at(path):
        path = path.resolve()  # through a link, not over it
        draft = path.with_name(f".{path.name}.tmp")  # so the next write clears up after a kill
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
