"""`knight-demo new`, on packs of each shape that artists publish."""

import json
import shutil
import tomllib
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from knight_demo.animation import LoadError, load_character
from knight_demo.animation.guessing import gathering, guess, meanings, open_art
from knight_demo.animation.guessing.grid import axes as grid_axes

from . import aseprite_files as ase
from .figures import FEET, MOVES, SIZE, STRIKING, VIEWS, coats, figure, save, strips
from .packs import EXAMPLES, entry, tag, write

ARTISTS = dict(zip(MOVES, ("Idle", "Running", "Slash", "Die"), strict=True))


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pack").mkdir()
    return Path("pack")


@pytest.fixture
def new(pack, run):
    """The character that `new` writes, and what it says."""

    def new(*art):
        status, out, err = run("new", *(art or [pack]))
        assert (status, err) == (0, "")
        return load_character("character.toml"), out

    return new


def numbers_of(character):
    return {name: coats(state.clip) for name, state in character.states.items()}


def pictures(**look):
    return {move: [figure(n, **look) for n in numbers] for move, numbers in MOVES.items()}


# Every shape gives the same character


def upright_strips(pack):
    for move, frames in pictures().items():
        save(pack / f"hero_{move}_strip{len(frames)}.png", [[frame] for frame in frames])


def wrapped_strips(pack):
    for move, frames in pictures().items():
        save(pack / f"{move} (60x40).png", [frames[:3], frames[3:]])


def grid(pack):
    save(pack / "hero.png", [*pictures().values()])


def magenta_grid(pack):
    save(pack / "hero.bmp", [*pictures().values()], backdrop="magenta")


def folders(pack):
    for move, frames in pictures().items():
        for index, frame in enumerate(frames):
            save(pack / "PNG" / ARTISTS[move] / f"{index + 8}.png", [[frame]])


def ordered_folders(pack):
    for order, (move, frames) in enumerate(pictures().items()):
        for index, frame in enumerate(frames):
            save(pack / f"0{order}_{move}" / f"hero{move}{index}.png", [[frame]])


def numbered_files(pack):
    for move, frames in pictures().items():
        for index, frame in enumerate(frames):
            save(pack / f"[Hero] {ARTISTS[move]} ({index + 8}).png", [[frame]])


def gifs(pack):
    for move, frames in pictures().items():
        first, *rest = (
            Image.frombytes("RGBA", SIZE, pygame.image.tobytes(f, "RGBA")) for f in frames
        )
        path = pack / f"__{ARTISTS[move]}.gif"
        first.save(path, save_all=True, append_images=rest, duration=100, disposal=2)


def shuffled(pack):
    """A packed image, and the name and the x of each frame."""
    names = {n: f"hero_{ARTISTS[m]}{n}.png" for m, numbers in MOVES.items() for n in numbers}
    order = sorted(names, key=lambda number: number * 7 % 11)
    save(pack / "sheet.png", [[figure(number) for number in order]])
    return [(names[number], SIZE[0] * place) for place, number in enumerate(order)]


def json_atlas(pack):
    frames = {name: entry(x, 0, *SIZE) for name, x in shuffled(pack)}
    write(pack / "sheet.json", json.dumps({"frames": frames}))


def xml_atlas(pack):
    line = '<SubTexture name="{}" x="{}" y="0" width="60" height="40"/>'
    lines = "".join(line.format(*frame) for frame in shuffled(pack))
    write(pack / "sheet.xml", f'<TextureAtlas imagePath="sheet.png">{lines}</TextureAtlas>')


def tagged_export(pack):
    numbers = [number for move in MOVES.values() for number in move]
    save(pack / "hero.png", [[figure(number) for number in numbers]])
    tags = [tag(ARTISTS[m], numbers.index(n[0]), numbers.index(n[-1])) for m, n in MOVES.items()]
    frames = [entry(SIZE[0] * place, 0, *SIZE, duration=100) for place in range(len(numbers))]
    write(pack / "hero.json", json.dumps({"frames": frames, "meta": {"frameTags": tags}}))


def whole_download(pack):
    """Two colours, GIFs of the same, a cover, everything in one grid, and an archive's litter."""
    strips(pack / "Blue" / "Sprites")
    strips(pack / "Red" / "Sprites", zoom=2)
    (pack / "Blue" / "GIFs").mkdir()
    gifs(pack / "Blue" / "GIFs")
    grid(pack / "Blue" / "Sprites")
    save(pack / "Blue" / "Sprites" / "cover.png", [[figure(0, zoom=4)]])
    write(pack / "Blue" / "Sprites" / "._Idle.png", "not a picture")
    write(pack / "package.json", "{}")
    write(pack / "Blue" / "Sprites" / "Idle.aseprite", "with a blend mode, say")
    write(pack / "Blue" / "Sprites" / "00_all_animations.gif", "too large to load, say")
    strips(pack / "Blue" / "Sprites" / "Dust", ("jump", "run"))


