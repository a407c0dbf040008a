"""How much art one character may have. Each limit is checked before the work that it guards."""

from collections import Counter

from ...files import LoadError

MAX_IMAGE_MB = 64
MAX_SIDE = 32_768
MAX_IMAGE_PIXELS = 8192 * 8192
LIMITS = {
    "pixels in images": 2 * MAX_IMAGE_PIXELS,
    "pixels in layers": 2 * MAX_IMAGE_PIXELS,  # counting a cel each time that it is drawn
    "pixels in frames": 2 * MAX_IMAGE_PIXELS,
    "frames": 50_000,
    "frames in tags": 50_000,
    "frames in clips": 50_000,
    "chunks in Aseprite files": 500_000,
    "XML elements": 100_000,  # which also bounds their nesting
    "names tried against patterns": 10_000_000,
    "boxes": 500_000,  # counting one for each frame that it is on
    "boxes in slices": 500_000,
    "tags": 1000,
    "clips": 1000,
    "states": 1000,
    "interrupts": 100,  # every state has an edge to each
}

DAMAGED = "the image is damaged; export it again"


class Tally:
    """What one character has used so far."""

    def __init__(self) -> None:
        self._used: Counter[str] = Counter()

    def count(self, what: str, more: int) -> None:
        """Call before doing the work, so that a refusal is quick."""
        self._used[what] += more
        check_limit(what, self._used[what])

    def count_image(self, width: int, height: int, frames: int = 1) -> None:
        check_size(width, height)
        self.count("pixels in images", width * height * frames)


def check_limit(what: str, amount: int) -> None:
    if amount > LIMITS[what]:
        raise LoadError(f"the character is over the limit of {LIMITS[what]:,} {what}; split it up")


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE or width * height > MAX_IMAGE_PIXELS:
        raise LoadError(
            f"{width}x{height} is over the limit of {MAX_SIDE:,} pixels a side"
            f" and {MAX_IMAGE_PIXELS:,} in all; export it smaller"
        )
    if min(width, height) < 1:
        raise LoadError(DAMAGED)
