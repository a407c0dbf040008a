"""Where the foes stand. To add one, add a line."""

from importlib import import_module

from .actor import View
from .foe import Foe

# Saves know a foe by the name of his post, so keep the names. A kind is a file in this folder.
POSTS = {
    "coward": ("coward", 780),
    "hound": ("hound", 1150),
    "sentry": ("sentry", 1450),
    "hound 2": ("hound", 1800),
    "sentry 2": ("sentry", 1970),
}


def make_foes(view: View) -> dict[str, Foe]:
    return {name: _class_of(kind)(x, view) for name, (kind, x) in POSTS.items()}


def _class_of(kind: str) -> type[Foe]:
    """`Hound`, from hound.py."""
    found: type[Foe] = getattr(import_module(f".{kind}", __package__), kind.title())
    return found
