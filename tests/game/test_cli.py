import gc
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from knight_demo import __version__
from knight_demo.animation import LoadError
from knight_demo.cli.script import read_script

from ..playing import ROOT, command, edit

SCRIPT = "# a short walk\n0 press right\n5 press jump  # and a hop\n\n20 click crouch\n"


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "a wälk.txt"
    path.write_text(SCRIPT, "utf-8")
    return path


def rows(output):
    return [json.loads(line) for line in output.splitlines()]


def without(*names):
    return {k: v for k, v in os.environ.items() if k not in names}


def test_version_and_help(run):
    assert run("--version") == (0, f"knight-demo {__version__}\n", "")
    assert all(name in run("--help")[1] for name in ("trace", "check", "graph", "preview"))


def test_trace_prints_one_object_a_tick_and_nothing_else_with_no_display(script):
    env = without("SDL_VIDEODRIVER", "DISPLAY", "PYGAME_HIDE_SUPPORT_PROMPT") | {"LC_ALL": "C"}
    done = command("trace", script, "--screenshot", script.with_name("end.png"), env=env)
    assert (done.returncode, done.stderr) == (0, "")
    printed = rows(done.stdout)
    assert [row["tick"] for row in printed] == list(range(80))
    assert printed[0].pop("foes")[0] == {"kind": "coward", "state": "idle", "x": 780, "health": 4}
    assert printed[0] == {
        "tick": 0,
        "state": "standing_run",
        "facing": "right",
        "frame": 0,
        "locomotion": "run",
        "posture": "standing",
        "highlights": ["run"],
        "x": 122,
        "y": 0,
        "health": 5,
        "gate": "closed",
        "beacon": "dark",
    }
    assert pygame.image.load(script.with_name("end.png")).get_size() == (1280, 720)


@pytest.mark.parametrize("ticks", [0, 25])
def test_tick_0_after_load_is_the_tick_that_would_have_come_next(run, script, tmp_path, ticks):
    save, rest = tmp_path / "save.json", tmp_path / "rest.txt"
    rest.write_text("" if ticks else SCRIPT, "utf-8")
    whole = rows(run("trace", script, "--ticks", ticks + 40)[1])
    run("trace", script, "--ticks", ticks, "--save", save)
    resumed = rows(run("trace", rest, "--ticks", 40, "--load", save)[1])
    assert resumed == [row | {"tick": row["tick"] - ticks} for row in whole[ticks:]]


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.upper().replace(" ", "\t "),
        lambda text: text.replace(" ", "\xa0").strip(),
        lambda text: "\n".join(reversed(text.splitlines())),
    ],
)
def test_a_script_as_people_type_it_reads_the_same(script, respell):
    clean = read_script(script)
    script.write_bytes(respell(SCRIPT).encode())
    assert read_script(script) == clean != {}


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("3 push left", "press, release, click"),
        ("3 press lfet", "left, right, jump, attack, crouch, roll, interact"),
        ("3 click left", "idle, run, turn, jump, attack, crouch"),
        ("-3 press left", "a whole number from 0"),
        ("9" * 5000 + " press left", "a whole number from 0"),
        ("press left", "TICK VERB NAME"),
    ],
)
def test_a_bad_line_gets_one_line_with_the_file_the_place_and_the_words(run, script, line, cure):
    script.write_text(f"0 press left\n{line}\n", "utf-8")
    status, out, err = run("trace", script)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f"{script}: line 2: " in err
    assert cure in err


@pytest.mark.parametrize(
    "arguments",
    [
        "trace missing.txt",
        "trace .",
        "trace SCRIPT --ticks -1",
        "trace SCRIPT --ticks lots",
        "trace SCRIPT --load SCRIPT",
        "trace SCRIPT --character missing.toml",
        "trace SCRIPT --save missing/save.json",
        "trace SCRIPT --save SCRIPT",
        "trace SCRIPT --screenshot .",
        "trace SCRIPT --save same --screenshot same",
        "--character missing.toml",
        "dance",
    ],
)
def test_a_mistake_is_one_line_and_status_2_and_harms_nothing(run, script, arguments):
    status, out, err = run(*(script if word == "SCRIPT" else word for word in arguments.split()))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert script.read_text("utf-8") == SCRIPT


