"""`check`, `graph`, `preview` and `--character`."""

import json
import re
import shutil

import pygame
import pytest

from knight_demo.animation import ASSETS
from knight_demo.cli import main
from knight_demo.ui import preview as previewing
from knight_demo.ui.inspector import BLOOD, EMBER, GOLD, MINT, SKY
from knight_demo.ui.preview import Preview
from knight_demo.ui.watching import Watcher
from knight_demo.world import load_cast

from .figures import VIEWS, figure, save, strips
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
        "state où one-shot plays a, interrupt, action, to a",
    ]
    assert verdict.startswith("valid for your own game; as the knight, the game needs an idle")


def test_check_lists_the_new_keys_and_every_in_between(folder, run):
    text = """
    frame_size = [8, 8]
    buffer = 0.2
    clips.a = { images = "a.png", boxes = { hurt = [0, 0, 4, 4] }, up = { images = "a.png" } }
    [states]
    rise = { clip = "a", loop = true, to = ["slash"], redirect = { slash = "roll" } }
    slash = { clip = "a", action = true, to = ["idle"], cancel = { roll = { from = 2 } } }
    roll = { clip = "a", to = ["rise"], data = { safe = true } }
    idle = { clip = "a", loop = true, to = ["roll"] }
    """
    out = run("check", write(folder / "hero.toml", text))[1]
    assert [" ".join(line.split()) for line in out.splitlines()][:-1] == [
        "clip a 4 frames 0.267 s boxes hurt, faces right up",
        "state rise loop plays a, initial, to slash, slash means roll",
        "state slash one-shot plays a, action, to idle, cancel for roll on frames 2 to 3",
        'state roll one-shot plays a, to rise, data {"safe":true}',
        "state idle loop plays a, to roll",
        "route rise > slash (an action) > idle",
        "route idle > roll > rise",
        "note a trigger waits for 0.2 s at most",
    ]


ODD = """
[clips]
idle = { images = "Idle.png" }
run = { images = "grid.png", frame_size = [60, 40] }
"""


def test_check_and_preview_point_out_an_uncut_strip_and_blank_frames(folder, run, view):
    save(strips(folder) / "grid.png", [[figure(0)] * 3, [figure(0)]])
    notes = [
        '"idle" looks like several frames in one; try frame_size = [60, 40]',
        '"run" has blank frames, 4, 5; to leave them out, give it a row,'
        " or frames = { from = 0, to = ... }",
    ]
    out = run("check", write(folder / "hero.toml", ODD))[1]
    assert [line[7:] for line in out.splitlines() if line.startswith("note")] == notes
    assert view(folder / "hero.toml").look().preview.notes == notes


def test_check_has_no_note_on_our_own_art(run):
    for name in ("knight", "coward", "hound", "sentry"):
        assert "\nnote" not in run("check", ASSETS / f"{name}.toml")[1]


def test_check_with_no_file_finds_our_knight_fit_to_play(run):
    assert run("check")[1].endswith("valid, and it can play the knight\n")


def test_graph_draws_edges_and_interrupts(folder, run):
    text = one_clip(state='loop = true\nto = ["b"]') + '[states.b]\nclip = "a"\n'
    write(folder / "hero.toml", text + '[states.c]\nclip = "a"\ninterrupt = true')
    status, out, _ = run("graph", "hero.toml")
    assert (status, out.split()[0]) == (0, "stateDiagram-v2")
    lines = {line.strip() for line in out.splitlines()}
    assert {'state "b" as s1', "[*] --> s0", "s0 --> s1", "s1 --> s2: c"} <= lines