def folders_that_name_less_than_their_files(pack):
    for move, frames in pictures().items():
        for index, frame in enumerate(frames):
            save(pack / move.replace("run", "right") / f"knave_{move}_{index}.png", [[frame]])


def grid_with_the_attack_second(pack):
    save(pack / "hero.png", [pictures()[move] for move in ("idle", "attack", "run", "death")])


def strips_and_an_enlarged_preview(pack):
    for index in (0, 1):
        save(strips(pack) / "Jump" / f"{index}.png", [[figure(index, zoom=4)]])


SHAPES = [
    *(folders_that_name_less_than_their_files, grid_with_the_attack_second),
    strips_and_an_enlarged_preview,
    *(strips, upright_strips, wrapped_strips, grid, magenta_grid, folders, numbered_files),
    *(gifs, json_atlas, xml_atlas, tagged_export, whole_download, ordered_folders),
]


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_of_pack_gives_the_same_character_with_no_edit(pack, new, shape):
    shape(pack)
    hero, _ = new()
    assert numbers_of(hero) == {move: list(numbers) for move, numbers in MOVES.items()}
    assert [name for name, state in hero.states.items() if state.loop] == ["idle", "run"]
    assert hero.states["death"].holds and hero.states["death"].interrupt
    assert hero.clips["attack"].events == {MOVES["attack"].index(STRIKING): ("hit",)}
    assert hero.clips["idle"].frames[0].look().box == pygame.Rect(-5, -26, 10, 26)
    assert numbers_of(open_art(pack).character) == numbers_of(hero)


@pytest.mark.parametrize("shape", [strips, magenta_grid, folders, json_atlas])
def test_opening_a_pack_decodes_each_image_once(pack, shape, monkeypatch):
    shape(pack)
    decoded, load = [], pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda *args: decoded.append(args) or load(*args))
    open_art(pack)
    assert len(decoded) == len([*pack.rglob("*.png"), *pack.rglob("*.bmp")])


def test_the_file_is_short_and_each_guess_is_printed(pack, new):
    _, said = new(strips(pack))
    file = tomllib.loads(Path("character.toml").read_text())
    assert (file["frame_size"], file["anchor"]) == (list(SIZE), list(FEET))
    assert file["clips"]["run"] == {"images": "pack/Run.png"}
    assert "frame_size = [60, 40]: the smallest cell that cuts no drawing\n" in said
    assert 'attack: a one-shot, images = "pack/Attack1.png", events = { hit = [2] }\n' in said
    assert "Check" not in said


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(data=st.data(), width=st.integers(26, 130), height=st.integers(27, 90))
def test_any_frame_size_and_any_feet_are_found(tmp_path_factory, data, width, height):
    feet = data.draw(st.tuples(st.integers(7, width - 19), st.integers(27, height)))
    pack = strips(tmp_path_factory.mktemp("pack"), ("idle", "run"), size=(width, height), feet=feet)
    top = guess([pack], pack).top
    assert (top["frame_size"], top["anchor"]) == ((width, height), feet)


def test_a_strip_with_larger_frames_gets_its_own_size_and_feet(pack, new):
    strips(pack, ("idle", "run"))
    save(pack / "attack.png", [pictures(size=(120, 50), feet=(60, 44))["attack"]])
    hero, said = new()
    assert "Check attack, whose frames have another size" in said
    assert coats(hero.clips["attack"]) == list(MOVES["attack"])
    assert hero.clips["attack"].frames[0].look().box.bottomleft == (-5, 0)


def test_a_cell_that_touches_no_drawing_beats_the_usual_one_that_grazes_some():
    image = pygame.Surface((192, 20), pygame.SRCALPHA)
    for x in range(0, 192, 24):
        image.fill("red", (x + 2, 0, 6, 20))
        image.fill("red", (x + 2, 9, 20, 4))
    across, _ = grid_axes(image)
    assert across.fits(16, 0.7) and across.size(usual=16) == 24


def test_a_blow_lands_with_the_smear_and_not_with_the_sparks_that_fly_further(pack, new):
    swing = pictures()["attack"]
    swing[2].fill("white", (25, 12, 14, 16))
    swing[4].fill("white", (56, 20, 2, 2))
    save(strips(pack, ("idle", "run")) / "attack.png", [swing])
    assert new()[0].clips["attack"].events == {2: ("hit",)}


