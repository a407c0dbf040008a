"""`check`, `graph`, `preview` and `--character`."""

import json
import shutil

import pygame
import pytest

from knight_demo.animation import ASSETS
from knight_demo.cli import main
from knight_demo.ui import preview as previewing
from knight_demo.ui.inspector import EMBER, GOLD, SKY
from knight_demo.ui.preview import Preview
from knight_demo.world.cast import load_knight

from .packs import colour, export, fantasy_knight, one_clip, strip, tag, write


@pytest.fixture
def knight(folder):
    """Make a copy of our knight with one piece of his file replaced."""

    def knight(old, new):
        for name in ("knight.json", "knight.png"):
            shutil.copy(ASSETS / name, name)
        text = (ASSETS / "knight.toml").read_text()
        assert old in text
        return write(folder / "knight.toml", text.replace(old, new)).name

    write(folder / "s.txt", "0 press attack")
    return knight


def test_check_gives_a_line_to_each_clip_and_state(folder, run):
    text = one_clip('images = "a.png"\nevents = { hit = [1] }', state="loop = true\nmove_speed = 9")
    write(folder / "hero.toml", text + '[states."où"]\nclip = "a"\ninterrupt = true\nto = ["a"]')
    status, out, err = run("check", "hero.toml")
    *lines, verdict = (" ".join(line.split()) for line in out.splitlines())
    assert (status, err) == (0, "")
    assert lines == [
        "clip a 4 frames 0.267 s hit on 1",
        "state a loop plays a, initial, 9 px/s, to none",
        "state où one-shot plays a, interrupt, to a",
    ]
    assert verdict.startswith("valid for your own game; as the knight, the game needs these states")


def test_check_with_no_file_finds_our_knight_fit_to_play(run):
    assert run("check")[1].endswith("valid, and it can play the knight\n")


def test_graph_draws_edges_and_interrupts(folder, run):
    text = one_clip(state='loop = true\nto = ["b"]') + '[states.b]\nclip = "a"\n'
    write(folder / "hero.toml", text + '[states.c]\nclip = "a"\ninterrupt = true')
    status, out, _ = run("graph", "hero.toml")
    assert (status, out.split()[0]) == (0, "stateDiagram-v2")
    lines = {line.strip() for line in out.splitlines()}
    assert {'state "b" as s1', "[*] --> s0", "s0 --> s1", "s1 --> s2: c"} <= lines


@pytest.mark.parametrize("command", ["check", "graph", "preview", "--character"])
def test_a_broken_file_is_one_line_and_status_2(folder, run, command):
    write(folder / "hero.toml", one_clip(state="lop = true"))
    message = 'knight-demo: hero.toml: [states.a]: no key "lop"; did you mean "loop"?\n'
    assert run(command, "hero.toml") == (2, "", message)
    pygame.quit()


# As the knight


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "standing_turn",
            "spin",
            "the game needs these states too: standing_turn; add them, or use a .toml file with no"
            " [states] to take the knight's",
        ),
        (
            '"crouch_idle"\nloop = true',
            '"crouch_idle"',
            "[states.crouching_idle]: the game needs loop = true",
        ),
        (
            'clip = "roll"',
            'clip = "roll"\nloop = true',
            "[states.roll]: the game needs loop = false",
        ),
        (
            '"from_crouch"\nmove_speed = 60\nto =',
            '"from_crouch"\n#',
            '[states.crouching_idle]: the game needs a route to "standing_idle"; add a `to` edge',
        ),
        (
            "move_speed = 120  #",
            "#",
            "[states.standing_run]: the game needs a move_speed above 0, such as 120",
        ),
    ],
)
def test_a_knight_that_the_game_cannot_play_is_told_what_he_lacks(knight, run, old, new, message):
    result = run("trace", "s.txt", "--character", knight(old, new))
    assert result == (2, "", f"knight-demo: knight.toml: {message}\n")


def test_a_missing_core_clip_is_named(folder, run):
    path = fantasy_knight(folder)
    write(path, path.read_text().replace("crouch_walk", "crawl"))
    assert "need these clips too: crouch_walk;" in run("--character", path)[2]
    pygame.quit()


def test_the_ten_core_clips_play(folder, run):
    write(folder / "s.txt", "0 press attack\n20 press roll")
    status, out, _ = run("trace", "s.txt", "--character", fantasy_knight(folder))
    states = [json.loads(line)["state"] for line in out.splitlines()]
    assert (status, states[:30]) == (0, ["standing_attack"] * 16 + ["standing_idle"] * 14)


