"""Real pygame events, posted to the real app."""

import pygame
import pytest

from knight_demo.ui import buttons, nameplates
from knight_demo.ui.inspector import Spot
from knight_demo.ui.window import frames
from knight_demo.world import level


def picture(player, rect=None):
    surface = player.app.window.surface
    return pygame.image.tobytes(surface.subsurface(rect or surface.get_rect()), "RGB")


def test_the_window_has_its_size_and_title_and_can_be_resized(player):
    assert player.app.window.surface.get_size() == (1280, 720)
    assert player.app.window.surface.get_flags() & pygame.RESIZABLE
    assert pygame.display.get_caption()[0] == "Knight Demo"


@pytest.mark.parametrize(
    ("key", "state"),
    [
        ("RIGHT", "standing_run"),
        ("LEFT", "standing_turn"),
        ("SPACE", "standing_jump"),
        ("X", "standing_attack"),
        ("C", "to_crouch"),
        ("Z", "roll"),
    ],
)
def test_each_key_does_its_job(player, key, state):
    assert player.down(key).wait()["state"] == state


@pytest.mark.parametrize("name", ["run", "turn", "jump", "attack", "crouch"])
def test_each_button_does_its_job_and_lights(player, name):
    assert player.click(name).wait()["highlights"] == [name]
    assert player.click("idle").wait(40)["state"].endswith("_idle")


def test_a_tap_shorter_than_a_frame_counts(player):
    player.tap("X").app.frame(0.001)  # too short for a tick, too
    assert player.wait()["state"] == "standing_attack"


def test_keys_keep_their_place_in_another_layout(player):
    player.post(pygame.KEYDOWN, key=1095, scancode=27)
    assert player.wait()["state"] == "standing_attack"


def test_text_input_is_stopped_so_no_input_method_takes_the_letters(monkeypatch, request):
    stopped = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stopped.append(True))
    request.getfixturevalue("player")
    assert stopped


def test_losing_focus_releases_keys_and_the_mouse(player):
    viewer = player.down("RIGHT").down("C").app.screen.viewer
    player.post(pygame.MOUSEBUTTONDOWN, pos=buttons.PLACES["idle"].center, button=1).wait(9)
    assert (player.now["state"], viewer.pressed) == ("crouching_run", Spot("button", "idle"))
    player.post(pygame.WINDOWFOCUSLOST).wait(9)
    assert (player.now["state"], viewer.pressed) == ("standing_idle", None)


def test_one_touch_toggles_crouch_once(player):
    x, y = buttons.PLACES["crouch"].center
    finger = {"x": x / 1280, "y": y / 720, "touch_id": 1, "finger_id": 1}
    player.post(pygame.FINGERDOWN, **finger).post(pygame.MOUSEMOTION, pos=(x, y), touch=True)
    player.click("crouch", touch=True).post(pygame.FINGERUP, **finger)
    assert player.wait(9)["state"] == "crouching_idle"
    assert player.app.screen.viewer.hovered is None


@pytest.mark.parametrize("button", [2, 3, 4, 5])
def test_the_wheel_and_other_mouse_buttons_fire_nothing(player, button):
    assert player.click("jump", button).wait()["state"] == "standing_idle"


@pytest.mark.parametrize("size", [(640, 360), (801, 977), (1999, 555), (2560, 1440)])
def test_at_any_size_buttons_are_hit_where_they_are_drawn_and_the_bars_are_dead(player, size):
    window = pygame.display.set_mode(size, pygame.RESIZABLE)
    player.click("idle").wait()
    scale = min(size[0] / 1280, size[1] / 720)
    corner = (pygame.Vector2(size) - pygame.Vector2(1280, 720) * scale) / 2
    for place in buttons.PLACES.values() if corner.length() > 300 else ():
        if not pygame.Rect(corner, (1280 * scale, 720 * scale)).collidepoint(place.center):
            assert player.click(place.center).wait()["state"] == "standing_idle"
    spot = corner + pygame.Vector2(buttons.PLACES["jump"].move(8, 0).midleft) * scale
    unlit = window.get_at(spot)
    assert player.click(spot).wait()["state"] == "standing_jump"
    assert window.get_at(spot).r > unlit.r + 100


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (40, 22)])
def test_the_game_plays_on_in_a_window_too_small_to_read(player, size):
    pygame.display.set_mode(size, pygame.RESIZABLE)
    assert player.down("RIGHT").wait(2)["state"] == "standing_run"


def test_a_button_looks_different_in_each_of_its_conditions(player):
    place = buttons.PLACES["attack"].inflate(0, 16)
    looks = [picture(player, place)]
    for act in (
        lambda: player.post(pygame.MOUSEMOTION, pos=place.center),
        lambda: player.tap("P").post(pygame.MOUSEBUTTONDOWN, pos=place.center, button=1),
        lambda: player.post(pygame.WINDOWLEAVE).tap("P"),
        lambda: player.tap("X"),
    ):
        act().wait()
        looks.append(picture(player, place))
    assert len(set(looks)) == 5


def test_latched_and_waiting_buttons_carry_a_mark(player):
    player.down("C").click("crouch").up("C").tap("X").wait()
    look = buttons.look(player.world, player.app.screen.record.tracks["posture"], None, None)
    assert look.marks == {"crouch": "latched", "attack": "waiting"}