@pytest.mark.parametrize("command", ["check", "graph", "--character"])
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
            'loop = true\nto = ["crouching_run"',
            'to = ["crouching_run"',
            "[states.crouching_idle]: the game needs loop = true",
        ),
        (
            'clip = "roll"',
            'clip = "roll"\nloop = true',
            "[states.roll]: the game needs loop = false",
        ),
        (
            'to = ["standing_idle", "standing_run", "standing_jump", "standing_attack", "standing_turn", "roll"]',  # noqa: E501
            "",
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


def test_a_misspelt_core_clip_is_borrowed_and_named_with_the_nearest_name(folder, run):
    path = fantasy_knight(folder)
    write(path, path.read_text().replace("crouch_walk", "cruoch_wlak"))
    line = 'knight crouch_walk borrows "crouch_idle"; if "cruoch_wlak" is meant, rename it\n'
    assert line in run("check", path)[1]
    assert 'Is "cruoch_wlak" meant for crouch_walk?' in load_cast(path).remarks()


def test_a_clip_that_the_ten_core_clips_do_without_is_named_as_missing(folder, run):
    assert "knight victory is missing\n" in run("check", fantasy_knight(folder))[1]


def test_the_ten_core_clips_play(folder, run):
    write(folder / "s.txt", "0 press attack\n20 press roll")
    path = fantasy_knight(folder)
    write(path, re.sub(r"(?m)^(roll|hurt|death) .*", "", path.read_text()))
    status, out, _ = run("trace", "s.txt", "--character", path)
    states = [json.loads(line)["state"] for line in out.splitlines()]
    assert (status, states[:30]) == (0, ["standing_attack"] * 16 + ["standing_idle"] * 14)


@pytest.mark.parametrize(
    ("hits", "events"),
    [("", {2: ("swing",), 4: ("hit",)}), (", hit = [6, 2]", {2: ("swing", "hit")})],
)
def test_an_attack_lands_once_on_its_first_hit_or_its_middle_frame(knight, folder, hits, events):
    character = load_cast(folder / knight(", hit = [3]", hits)).classic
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

    def wait(self):
        """For long enough to notice a save."""
        return self.look(seconds=0.2).look(seconds=0.2).look(seconds=0.4)

    def drop(self, *paths):
        for path in paths:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        return self.look()

    @property
    def clips(self):
        return [card.clip.name for card in self.preview.cards]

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


def still(frame):
    return one_clip(f'images = "a.png"\nframes = [{frame}]')


def test_a_save_reloads_and_a_broken_one_leaves_the_old_art_with_the_message(folder, view):
    viewer = view(write(folder / "h.toml", still(0)))
    write(folder / "h.toml", still(1) + "[")
    assert viewer.wait().shows(0, 1) == [0]
    assert viewer.areas(EMBER) and "TOML is malformed" in viewer.preview.error
    write(folder / "h.toml", still(3))
    assert viewer.wait().shows(0, 3) == [3] and not viewer.areas(EMBER)

    whole = strip(folder / "b.png", 4, first=10).read_bytes()
    (folder / "a.png").write_bytes(whole[:40])
    assert viewer.wait().shows(3, 13) == [3] and "damaged" in viewer.preview.error
    (folder / "a.png").write_bytes(whole)
    assert viewer.wait().shows(3, 13) == [13]


def test_an_image_that_is_saved_after_the_file_that_names_it_is_noticed(folder, view):
    viewer = view(write(folder / "h.toml", still(0)))
    write(folder / "h.toml", still(0).replace("a.png", "later.png"))
    assert "later.png" in viewer.wait().preview.error
    strip(folder / "later.png", 1, first=7)
    assert viewer.wait().shows(7) == [7]


def test_the_watcher_waits_until_a_file_stands_still_and_tells_once(folder):
    watcher = Watcher([write(folder / "x", "")])
    assert not watcher.saved(1)
    for length in (1, 2, 3):
        write(folder / "x", "." * length)
        assert not watcher.saved(1)
    assert [watcher.saved(1) for _ in range(3)] == [True, False, False]


def test_the_preview_shows_the_clips_when_the_states_are_wrong(folder, view):
    viewer = view(write(folder / "h.toml", one_clip(state="lop = true"))).look()
    assert viewer.shows(0) == [0] and viewer.preview.error.endswith('did you mean "loop"?')


def test_the_preview_takes_dropped_folders_and_files_and_follows_them(folder, view):
    viewer, pack = view(export(folder)), strips(folder / "pack")
    assert viewer.drop(pack).clips == ["idle", "run", "attack", "death"]
    shutil.copy(pack / "Run.png", pack / "Jump.png")
    assert "jump" in viewer.wait().clips
    assert viewer.drop(pack / "Run.png", pack / "Idle.png").clips == ["idle", "run"]
    assert viewer.drop(write(folder / "notes.txt", "")).clips == ["idle", "run"]
    assert "there is no art here" in viewer.preview.error


def test_the_preview_draws_boxes_and_cancel_windows(folder, view):
    keys = 'images = "a.png"\nboxes = { hit = { 1 = [8, 0, 4, 8] } }'
    text = one_clip(keys, state='to = ["b"]\ncancel = { b = { from = 2 } }')
    viewer = view(write(folder / "h.toml", text + '[states.b]\nclip = "a"')).look()
    [window] = viewer.areas(MINT)
    assert window.left == pytest.approx(640, abs=2) and not viewer.areas(BLOOD)
    box = max(viewer.look(seconds=0.1).areas(BLOOD), key=lambda area: area.h)
    [body] = viewer.areas(colour(1))
    assert (box.topleft, box.size) == (body.topright, (body.w / 2, body.h))


def test_the_preview_turns_through_the_directions(folder, view):
    strip(folder / "a.png", 4, columns=1)
    top = f"frame_size = [8, 8]\ndirections = {list(VIEWS)}"
    viewer = view(write(folder / "h.toml", one_clip(top=top)))
    seen = [viewer.look("DOWN").shows(0, 1, 2, 3) for _ in range(4)]
    assert [VIEWS[number] for [number] in seen] == ["down", "left", "up", "right"]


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