@pytest.mark.parametrize(
    ("hits", "events"),
    [("", {2: ("swing",), 4: ("hit",)}), (", hit = [6, 2]", {2: ("swing", "hit")})],
)
def test_an_attack_lands_once_on_its_first_hit_or_its_middle_frame(knight, folder, hits, events):
    character = load_knight(folder / knight(", hit = [3]", hits))
    assert character.states["standing_attack"].clip.events == events


# The preview


class Viewer:
    def __init__(self, path):
        self.window = pygame.display.set_mode((1280, 720))
        self.preview = Preview(path)

    def look(self, *keys, seconds=0.0):
        for key in keys:
            press(key)
        assert self.preview.frame(self.window, seconds)
        return self

    def areas(self, shade):
        return pygame.mask.from_threshold(self.window, shade, (1, 1, 1)).get_bounding_rects()

    def shows(self, *numbers):
        return [number for number in numbers if self.areas(colour(number))]


def press(key):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{key}")))


@pytest.fixture
def view():
    yield Viewer
    pygame.quit()


def test_the_preview_plays_every_clip_pauses_and_steps(folder, view):
    viewer = view(export(folder, tags=[tag("a", 0, 1), tag("b", 2, 3)]))
    assert viewer.look().shows(0, 1, 2, 3) == [0, 2]
    assert viewer.look(seconds=0.1).shows(0, 1, 2, 3) == [1, 3]
    assert viewer.look("P", seconds=0.1).shows(0, 1) == [1]
    assert viewer.look("COMMA").shows(0, 1) == [0]
    assert viewer.look("PERIOD").shows(0, 1) == [1]


def test_the_preview_marks_the_anchor_and_events_and_mirrors(folder, view):
    strip(folder / "a.png", 4, body=(5, 0, 8, 6))
    viewer = view(write(folder / "h.toml", one_clip('images = "a.png"\nevents = { hit = [3] }')))
    [body], [cross] = viewer.look().areas(colour(0)), viewer.areas(SKY)
    zoom = body.w // 3
    assert (body.left - cross.centerx, cross.centery - body.bottom) == (zoom, 2 * zoom)
    now, event = (max(viewer.areas(shade), key=lambda r: r.w) for shade in (GOLD, EMBER))
    assert now.right < 1280 / 3 and event.left > 1280 * 2 / 3
    [body], [cross] = viewer.look("F").areas(colour(0)), viewer.areas(SKY)
    assert cross.centerx - body.right == zoom


def test_the_preview_changes_its_backdrop(folder, view):
    viewer = view(export(folder))
    assert len({tuple(viewer.look("B").window.get_at((30, 30))) for _ in range(4)}) == 3


def test_the_preview_turns_pages_and_keeps_its_page_over_a_reload(folder, view):
    viewer = view(export(folder, 16, [tag(f"t{i}", i, i) for i in range(16)]))
    assert viewer.look().shows(14, 15) == [14]
    assert viewer.look("RIGHT", "R").shows(14, 15) == [15]
    export(folder)
    assert viewer.look("R").shows(0, 15) == [0]


def test_a_broken_reload_shows_its_error_and_the_old_art_plays_on(folder, view):
    viewer = view(write(folder / "h.toml", one_clip()))
    write(folder / "h.toml", one_clip(state="lop = true"))
    assert viewer.look("R").shows(0) == [0]
    assert viewer.areas(EMBER) and viewer.preview.error.endswith('did you mean "loop"?')
    write(folder / "h.toml", one_clip('images = "a.png"\nframes = [3]'))
    assert viewer.look("R").shows(0, 3) == [3]
    assert not viewer.areas(EMBER)


@pytest.mark.parametrize("size", [(1, 1), (200, 900), (1920, 1080)])
def test_the_preview_fits_large_art_into_any_window(folder, view, size):
    strip(folder / "a.png", 1, (3000, 100))
    viewer = view(write(folder / "h.toml", one_clip(top="")))
    viewer.window = pygame.Surface(size)
    widths = [area.w for area in viewer.look().areas(colour(0))]
    assert widths == pytest.approx([size[0] * 0.98] * (size[0] > 1), rel=0.02)


@pytest.mark.parametrize(
    "leave", [lambda: press("ESCAPE"), lambda: pygame.event.post(pygame.Event(pygame.QUIT))]
)
def test_the_preview_command_runs_until_it_is_told_to_quit(monkeypatch, leave):
    def frames():
        yield 0.1
        leave()
        yield 0.1
        pytest.fail("it did not quit")

    monkeypatch.setattr(previewing, "frames", frames)
    assert main(["preview"]) == 0
    pygame.quit()