def test_a_long_stall_does_not_teleport_him(player):
    player.down("RIGHT").app.frame(5.0)
    assert 0 < player.now["x"] - level.START <= 10


@pytest.mark.parametrize("rate", [30, 62, 144, 1750])
def test_game_speed_comes_from_elapsed_time(player, rate):
    start = player.world.tick
    for _ in range(rate):
        player.app.session.pass_time(1 / rate)
    assert player.world.tick - start == 60


def test_the_loop_sleeps_until_each_sixtieth_and_reports_a_stall(monkeypatch):
    now = [100.0]
    monkeypatch.setattr("knight_demo.ui.window.perf_counter", lambda: now[0])
    monkeypatch.setattr("knight_demo.ui.window.sleep", lambda s: now.append(now.pop() + s))
    clock = frames()
    assert sum(next(clock) for _ in range(60)) == pytest.approx(1)
    assert now[0] == pytest.approx(101)
    now[0] += 0.51
    assert next(clock) == pytest.approx(0.5)


@pytest.mark.parametrize("end", [lambda p: p.tap("ESCAPE"), lambda p: p.post(pygame.QUIT)])
def test_escape_and_closing_the_window_end_the_loop(player, end):
    end(player).app.run()
    assert not player.app.running


def test_f11_fills_the_desktop_and_goes_back(player):
    player.tap("F11").wait()
    assert player.app.window.surface.get_size() == pygame.display.get_desktop_sizes()[0]
    player.tap("F11").wait()
    assert player.app.window.surface.get_size() == (1280, 720)


def test_f1_shows_the_help_and_time_waits_until_it_is_closed(player):
    before = picture(player)
    player.tap("F1").wait(5)
    assert picture(player) != before
    player.tap("F1").app.frame(0)
    assert picture(player) == before


def test_clicking_the_gate_opens_it_and_inspects_it(player):
    player.world.knight.position.x = level.GATE - 100
    player.wait()
    gate = next(actor for actor in nameplates.figures(player.world) if actor.name == "gate")
    assert player.click(gate.body.center).wait()["gate"] == "opening"
    assert player.app.screen.viewer.chosen == "gate"


def test_tab_or_a_click_on_an_actor_chooses_what_to_inspect(player):
    world, viewer = player.world, player.app.screen.viewer
    player.tap("TAB").wait()
    assert viewer.track.subject is world.controller.locomotion
    world.knight.position.x = world.foes[0].x - 150
    player.wait()
    coward = next(actor for actor in nameplates.figures(world) if actor.foe)
    player.click(coward.body.center).wait()
    assert viewer.track.subject is world.foes[0].machine


# Gamepads


def test_a_gamepad_press_counts_once_though_it_sends_two_events(player):
    button = {"instance_id": 3, "button": pygame.CONTROLLER_BUTTON_X}
    player.post(pygame.CONTROLLERBUTTONDOWN, **button).post(pygame.JOYBUTTONDOWN, **button)
    assert player.wait()["state"] == "standing_attack"
    assert player.world.knight.waiting is None


def test_the_stick_runs_past_a_dead_zone_and_unplugging_lets_go(player):
    def tilt(value):
        stick = {"instance_id": 3, "axis": pygame.CONTROLLER_AXIS_LEFTX, "value": value}
        return player.post(pygame.CONTROLLERAXISMOTION, **stick).wait()

    moves = [tilt(value)["locomotion"] for value in (14_000, 30_000, 14_000, 3_000, 30_000)]
    assert moves == ["idle", "run", "run", "idle", "run"]
    assert tilt(-30_000)["state"] == "standing_turn"
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=3)
    assert player.wait()["locomotion"] == "idle"


def test_a_direction_is_held_while_any_device_holds_it(player):
    pad = {"instance_id": 3, "button": pygame.CONTROLLER_BUTTON_DPAD_RIGHT}
    player.post(pygame.CONTROLLERBUTTONDOWN, **pad).tap("RIGHT")
    assert player.wait()["locomotion"] == "run"
    assert player.post(pygame.CONTROLLERBUTTONUP, **pad).wait()["locomotion"] == "idle"


# Sound


def test_frame_events_are_heard_unless_muted(player):
    player.app.speaker.open()
    swing = player.app.speaker.sounds["swing"]
    player.tap("X").wait(6)
    assert swing.get_num_channels() == 1
    player.tap("M").tap("X").wait(18)
    assert swing.get_num_channels() == 0


def test_with_no_audio_device_the_game_runs_silent(player, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "no-such-device")
    player.app.speaker.open()
    assert player.app.speaker.sounds == {}
    assert player.tap("X").wait(8)["state"] == "standing_attack"
    assert capfd.readouterr() == ("", "")


def test_escape_closes_the_help_before_it_quits(player):
    player.tap("F1").tap("ESCAPE").wait()
    assert (player.app.running, player.app.screen.views) == (True, set())


def test_a_notice_over_the_help_page_goes_away(player):
    player.tap("F1").tap("F5").wait()
    assert player.app.session.notice == "Saved"
    player.wait(125)
    assert (player.app.session.notice, player.world.tick) == ("", 0)