def test_a_very_long_attack_is_pointed_out(pack, new):
    save(strips(pack, ("idle", "run")) / "Attacks.png", [pictures()["attack"] * 5])
    assert 'Check "attack", which may hold several swings' in new()[1]


def test_numbered_strips_are_clips_and_not_frames(pack, new):
    strips(pack)
    shutil.copy(pack / "Attack1.png", pack / "Attack2.png")
    assert numbers_of(new()[0])["attack2"] == list(MOVES["attack"])


def test_figures_that_fill_their_cells_and_touch_are_told_apart(pack, new):
    save(pack / "walk.png", [[figure(n, size=(11, 26), feet=(5, 26)) for n in MOVES["run"]]])
    assert numbers_of(new()[0]) == {"idle": [10], "walk": list(MOVES["run"])}


def test_one_large_figure_is_not_sliced(pack, new):
    for name in ("idle", "run1", "run2"):
        save(pack / f"{name}.png", [[figure(0, zoom=6)]])
    assert numbers_of(new()[0]) == {"idle": [0], "run": [0, 0]}


def test_art_that_strikes_to_the_left_faces_left(pack, new):
    hero, _ = new(strips(pack, facing="left"))
    assert hero.clips["attack"].events == {2: ("hit",)}
    assert hero.clips["attack"].facing("right").frames[2].look().box.right == 18


def test_a_backdrop_on_only_some_images_is_taken_out_with_a_word(pack, new):
    save(strips(pack, ("idle",)) / "run.png", [pictures()["run"]], backdrop="black")
    hero, said = new()
    assert hero.clips["run"].frames[0].look().box.h == 26 and "Check colour_key" in said


def test_a_folder_of_effects_alone_opens(pack, new):
    assert list(new(strips(pack, ("fx_a", "dust")))[0].clips) == ["dust", "fx_a"]


# Directions


def assert_faces_every_way(clip):
    for way in VIEWS:
        drawn = figure(coats(clip)[0], way)
        expected = drawn.subsurface(drawn.get_bounding_rect())
        shown = clip.facing(way).frames[0].look().image
        assert pygame.image.tobytes(shown, "RGBA") == pygame.image.tobytes(expected, "RGBA"), way


@pytest.mark.parametrize(
    "order", ["down left right up", "up right down left", "down right up", "left up down"]
)
def test_a_row_for_each_direction_is_read_from_the_face_in_any_order(pack, new, order):
    for move in ("idle", "run"):
        save(pack / f"{move}.png", [pictures(facing=way)[move] for way in order.split()])
    hero, said = new()
    assert_faces_every_way(hero.clips["run"])
    assert coats(hero.clips["run"]) == list(MOVES["run"])
    assert "Check directions" in said


def test_long_strips_that_wrap_into_four_rows_are_no_directions(pack, new):
    for move in ("idle", "run", "climb"):
        save(pack / f"{move}.png", [[figure(n), figure(n + 1)] for n in (0, 2, 4, 6)])
    assert numbers_of(new()[0]) == {move: [*range(8)] for move in ("idle", "run", "climb")}


def test_three_columns_are_directions_though_none_mirrors_another(pack, new):
    for move, numbers in (("idle", (0, 1)), ("run", (10, 11, 12, 13))):
        save(
            pack / f"{move}.png", [[figure(n, w) for w in ("down", "up", "right")] for n in numbers]
        )
    assert_faces_every_way(new()[0].clips["run"])


def test_an_aseprite_file_for_each_move_may_have_a_tag_for_each_direction(pack, new):
    for move in ("idle", "run"):
        drawn = [figure(n, way) for way in VIEWS for n in MOVES[move][:2]]
        images = (Image.frombytes("RGBA", SIZE, pygame.image.tobytes(f, "RGBA")) for f in drawn)
        frames = [[ase.cel(image, 0, (0, 0))] for image in images]
        tags = (tag(f"{move} {way}", 2 * i, 2 * i + 1) for i, way in enumerate(VIEWS))
        frames[0][:0] = [ase.layer(), ase.tags(*tags)]
        (pack / f"{move}.aseprite").write_bytes(ase.aseprite(SIZE, *frames))
    hero, _ = new()
    assert coats(hero.clips["run"]) == [10, 11]
    assert_faces_every_way(hero.clips["run"])


