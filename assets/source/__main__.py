"""Redraw everything in place, or into the folder given and its subfolder `examples`."""

import sys
from pathlib import Path

from . import examples, figures, scenery, sounds

ROOT = Path(__file__).parents[2]

folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "assets" / "knight_demo"
for part in (figures, scenery, sounds):
    part.write(folder)
examples.write(folder / "examples" if sys.argv[1:] else ROOT / "docs" / "examples" / "art")
