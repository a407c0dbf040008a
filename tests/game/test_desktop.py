"""What differs from one desktop to the next: screens, pipes, gamepads and sound cards."""

import errno
import math
import os
import pkgutil
import random
import runpy
import sys
import tomllib
import weakref
from itertools import islice, pairwise
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame._sdl2 import controller

from knight_demo.animation.guessing import open_art
from knight_demo.cli import main
from knight_demo.cli.streams import closed_pipes
from knight_demo.files import ASSETS, LoadError
from knight_demo.ui import window
from knight_demo.ui.controls import Controls
from knight_demo.ui.sound import Speaker

from ..playing import ROOT

# The window


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1280, 720), (1081, 608)),
        ((1440, 900), (1280, 720)),
        ((1920, 1080), (1280, 720)),
        ((3840, 2160), (2560, 1440)),
    ],
)
def test_the_window_opens_at_a_size_that_suits_the_desktop(monkeypatch, desktop, size):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop, (640, 480)])
    assert window.Window("").surface.get_size() == size
    pygame.quit()


@given(st.integers(640, 8000), st.integers(480, 5000))
def test_the_window_keeps_its_shape_and_leaves_room_for_the_desktops_bars(across, down):
    width, height = window.size_for((across, down))
    assert width < across and height <= down - 100
    assert width / height == pytest.approx(16 / 9, abs=0.01)


def test_full_screen_names_no_size_since_only_sdl_knows_which_monitor(player, monkeypatch):
    asked = []
    monkeypatch.setattr(pygame.display, "set_mode", lambda *mode: asked.append(mode))
    player.tap("F11").wait()
    assert asked == [((0, 0), pygame.FULLSCREEN)]


def test_a_minimised_game_neither_runs_nor_draws_and_then_goes_on(player, monkeypatch):
    flips, tick = [], player.world.tick
    monkeypatch.setattr(pygame.display, "flip", lambda: flips.append(True))
    pygame.display.set_mode((1280, 720), pygame.HIDDEN)  # the dummy driver cannot minimise
    player.wait(30)
    assert (player.world.tick, flips) == (tick, [])
    pygame.display.set_mode((1280, 720), pygame.SHOWN)
    player.wait(2)
    assert player.world.tick == tick + 2


def test_a_minimised_game_can_be_closed(player):
    pygame.display.set_mode((1280, 720), pygame.HIDDEN)
    player.post(pygame.QUIT).wait()
    assert not player.app.running


def frames_on_a_screen(monkeypatch, rate):
    """(the refresh that shows it, its ticks) for each frame, if flipping waits for a refresh."""
    clock, dice = SimpleNamespace(now=0.004), random.Random(1)

    def sleep(seconds):
        clock.now += seconds and seconds + dice.uniform(0, 0.002)

    monkeypatch.setattr(window, "perf_counter", lambda: clock.now)
    monkeypatch.setattr(window, "sleep", sleep)
    monkeypatch.setattr(window, "wait_for_screen", lambda: None)
    for seconds in islice(window.frames(), 3600):
        refresh = math.ceil((clock.now + dice.uniform(0.001, 0.005)) * rate)
        clock.now = refresh / rate + dice.uniform(0, 0.0005)
        yield refresh, round(seconds * 60)


@pytest.mark.parametrize("rate", [59.94, 60, 60.05])
def test_with_vsync_each_refresh_of_a_60_hz_screen_shows_one_more_tick(monkeypatch, rate):
    shown = pairwise(frames_on_a_screen(monkeypatch, rate))
    uneven = sum((refresh - last, ticks) != (1, 1) for (last, _), (refresh, ticks) in shown)
    assert uneven <= 4  # in a minute, the two clocks drift that many frames apart


@pytest.mark.parametrize("rate", [30, 75, 144, 240])
def test_on_any_screen_the_game_keeps_time_and_draws_at_most_60_frames_a_second(monkeypatch, rate):
    refreshes, ticks = zip(*frames_on_a_screen(monkeypatch, rate), strict=True)
    seconds = refreshes[-1] / rate
    assert sum(ticks) / 60 == pytest.approx(seconds, abs=0.1)
    assert len(refreshes) / seconds == pytest.approx(min(rate, 60), abs=0.1)


