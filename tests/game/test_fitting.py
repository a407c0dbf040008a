"""Any art in the courtyard."""

import shutil
import subprocess
import sys
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knight_demo.animation import ASSETS, LoadError, load_character, parse_character
from knight_demo.world import Cast, World, load_cast
from knight_demo.world.fitting import dress

from ..animation.figures import MOVES, STRIKING, VIEWS, coats, figure, save, strips
from ..animation.packs import fantasy_knight, numbers, strip, write
from ..playing import ROOT, play

FIGHT = "0+right 20+jump 30+attack 70@attack 78@attack 88@attack 120+crouch 125@attack 160-crouch"
FIGHT += " 170+roll 210+left 230-left"


@cache
def ours(name):
    return load_character(ASSETS / f"{name}.toml")


@pytest.fixture(scope="module")
def cast(tmp_path_factory):
    return load_cast(strips(tmp_path_factory.mktemp("pack")))


@pytest.fixture(scope="module")
def art(tmp_path_factory):
    """Makes a character of these clips, cut from a strip of 40 frames."""
    folder = strip(tmp_path_factory.mktemp("strip") / "a.png", 40, (8, 40)).parent

    def art(**clips):
        clips = {"idle": "frames = [0]", "run": "frames = [1]"} | clips
        lines = (f'clips.{name} = {{ images = "a.png", {keys} }}' for name, keys in clips.items())
        return parse_character("\n".join(["frame_size = [8, 40]", *lines]), folder)

    return art


@pytest.mark.parametrize("moves", ["classic", "agile"])
def test_other_art_plays_tick_for_tick_as_our_knight_does(cast, moves):
    theirs, mine = (play(World(each, moves), FIGHT) for each in (cast, load_cast()))
    assert [row | {"frame": 0} for row in theirs] == [row | {"frame": 0} for row in mine]


def times(clip):
    return [(pytest.approx(clip.start_of(frame)), names) for frame, names in clip.events.items()]


@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(st.lists(st.integers(1, 900), min_size=1, max_size=30), st.data())
def test_a_swing_of_any_timing_strikes_and_cancels_when_ours_does(art, durations, data):
    last = len(durations) - 1
    blow = data.draw(st.integers(0, last))
    keys = f"frames = {{ to = {last} }}, durations = {durations}, events.hit = [{blow}, {last}]"
    dressed = dress(art(attack=keys), ours("agile"))
    for name, mine in ours("agile").states.items():
        state = dressed.states[name]
        assert (state.data, state.redirect, state.to) == (mine.data, mine.redirect, mine.to)
        if not mine.loop:
            assert (state.clip.seconds, times(state.clip)) == (mine.clip.seconds, times(mine.clip))
        for target, window in mine.cancel.items():
            for seconds in (tick / 60 for tick in range(round(mine.clip.seconds * 60))):
                is_open = state.clip.frame_at(seconds) in state.cancel[target]
                assert is_open == (mine.clip.frame_at(seconds) in window)
    swing = dressed.clips["attack3"]
    shown = numbers(swing)
    assert [shown[frame] for frame, names in swing.events.items() if "hit" in names] == [blow]
    assert shown == sorted(shown) and {*shown} == {*range(last + 1)}
    assert dressed.buffer == ours("agile").buffer


def test_art_with_no_hit_event_strikes_where_it_reaches_furthest(tmp_path):
    strips(tmp_path, facing="left")
    text = 'frame_size = [60, 40]\nfaces = "left"\n[clips]\n'
    text += 'Stand.images = "Idle.png"\nWalking.images = "Run.png"\nSlash.images = "Attack1.png"'
    clip = load_cast(write(tmp_path / "hero.toml", text)).classic.clips["attack"]
    assert [coats(clip)[at] for at, names in clip.events.items() if "hit" in names] == [STRIKING]


def test_each_move_borrows_the_nearest_clip(art):
    clips = {"jump": "frames = [2, 3]", "fall": "frames = [4]", "slide": "frames = [5]"}
    clips |= {"to_crouch": "frames = [6, 7]", "hurt": "frames = [8]"}
    dressed = dress(art(**clips), ours("knight")).clips
    assert {name: [*dict.fromkeys(numbers(clip))] for name, clip in dressed.items()} == {
        **{"idle": [0], "run": [1], "jump": [2, 3, 4], "attack": [0], "turn_around": [1]},
        **{"crouch_idle": [7], "crouch_walk": [1], "crouch_attack": [0], "to_crouch": [6, 7]},
        **{"from_crouch": [7, 6], "roll": [5], "hurt": [8], "crouch_hurt": [8], "death": [8]},
        "victory": [0],
    }