def test_a_caption_at_the_end_of_each_row_is_no_frame(pack, new):
    caption = pygame.Surface(SIZE, pygame.SRCALPHA)
    caption.fill("green", (12, 15, 24, 6))
    save(pack / "run.png", [[*pictures(facing=way)["run"], caption] for way in VIEWS])
    assert coats(new()[0].clips["run"]) == list(MOVES["run"])


def test_one_image_with_a_column_for_each_direction_is_a_walk(pack, new):
    hero, _ = new(save(pack / "npc.png", [[figure(n, w) for w in VIEWS] for n in MOVES["run"]]))
    assert numbers_of(hero) == {"idle": [10], "walk": list(MOVES["run"])}
    assert_faces_every_way(hero.clips["idle"])


@pytest.mark.parametrize("name", ["{way}_{move}/0.png", "Hero{move}{way}.png", "{way}/{move}.png"])
def test_directions_are_read_from_names(pack, new, name):
    for way, word in zip(VIEWS, ("Front", "Left", "Right", "Back"), strict=True):
        for move in ("idle", "run"):
            save(pack / name.format(way=word, move=move.title()), [pictures(facing=way)[move]])
    hero, _ = new()
    assert list(hero.clips) == ["idle", "run"]
    assert_faces_every_way(hero.clips["run"])


def test_up_and_down_are_no_directions_in_a_side_view(pack, new):
    hero, _ = new(strips(pack, ("idle", "run", "jump_up", "Falling Down")))
    assert (list(hero.clips), hero.directions) == (
        ["idle", "run", "jump", "fall"],
        ("right", "left"),
    )


# Names


def test_the_plainest_name_wins_and_the_others_keep_theirs():
    names = ["_Attack", "_AttackNoMovement", "WallJump", "run_attack", "Take Hit", "idle outline"]
    assert meanings([*names, "_CrouchTransition", "ATK 02"]) == {
        "attack": "_AttackNoMovement",
        "attack2": "ATK 02",
        "hurt": "Take Hit",
        "idle": "idle outline",
        "to_crouch": "_CrouchTransition",
    }


def test_an_attack_may_have_any_word_before_it_but_a_plain_one_wins():
    assert meanings(["zattack", "wall jump"]) == {"attack": "zattack"}
    assert meanings(["sword attack", "attack of the sword"]) == {"attack": "attack of the sword"}


def test_a_file_may_finish_the_name_that_its_folder_starts(pack, new):
    strips(pack, ("idle", "run", "crouch/walk", "crouch/idle"))
    assert list(new()[0].clips) == ["idle", "run", "crouch_idle", "crouch_walk"]


def test_a_number_for_the_order_comes_before_the_moves_own(pack, new):
    strips(pack, ("01_ready", "02_run", "03_1_atk", "04_2_atk"))
    assert list(new()[0].clips) == ["idle", "run", "attack", "attack2"]


def test_a_row_that_flashes_white_is_hurt_and_one_that_fades_is_death(pack, new):
    white = pygame.mask.from_surface(figure(0)).to_surface(unsetcolor=(0, 0, 0, 0))
    faded = figure(0)
    faded.fill((0, 0, 0, 0), (17, 0, 43, 40))
    idle, run, *_ = pictures().values()
    save(pack / "hero.png", [idle, run, [*idle, faded], [white, *idle]])
    frames = {name: len(clip.frames) for name, clip in new()[0].clips.items()}
    assert frames == {"idle": 4, "run": 6, "hurt": 5, "death": 5}


def test_of_several_characters_one_is_taken_and_the_rest_are_named(pack, new):
    strips(pack, ("bat_idle", "bat_run"))
    strips(pack, ("orc_idle", "orc_run", "orc_attack"))
    hero, said = new()
    assert {file.name[:3] for file in hero.files[1:]} == {"orc"}
    assert "Took orc, and left bat;" in said


@settings(max_examples=10, derandomize=True, deadline=None, database=None)
@given(st.text("\"'\\#=[]{}.*é雪\x7f\U0001f5e1 a\n", min_size=1, max_size=8))
def test_any_tags_name_stays_text(tmp_path_factory, name):
    pack = tmp_path_factory.mktemp("pack")
    tagged_export(pack)
    sheet = json.loads((pack / "hero.json").read_text())
    sheet["meta"]["frameTags"].append(tag(name, 1, 2))
    write(pack / "hero.json", json.dumps(sheet))
    if {"\n", "\x7f"} & {*name}:
        with pytest.raises(LoadError, match="a name is one line"):
            guess([pack], pack)
    else:
        clips = tomllib.loads(guess([pack], pack).text())["clips"]
        assert [keys["tag"] for keys in clips.values()] == [*ARTISTS.values(), name]