def test_on_windows_each_frame_waits_for_the_desktop_to_show_it(monkeypatch):
    calls = []
    dwmapi = SimpleNamespace(DwmFlush=lambda: calls.append("wait"))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(dwmapi=dwmapi), raising=False)
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform="win32"))
    for _ in islice(window.frames(), 3):
        calls.append("draw")
    assert calls == ["draw", "wait", "draw", "wait", "draw"]


# Devices


def test_both_gamepads_stay_open_when_a_second_takes_the_firsts_index(monkeypatch):
    plugged, opened = ["old"], weakref.WeakValueDictionary()

    class Gamepad:
        """Like pygame's: closed once it is dropped, and it remembers only its first index."""

        def __init__(self, index):
            self.index = index

        def as_joystick(self):
            return SimpleNamespace(get_instance_id=lambda: plugged[self.index])

    monkeypatch.setattr(controller, "init", lambda: None)
    monkeypatch.setattr(controller, "get_count", lambda: len(plugged))
    monkeypatch.setattr(controller, "is_controller", lambda index: True)
    monkeypatch.setattr(
        controller, "Controller", lambda index: opened.setdefault(plugged[index], Gamepad(index))
    )
    controls = Controls()
    controls.open_gamepads()
    plugged.insert(0, "new")
    list(controls.read(pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=0)))
    assert set(opened) == {"old", "new"}


@pytest.mark.parametrize(("cards", "driver"), [(0, "dummy"), (1, None)])
def test_windows_is_not_kept_waiting_for_a_sound_card_that_it_lacks(monkeypatch, cards, driver):
    def init():
        asked.append(os.environ.get("SDL_AUDIODRIVER"))
        raise pygame.error("no such device")

    asked, winmm = [], SimpleNamespace(waveOutGetNumDevs=lambda: cards)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.setattr("knight_demo.ui.sound.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(pygame.mixer, "init", init)
    monkeypatch.delenv("SDL_AUDIODRIVER")
    Speaker().open()
    assert asked == [driver]


# Streams


def test_with_no_streams_as_under_pythonw_commands_end_cleanly(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["graph"]) == 0
    assert main(["check", str(tmp_path / "missing.toml")]) == 2
    sys.stdout.close()
    sys.stderr.close()


@pytest.mark.parametrize(
    ("error", "closed"),
    [
        (OSError(errno.EINVAL, "Invalid argument"), True),
        (OSError(errno.EINVAL, "Invalid argument", "what?.png"), False),
        (OSError(errno.ENOSPC, "No space left on device"), False),
    ],
)
def test_only_windows_word_for_a_closed_pipe_is_taken_for_one(error, closed):
    with pytest.raises(OSError) as caught, closed_pipes():
        raise error
    assert isinstance(caught.value, BrokenPipeError) == closed


@pytest.mark.skipif(sys.platform != "win32", reason="other systems have no drives")
def test_art_on_two_drives_is_refused():
    with pytest.raises(LoadError, match="several drives"):
        open_art(Path("C:/idle.png"), Path("D:/walk.png"))


# Freezing


def test_pyinstaller_is_led_to_a_hook_that_puts_the_art_where_the_game_looks(monkeypatch):
    hooks = SimpleNamespace(collect_submodules=lambda package, wanted: [package])
    monkeypatch.setitem(sys.modules, "PyInstaller.utils.hooks", hooks)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    [folder] = pkgutil.resolve_name(project["entry-points"]["pyinstaller40"]["hook-dirs"])()
    hook = runpy.run_path(f"{folder}/hook-knight_demo.py")
    [(source, place)] = hook["datas"]
    assert ASSETS.samefile(source) and ASSETS.samefile(ROOT / place)
    assert hook["hiddenimports"] == ["knight_demo"]