@pytest.mark.parametrize("option", ["--save", "--screenshot"])
@pytest.mark.parametrize("name", ["knight.toml", "knight.png", "knight.json"])
def test_trace_overwrites_no_file_but_one_that_it_could_have_made(
    run, script, knight_file, option, name
):
    file = knight_file.with_name(name)
    before = file.read_bytes()
    status, _, err = run("trace", script, option, file)
    assert (status, file.read_bytes()) == (2, before)
    assert "would overwrite a file that is not" in err
    for _ in range(2):
        assert run("trace", script, "--ticks", 1, option, file.with_stem("new"))[0] == 0


def test_a_failed_screenshot_leaves_the_old_one_whole_and_no_litter(run, script, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    picture = script.with_name("window.png")
    run("trace", script, "--ticks", 1, "--screenshot", picture)
    before = picture.read_bytes()
    monkeypatch.setattr("os.fsync", disk_full)
    assert "No space left" in run("trace", script, "--screenshot", picture)[2]
    assert (picture.read_bytes(), {*script.parent.iterdir()}) == (before, {script, picture})


def test_a_second_command_in_one_process_leaves_its_garbage_to_be_collected(run):
    run("graph")
    frozen = gc.get_freeze_count()
    run("graph")
    assert gc.get_freeze_count() <= frozen


WORDS = st.sampled_from(["0", "17", "²", "٣", "1e3", "press", "click", "left", "turn", "#", "\n"])


@given(st.binary() | st.lists(WORDS | st.text(max_size=2)).map(lambda w: " ".join(w).encode()))
def test_any_script_is_read_or_refused_in_one_line(script, data):
    script.write_bytes(data)
    try:
        assert all(tick >= 0 for tick in read_script(script))
    except LoadError as error:
        assert len(str(error).splitlines()) == 1


def start(*arguments):
    words = [sys.executable, *map(str, arguments)]
    return subprocess.Popen(words, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_a_closed_pipe_ends_quietly_and_the_save_is_still_made(script):
    save = script.with_name("save.json")
    with start("-m", "knight_demo", "trace", script, "--ticks", 2000, "--save", save) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
    assert json.loads(save.read_bytes())["tick"] == 1999


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_ends_the_game_cleanly():
    program = (
        "import signal, pygame, knight_demo.cli as cli\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "pygame.display.flip = lambda: print('frame', flush=True)\n"
        "raise SystemExit(cli.main([]))"
    )
    with start("-c", program) as process:
        assert b"frame\n" in iter(process.stdout.readline, b"")
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_points_to_trace():
    env = without("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    done = command(env=env)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "knight-demo trace" in done.stderr


@pytest.mark.parametrize("name", ["knight.png", "knight.json", "knight.toml"])
@pytest.mark.parametrize("option", ["--save", "--screenshot"])
def test_trace_never_overwrites_the_characters_own_files(run, script, knight_file, option, name):
    file = knight_file.with_name(name)
    before = file.read_bytes()
    assert run("trace", script, "--character", knight_file, option, file)[0] == 2
    assert file.read_bytes() == before


def test_a_character_may_be_named_in_any_natural_way(run, knight_file):
    edit(knight_file, "move_speed = 180", "move_speed = 777")
    for words in ("check FILE", "check --character FILE", "--character FILE check"):
        assert "777 px/s" in run(*(knight_file if w == "FILE" else w for w in words.split()))[1]
    assert "missing.toml: no such file" in run("play", "missing.toml")[2]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_line(script):
    with Path("/dev/full").open("wb") as full:
        done = command("trace", script, capture_output=False, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
