"""Each way to get a combo's, a direction's or a box's key wrong, and the very words for it."""

# ruff: noqa: E501

import pytest

FILE = """
frame_size = [8, 8]
{top}
[clips.a]
images = "a.png"
{clip}
[states]
idle = {{ clip = "a", loop = true, to = "*" }}
hurt = {{ clip = "a", interrupt = true, to = "*" }}
[states.jab]
clip = "a"
{state}
"""

WRONG = [
    ("top", "buffer = -1", "buffer: expected a number >= 0.0; write it like buffer = 0.15"),
    ("top", 'buffer = "long"', "buffer: expected a number, got text; write it like buffer = 0.15"),
    (
        "top",
        'directions = ["north"]',
        'directions[0]: it cannot be "north"; write it like directions = ["down", "up", "left", "right"]',
    ),
    (
        "top",
        'directions = "down"',
        'directions: expected a list, got text; write it like directions = ["down", "up", "left", "right"]',
    ),
    (
        "top",
        'directions = ["down", "up"]',
        "[clips.a]: up: a.png has no row 1, only 0 to 0; correct frame_size, row or directions",
    ),
    (
        "top",
        'directions = ["up", "up"]',
        "[clips.a]: directions: one is listed twice; give each row or column its own",
    ),
    (
        "top",
        'directions_in = "row"',
        'directions_in: it cannot be "row"; write it like directions_in = "columns"',
    ),
    (
        "top",
        "boxes = { hurt = [1, 2, 3] }",
        "boxes: expected a list of length 4, got 3; write it like boxes = { hurt = [48, 40, 16, 40] }, and put boxes by frame in their clip",
    ),
    (
        "top",
        "boxes = { hit = { 2 = [1, 2, 3, 4] } }",
        "boxes: expected a list, got a table; write it like boxes = { hurt = [48, 40, 16, 40] }, and put boxes by frame in their clip",
    ),
    (
        "clip",
        "boxes = { hit = { first = [1, 2, 3, 4] } }",
        "[clips.a]: boxes: expected a whole number before the =; write it like boxes = { hurt = [48, 40, 16, 40], hit = { 2 = [70, 30, 44, 34] } }",
    ),
    (
        "clip",
        "boxes = { hit = { -1 = [1, 2, 3, 4] } }",
        "[clips.a]: boxes: expected a whole number >= 0 before the =; write it like boxes = { hurt = [48, 40, 16, 40], hit = { 2 = [70, 30, 44, 34] } }",
    ),
    ("clip", 'up = { image = "a.png" }', '[clips.a]: up: no key "image"; did you mean "images"?'),
    (
        "clip",
        "buffer = 0.1",
        "[clips.a]: buffer belongs to the whole file; move it above every [table]",
    ),
    (
        "clip",
        "durations = [80, 80]",
        "[clips.a]: durations: there are 2 for 4 frames; give one for each frame as it plays",
    ),
    (
        "clip",
        "durations = 80",
        "[clips.a]: durations: expected a list, got a whole number; write it like durations = [80, 80, 240]",
    ),
    (
        "clip",
        "durations = [0.08, 0.08, 0.08, 0.08]",
        "[clips.a]: durations[0]: expected a number >= 1.0; write it like durations = [80, 80, 240]",
    ),
    (
        "clip",
        "boxes = { hit = [1, 2, 0, 4] }",
        "[clips.a]: boxes[2]: expected a whole number >= 1; write it like boxes = { hurt = [48, 40, 16, 40], hit = { 2 = [70, 30, 44, 34] } }",
    ),
    (
        "clip",
        "boxes = { hit = { 4 = [1, 2, 3, 4] } }",
        "[clips.a]: boxes.hit: no frame 4; they count from 0 to 3",
    ),
    (
        "clip",
        "boxes = [1, 2, 3, 4]",
        "[clips.a]: boxes: expected a table, got a list; write it like boxes = { hurt = [48, 40, 16, 40], hit = { 2 = [70, 30, 44, 34] } }",
    ),
    (
        "clip",
        'up = "back.png"',
        '[clips.a]: up: expected a table, got text; write it like up = { images = "walk_back.png" }',
    ),
    (
        "clip",
        "up = { fps = 5 }",
        '[clips.a]: up: it has no art of its own; add images = "...", or list it in directions',
    ),
    (
        "clip",
        'up = { images = "back.png" }',
        '[clips.a]: up: no image "back.png"; did you mean "a.png"?',
    ),
    (
        "clip",
        'up = { images = "a.png", events = { hit = [9] } }',
        "[clips.a]: up: events.hit: no frame 9; they count from 0 to 3",
    ),
    (
        "clip",
        'up = { images = "a.png", down = {} }',
        "[clips.a]: up: down cannot stand inside a direction; move it up to the clip",
    ),
    (
        "clip",
        'directions = []\nup = { images = "a.png" }',
        "[clips.a]: up: with directions = [] it is the same every way",
    ),
    (
        "state",
        'action = "yes"',
        "[states.jab]: action: expected true or false, got text; write it like action = true",
    ),
    (
        "state",
        'to = "idle"',
        '[states.jab]: to: give a list, such as ["idle"], or "*" for every state',
    ),
    (
        "state",
        'to = ["*", "hurt"]',
        '[states.jab]: to: only interrupt() may enter "hurt"; take it out of the list',
    ),
    (
        "state",
        'cancel = ["idle"]',
        "[states.jab]: cancel: expected a table, got a list; write it like cancel = { roll = { from = 4, to = 6 } }",
    ),
    (
        "state",
        "cancel = { idle = 2 }",
        "[states.jab]: cancel: expected a table, got a whole number; write it like cancel = { roll = { from = 4, to = 6 } }",
    ),
    (
        "state",
        "cancel = { idel = {} }",
        '[states.jab]: cancel.idel: no state "idel"; did you mean "idle"?',
    ),
    (
        "state",
        "cancel = { hurt = {} }",
        '[states.jab]: cancel.hurt: only interrupt() may enter "hurt"; take it out of the list',
    ),
    (
        "state",
        "cancel = { idle = { form = 1 } }",
        '[states.jab]: cancel: no key "form"; write it like cancel = { roll = { from = 4, to = 6 } }',
    ),
    (
        "state",
        "cancel = { idle = { from = 4 } }",
        "[states.jab]: cancel.idle: no frame 4; they count from 0 to 3",
    ),
    (
        "state",
        "cancel = { idle = { to = 4 } }",
        "[states.jab]: cancel.idle: no frame 4; they count from 0 to 3",
    ),
    (
        "state",
        "cancel = { idle = { from = 3, to = 1 } }",
        "[states.jab]: cancel.idle: it shuts before it opens; swap `from` and `to`",
    ),
    (
        "state",
        "loop = true\ncancel = { idle = {} }",
        "[states.jab]: cancel: a loop gives way to any request as it is; take this key out",
    ),
    (
        "state",
        'redirect = "jab"',
        '[states.jab]: redirect: expected a table, got text; write it like redirect = { attack1 = "attack2" }',
    ),
    (
        "state",
        'redirect = { jab = "jba" }',
        '[states.jab]: redirect: no state "jba"; did you mean "jab"?',
    ),
    (
        "state",
        'redirect = { jab = "idle" }',
        '[states.jab]: redirect: "idle" is a loop, and only triggers are redirected',
    ),
    (
        "state",
        'redirect = { idle = "jab" }',
        '[states.jab]: redirect: "idle" is a loop, and only triggers are redirected',
    ),
    (
        "state",
        'redirect = { jab = "hurt" }',
        '[states.jab]: redirect: only interrupt() may enter "hurt"; take it out of the list',
    ),
]


@pytest.mark.parametrize(("place", "line", "message"), WRONG, ids=[row[1] for row in WRONG])
def test_a_wrong_key_gets_one_line_with_the_file_the_key_and_the_cure(
    refusal, place, line, message
):
    text = FILE.format_map({"top": "", "clip": "", "state": "", place: line})
    assert refusal(text) == f"hero.toml: {message}"
