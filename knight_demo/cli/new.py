"""The `new` command: art in; a character file out, and each guess that went into it."""

import os
from pathlib import Path

from ..animation import LoadError
from ..animation.guessing import USUAL_FILE, guess
from ..files import at, write_whole


def new(art: list[Path], output: Path | None) -> None:
    output = output or Path(USUAL_FILE)
    with at(output):
        if os.path.lexists(output):
            raise LoadError("it exists already; name another file with -o")
        if output.suffix.lower() != ".toml" or not output.parent.is_dir():
            raise LoadError("cannot write there; name a .toml file in a folder that exists")
    draft = guess(art, output.parent)
    write_whole(output, draft.text().encode())
    print(*draft.guesses(), sep="\n")
    print(f"Wrote {output}. Give it to `knight-demo preview` to see it while you edit.")