def test_a_files_name_stays_text(pack, new):
    strips(pack / "it's # [é] = {1}", ("idle", "run", "雪 #1"))
    assert numbers_of(new()[0])["雪_1"] == list(MOVES["attack"])


# What it cannot tell, and what it refuses


def test_a_spaced_grid_is_told_what_to_edit(pack, new):
    frames = [figure(n, size=(16, 27), feet=(8, 27)) for n in MOVES["run"]]
    _, said = new(save(pack / "hero.png", [frames[:5], frames[5:]], gap=7))
    assert "set frame_size, and spacing or margin" in said
    assert "# Check hero, which no even grid fits" in Path("character.toml").read_text()


def test_a_frame_that_is_out_of_place_is_pointed_out(pack, new):
    strips(pack, ("idle",))
    for n in MOVES["run"]:
        save(pack / f"run{n}.png", [[figure(n, feet=(45, 36) if n == 13 else FEET)]])
    assert 'Check "run", whose figure jumps about' in new()[1]


def test_a_name_that_may_be_the_attack_and_the_facing_that_it_would_show_are_asked_about(pack, new):
    _, said = new(strips(pack, ("idle", "run", "wallop", "fall")))
    assert 'Check wallop; if one is the "attack"' in said and 'set faces = "left"' in said
    assert 'Check "fall", which ends on the ground' in said


def test_a_packed_sheet_for_each_move_is_told_to_become_one(pack, new):
    for move in ("idle", "run"):
        save(
            pack / f"{move}.png", [[figure(n, size=(16, 27), feet=(8, 27)) for n in (0, 1)]], gap=7
        )
        write(pack / f"{move}.json", "{}")
    assert "Check idle, run, packed as sheets of their own" in new()[1]


def test_art_with_no_known_names_is_told_what_the_game_needs(pack, new):
    hero, said = new(strips(pack, ("hover", "zoom")))
    assert list(hero.clips) == ["hover", "zoom"]
    assert 'it needs an "idle" and a "run"' in said


def test_paths_start_at_the_file_that_is_written(pack, run):
    Path("game").mkdir()
    assert run("new", *sorted(strips(pack).glob("[IR]*")), "-o", "game/hero.toml")[0] == 0
    assert list(load_character("game/hero.toml").clips) == ["idle", "run"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["pack", "-o", "mine.toml"], "mine.toml: it exists already; name another file with -o"),
        (["pack", "-o", "no/a.toml"], "a.toml: cannot write there; name a .toml file in a folder"),
        (["lost"], "lost: no such file or folder"),
        (["mine.toml"], "mine.toml: there is no art here"),
        (["pack"], "pack: Run.png: the image is damaged"),
        (["half"], "hero.json: "),
    ],
)
def test_a_refusal_is_one_line_and_nothing_is_written(pack, run, words, message):
    write(Path("mine.toml"), "mine")
    strips(pack)
    (pack / "Run.png").write_bytes((pack / "Run.png").read_bytes()[:90])
    tagged_export(Path("half"))
    write(Path("half/hero.json"), '{"frames": [')
    status, out, err = run("new", *words)
    assert (status, out, err.count("\n")) == (2, "", 1) and message in err
    assert [(f.name, f.read_text()) for f in Path().glob("*.toml")] == [("mine.toml", "mine")]


def test_a_pointer_that_git_left_for_an_image_is_named(pack, run):
    write(pack / "idle.png", "version https://git-lfs.github.com/spec/v1")
    assert "git lfs pull" in run("new", pack)[2]


def test_a_folder_of_too_many_files_is_refused(pack, run, monkeypatch):
    monkeypatch.setattr(gathering, "MAX_ENTRIES", 3)
    assert "give one character's folder" in run("new", strips(pack))[2]


def test_a_folders_own_character_file_beats_a_guess_and_opening_writes_nothing(pack):
    before = set(strips(pack).iterdir())
    assert "run" in open_art(pack).character.clips and set(pack.iterdir()) == before
    write(pack / "character.toml", '[clips]\nmine = { images = "Idle.png" }')
    assert list(open_art(pack).character.clips) == ["mine"]


def test_a_file_that_lacks_the_characters_name_is_left_out_with_a_word(pack, run):
    for name, move in (("ranger_idle", "idle"), ("ranger_walk", "walk"), ("攻撃", "attack")):
        shutil.copy(EXAMPLES / "art" / f"ranger_{move}.png", pack / f"{name}.png")
    assert 'Left out 攻撃, for lack of "ranger" in the name' in run("new", pack)[1]