def test_standing_art_squats_to_crouch_and_leaves_its_tall_box_behind(art):
    tall = art(idle="frames = [0], boxes.hurt = [0, 0, 8, 40]")
    clips = dress(tall, ours("knight")).clips
    assert "hurt" in clips["idle"].boxes and not clips["crouch_idle"].boxes
    assert clips["crouch_idle"].frames[0].look().box == (-4, -28, 8, 28)


def test_directional_art_is_seen_from_the_side(tmp_path):
    for move in ("idle", "run"):
        rows = [
            [figure(n + 100 * row, way) for n in MOVES[move]] for row, way in enumerate(VIEWS[:2])
        ]
        rows += [[figure(n, way) for n in MOVES[move]] for way in VIEWS[2:]]
        save(tmp_path / f"{move}.png", rows)
    knight = load_cast(tmp_path).classic
    assert knight.directions == ("right", "left")
    assert [coats(knight.clips["run"].facing(way))[0] for way in knight.directions] == [10, 110]


@pytest.mark.parametrize(("zoom", "tall"), [(0.5, 52), (1, 52), (1.5, 39), (3, 46)])
def test_art_that_is_too_small_or_too_large_is_sized_to_fit(tmp_path, zoom, tall):
    cast = load_cast(strips(tmp_path, ("idle", "run"), zoom=zoom))
    for moves in ("classic", "agile"):
        assert World(cast, moves).knight.rect.h == tall


def test_the_ten_core_clips_keep_their_own_timing_in_classic_and_take_ours_in_agile(tmp_path):
    path = fantasy_knight(tmp_path)
    cast = load_cast(write(path, path.read_text().replace("fps = 15", "fps = 5")))
    assert cast.classic.clips["attack"].seconds == pytest.approx(4 / 5)
    assert cast.agile.clips["attack"].seconds == ours("agile").clips["attack"].seconds


def edited(folder, name, *changes):
    for file in ("knight.json", "knight.png"):
        shutil.copy(ASSETS / file, folder)
    text = (ASSETS / f"{name}.toml").read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return load_cast(write(folder / "copy.toml", text))


def test_a_copy_of_the_classic_knight_takes_the_agile_graph_on_its_own_clips(tmp_path):
    cast = edited(tmp_path, "knight", ('clip = "run"', 'clip = "roll"'), ("= 180", "= 90"))
    assert cast.classic.states["roll"].move_speed == 90 and not cast.remarks()
    assert cast.agile.states["standing_run"].clip.frames == cast.art.clips["roll"].frames
    assert play(World(cast), "0+moves " + FIGHT) != play(World(cast), FIGHT)
    theirs, mine = (play(World(each, "agile"), FIGHT) for each in (cast, load_cast()))
    assert [row | {"frame": 0} for row in theirs] == [row | {"frame": 0} for row in mine]


@pytest.mark.parametrize("buffer", ["buffer = 0.1", ""])
def test_a_copy_of_the_agile_knight_keeps_its_edited_graph_with_both_sets(tmp_path, buffer):
    cast = edited(tmp_path, "agile", ("buffer = 0.1", buffer), ("= 180", "= 90"))
    for moves in ("classic", "agile"):
        assert World(cast, moves).knight.character.states["roll"].move_speed == 90
    assert "both sets of moves" in cast.remarks()


def test_the_plain_game_imports_no_guessing_and_no_reader_that_it_does_not_use():
    game = "import sys, knight_demo.app as app, knight_demo.cli.commands; app.App().frame(0)"
    game += "; app.load_cast().agile; print(*sys.modules)"
    out = subprocess.run([sys.executable, "-c", game], capture_output=True, check=True, cwd=ROOT)
    imported = {name.rpartition(".")[2] for name in out.stdout.decode().split() if "knight" in name}
    assert "json_sheet" in imported
    assert not imported & {"guessing", "fitting", "gif", "bmp", "aseprite", "xml_atlas"}


def test_art_with_no_gait_is_refused_with_the_nearest_name(tmp_path):
    text = 'clips = { idle.images = "Idle.png", rum.images = "Run.png" }'
    with pytest.raises(LoadError, match=r'hero.toml: .* no clip "run"; did you mean "rum"\?'):
        load_cast(write(strips(tmp_path) / "hero.toml", text))


def test_the_game_gives_one_doubt_in_full_and_counts_several(cast):
    assert Cast(cast.art, ["faces"]).remarks().endswith(" Check faces.")
    assert Cast(cast.art, ["faces", "anchor"]).remarks().endswith("lists 2 guesses to check.")


def test_the_game_can_say_what_is_borrowed(cast):
    assert cast.remarks().startswith('"run" stands in for jump, turn_around, crouch_walk, roll.')
    assert load_cast().remarks() == ""
