"""Redraw everything into assets/knight_demo, or into the folder given."""

import sys
from pathlib import Path

from . import figures, scenery, sounds

folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "knight_demo"
for part in (figures, scenery, sounds):
    part.write(folder)
