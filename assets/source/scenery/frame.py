"""The frame that every prop is drawn in. Its anchor is repeated in props.toml."""

from .canvas import Canvas

X, Y = 32, 100


def blank() -> Canvas:
    return Canvas(64, 128)
