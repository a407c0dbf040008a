"""Small ways to make, drive and watch a sprite."""

from .packs import number


def shown(sprite, updates, dt=0.1):
    """The number of the frame on show after each update."""
    return [sprite.update(dt) or number(sprite.image) for _ in range(updates)]


def graph(**states):
    """A character file whose states all play the clip "a"."""
    rows = [f'{name} = {{ clip = "a", {keys} }}' for name, keys in states.items()]
    clip = 'clips.a = { images = "a.png", fps = 10 }'
    return "\n".join(["frame_size = [8, 8]", clip, "[states]", *rows])


def choices(sprite):
    """A list that gathers what becomes of requests, as (outcome, name, *others)."""
    made = []
    sprite.on_choice(lambda c: c.outcome != "event" and made.append((c.outcome, c.name, *c.others)))
    return made
