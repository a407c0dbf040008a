"""The platformer and the top-down game, played through posted events."""

import random
import runpy

import pygame
import pytest
from pygame import K_DOWN, K_F3, K_LEFT, K_RIGHT, K_SPACE, K_UP, K_p, K_r, K_x

from .packs import EXAMPLES, listen

DT = 1 / 30


class Player:
    def __init__(self, name):
        random.seed(1)
        pygame.font.init()
        self.screen = pygame.display.set_mode((160, 90))
        self.game = runpy.run_path(str(EXAMPLES / f"{name}.py"))["Game"]()
        self.held = set()

    @property
    def hero(self):
        return self.game.hero

    def hold(self, *keys, frames=1):
        """These keys, and no others."""
        for kind, changed in (
            (pygame.KEYUP, self.held - {*keys}),
            (pygame.KEYDOWN, {*keys} - self.held),
        ):
            for key in sorted(changed):
                pygame.event.post(pygame.Event(kind, key=key))
        self.held = {*keys}
        for _ in range(frames):
            self.game.frame(self.screen, DT)

    def hold_until(self, done, *keys):
        for _ in range(150):
            self.hold(*keys)
            if done():
                return
        pytest.fail(f"stuck in {self.hero.state} at {self.hero.position}")


@pytest.fixture
def play():
    yield Player
    pygame.quit()


@pytest.mark.parametrize("name", ["platformer", "top_down"])
def test_a_game_runs_as_a_program_until_its_window_is_closed(play, name, monkeypatch):
    close = pygame.Event(pygame.QUIT)
    monkeypatch.setattr(pygame.display, "flip", lambda: pygame.event.post(close))
    program = runpy.run_path(str(EXAMPLES / f"{name}.py"), run_name="__main__")
    assert len(set(pygame.image.tobytes(program["window"].subsurface(0, 0, 99, 99), "RGB"))) > 20


@pytest.mark.parametrize("name", ["platformer", "top_down"])
def test_the_debugger_pauses_a_game_and_r_starts_it_again(play, name):
    player = play(name)
    start = player.hero.position.x
    player.hold(K_RIGHT, K_F3, frames=2)
    moved = player.hero.position.x
    player.hold(K_RIGHT, K_p, frames=2)
    assert player.hero.position.x == moved > start
    player.hold(K_r)
    assert player.hero.position.x == start


# The platformer


def test_a_jump_rises_falls_and_lands_and_its_height_follows_the_key(play):
    player, peaks = play("platformer"), []
    heard = listen(player.hero)
    for frames in (1, 5, 15):
        heights = []
        for frame in range(30):
            player.hold(*[K_SPACE] * (frame < frames))
            heights.append(240 - player.hero.position.y)
        peaks.append(max(heights))
    assert peaks == pytest.approx([24, 49, 64], abs=1)
    assert heard == ["> rise", "> fall", "> land", "land done", "> idle"] * 3


@pytest.mark.parametrize(("frames_late", "state"), [(2, "rise"), (4, "fall")])
def test_he_can_still_jump_for_a_moment_after_a_ledge(play, frames_late, state):
    player = play("platformer")
    player.hold_until(lambda: player.hero.state == "fall", K_RIGHT)
    player.hold(frames=frames_late)
    player.hold(K_SPACE)
    assert player.hero.state == state


def test_a_jump_cuts_a_combo_short_even_with_a_swing_waiting(play):
    player = play("platformer")
    for keys in [K_x], [], [K_x], [K_SPACE]:
        player.hold(*keys)
    assert player.hero.state == "rise"


def test_a_fall_into_the_pit_brings_him_back_to_the_start(play):
    player = play("platformer")
    player.hold_until(lambda: player.hero.state == "fall", K_RIGHT)
    player.hold_until(lambda: player.hero.state == "idle")
    assert player.hero.position == (40, 240)


def test_the_platformer_is_won_with_combos_and_air_attacks(play):
    player = play("platformer")
    hero, heard = player.hero, listen(player.hero)

    def run_to(x):
        way, key = (1, K_RIGHT) if x > hero.position.x else (-1, K_LEFT)
        player.hold_until(lambda: way * (x - hero.position.x) <= 0, key)

    def jump(*keys, strike_after=None):
        player.hold(K_SPACE, *keys, frames=strike_after or 1)
        if strike_after:
            player.hold(K_SPACE, K_x, *keys)
        player.hold_until(lambda: hero.movement.matches("grounded"), K_SPACE, *keys)

    def combo():
        for _ in range(3):
            player.hold(K_x)
            player.hold(frames=6)
        player.hold_until(lambda: hero.state == "idle")

    run_to(90)
    combo()
    assert [line for line in heard if "attack" in line] == [
        *("> attack", "> attack2", "> attack3", "attack3 done")
    ]
    run_to(150)
    jump(K_RIGHT, strike_after=3)
    run_to(270)
    combo()
    run_to(316)
    jump(K_RIGHT)
    run_to(450)
    jump()
    run_to(440)
    jump(strike_after=6)
    run_to(404)
    jump(K_LEFT)
    run_to(292)
    jump(K_LEFT, strike_after=2)
    run_to(176)
    combo()
    player.hold(frames=15)
    seconds = player.game.seconds
    player.hold(frames=2)
    assert (player.game.wisps, player.game.seconds) == ([], seconds)
    assert heard.count("> air_attack") == 3


# The top-down game


def test_the_ranger_walks_four_ways_in_one_stride_from_a_file_of_under_15_lines(play):
    player, frames = play("top_down"), []
    for key, direction in (K_RIGHT, "right"), (K_UP, "up"), (K_LEFT, "left"), (K_DOWN, "down"):
        player.hold(key, frames=3)
        frames.append(player.hero.frame)
        assert player.hero.facing_direction == direction
    assert (frames, player.hero.position) == ([1, 2, 3, 4], (45, 130))
    assert len((EXAMPLES / "ranger.toml").read_text().splitlines()) < 15


def test_thirty_slimes_wander_out_of_step(play):
    player = play("top_down")
    slimes = player.game.slimes
    assert (len(slimes), len({slime.frame for slime in slimes})) == (30, 6)
    player.hold(frames=45)
    assert {slime.state for slime in slimes} == {"idle", "hop"}
    assert len({(slime.state, slime.frame) for slime in slimes}) > 8


def chase(player, strikes):
    game, hero = player.game, player.hero
    for _ in range(2000):
        if not (game.health and game.slimes):
            break
        x, y = min((s.position - hero.position for s in game.slimes), key=pygame.Vector2.length)
        key = (K_RIGHT if x > 0 else K_LEFT) if abs(x) > abs(y) else K_DOWN if y > 0 else K_UP
        near = strikes and x * x + y * y < 24**2 and hero.state != "attack"
        if near:
            player.hold(key)
        player.hold(*[K_x] if near else [key])


def test_a_ranger_who_strikes_clears_the_meadow(play):
    player = play("top_down")
    chase(player, strikes=True)
    player.hold(frames=15)
    assert [slime.finished for slime in player.game.crowd] == [True] * 30


def test_a_ranger_who_only_walks_into_slimes_loses(play):
    player = play("top_down")
    chase(player, strikes=False)
    assert (player.game.health, len(player.game.slimes)) == (0, 30)
