"""What pygame people expect of a sprite."""

import weakref

import pygame
import pytest
from PIL import Image, ImageOps

from knight_demo.animation import AnimatedSprite, load_character

from .packs import drawn, number, one_clip, strip


@pytest.fixture
def lopsided(folder, load):
    """Frames of 16x16 with a half-transparent, two-coloured body well off the anchor."""
    image = Image.new("RGBA", (16, 16))
    image.paste((200, 100, 50, 128), (2, 6, 7, 16))
    image.putpixel((2, 6), (1, 2, 3, 255))
    image.save(folder / "a.png")
    return load(one_clip(top="anchor = [3, 16]", state="loop = true\nmove_speed = 30"))


def test_it_joins_updates_and_leaves_groups(character):
    plain, layered = pygame.sprite.Group(), pygame.sprite.LayeredUpdates()
    sprite = AnimatedSprite(character, (20, 20), plain, layered)
    plain.update(0.1)
    assert sprite.frame == 1
    assert layered.get_sprites_at((20, 19)) == [sprite]
    sprite.kill()
    assert not plain and not layered


def test_it_collides_by_rect_and_by_mask(character):
    one, near, far = (AnimatedSprite(character, (x, 0)) for x in (0, 7, 8))
    others = pygame.sprite.Group(near, far)
    assert pygame.sprite.spritecollide(one, others, False) == [near]
    assert pygame.sprite.spritecollide(one, others, False, pygame.sprite.collide_mask) == [near]


def test_the_rect_hugs_the_body_and_follows_the_position_at_once(lopsided):
    start = pygame.Vector2(20, 30)
    sprite = AnimatedSprite(lopsided, start)
    assert sprite.rect == (19, 20, 5, 10)
    sprite.position.x += 2
    sprite.position += (0, 1)
    assert (sprite.rect.topleft, start) == ((21, 21), (20, 30))


def test_fractions_round_down_on_both_sides_of_zero(lopsided):
    lefts = [AnimatedSprite(lopsided, (x, 0)).rect.left for x in (-1.5, -0.5, 0.5, 1.5)]
    assert lefts == [-3, -2, -1, 0]


def test_assigning_a_rect_moves_the_sprite(lopsided):
    sprite = AnimatedSprite(lopsided, (-10, 30))
    sprite.rect = sprite.rect.clamp((0, 0, 40, 40))
    assert (sprite.rect.left, sprite.position) == (0, (1, 30))


@pytest.mark.parametrize(
    ("move", "by"),
    [
        (lambda rect: setattr(rect, "x", rect.x + 5), (5, 0)),
        (lambda rect: setattr(rect, "midbottom", (31, 20)), (10, -10)),
        (lambda rect: rect.move_ip(-2, 3), (-2, 3)),
        (lambda rect: rect.clamp_ip((0, 0, 20, 99)), (-4, 0)),
        (lambda rect: rect.inflate_ip(6, 6), (0, 0)),
    ],
)
def test_moving_the_rect_in_place_moves_the_sprite_and_its_size_stays(lopsided, move, by):
    sprite = AnimatedSprite(lopsided, (20.5, 30))
    expected = sprite.position + by, sprite.rect.move(by)
    move(sprite.rect)
    assert (sprite.position, sprite.rect) == expected


def test_moves_by_rect_and_by_position_add_up_across_a_change_of_picture(lopsided):
    sprite = AnimatedSprite(lopsided, (20, 30))
    rect, position = sprite.rect, sprite.position
    rect.x += 1
    position.x += 10
    sprite.scale = 2
    rect.y += 5
    assert (sprite.position, sprite.rect) == ((31, 35), (29, 15, 10, 20))
    sprite.rect.x += 7
    sprite.position = (0, 0)
    assert sprite.rect.bottomleft == (-2, 0)


@pytest.mark.parametrize(
    "name",
    ["character", "machine", "state", "playing", "progress", "finished", "route", "move_speed"],
)
def test_an_attribute_that_cannot_take_effect_cannot_be_assigned(hero, name):
    with pytest.raises(AttributeError, match=name):
        setattr(hero, name, getattr(hero, name))


def test_a_dirty_sprite_is_drawn_on_every_frame(character):
    class Hero(AnimatedSprite, pygame.sprite.DirtySprite):
        pass

    screen, group = pygame.Surface((8, 8)), pygame.sprite.LayeredDirty()
    group.clear(screen, screen.copy())
    Hero(character, (4, 8), group)
    frames = []
    for _ in range(4):
        group.update(0.1)
        group.draw(screen)
        frames.append(number(screen))
    assert frames == [1, 0, 1, 0]


@pytest.mark.parametrize("scale", [1, 3, 0.7, 1.5])
def test_flipping_mirrors_the_picture_about_the_anchor(lopsided, scale):
    sprite = AnimatedSprite(lopsided, (20, 35), scale=scale)
    right = drawn(sprite)
    sprite.facing_left = True
    assert drawn(sprite) == ImageOps.mirror(right) != right


def test_scaling_grows_whole_pixels_about_the_anchor_and_keeps_the_facing(lopsided):
    sprite = AnimatedSprite(lopsided, (10, 15))
    sprite.facing_left = True
    small = drawn(sprite, (20, 20))
    sprite.scale, sprite.position = 2, (20, 30)
    assert drawn(sprite) == small.resize((40, 40), Image.Resampling.NEAREST)


@pytest.mark.parametrize("scale", [0, -1, float("nan"), float("inf"), "2"])
def test_a_scale_must_be_a_number_above_zero(lopsided, scale):
    with pytest.raises(ValueError, match="scale must be a number above 0"):
        AnimatedSprite(lopsided, scale=scale)


def test_a_scale_that_would_fill_the_memory_is_refused_and_changes_nothing(lopsided):
    sprite = AnimatedSprite(lopsided)
    with pytest.raises(ValueError, match="scale 5000 would make a frame over 16,384 pixels wide"):
        sprite.scale = 5000
    assert (sprite.scale, sprite.rect.size) == (1, (5, 10))


def test_shrinking_blends_pixels_and_leaves_no_dark_rim(folder, load):
    image = Image.new("RGBA", (8, 8))
    image.putdata([(250, 250, 250, 255), (0, 0, 0, 0)] * 32)
    image.paste((250, 250, 250, 255), (7, 0, 8, 8))
    image.save(folder / "a.png")
    red, _, _, alpha = AnimatedSprite(load(one_clip()), scale=0.5).image.get_at((1, 1))
    assert (red, alpha) == pytest.approx((250, 128), abs=4)


def test_the_sprites_scale_multiplies_the_arts_own(folder, load):
    character = load(one_clip(top="frame_size = [8, 8]\nscale = 0.25"))
    assert [AnimatedSprite(character, scale=n).rect.size for n in (1, 8)] == [(2, 2), (16, 16)]


def test_the_pictures_of_scales_that_nobody_has_any_more_are_let_go(lopsided):
    sprite, pictures = AnimatedSprite(lopsided), []
    for step in range(50):
        sprite.scale = 2 + step / 7
        pictures.append(weakref.ref(sprite.image))
    assert sum(picture() is not None for picture in pictures) <= 3


def test_move_speed_follows_scale_and_playback_speed(lopsided):
    assert AnimatedSprite(lopsided, scale=2, playback_speed=1.5).move_speed == 90


def test_sprites_share_each_look(lopsided):
    one, two = AnimatedSprite(lopsided, scale=2), AnimatedSprite(lopsided, scale=2)
    one.facing_left = two.facing_left = True
    assert one.image is two.image


@pytest.mark.parametrize("left", [False, True])
def test_a_drawn_image_can_be_greyed_and_keeps_its_half_transparency(lopsided, left):
    sprite = AnimatedSprite(lopsided, (20, 30))
    sprite.facing_left = left
    pygame.Surface((40, 40)).blit(sprite.image, sprite.rect)
    assert not sprite.image.get_flags() & (pygame.RLEACCEL | pygame.RLEACCELOK)
    red, green, blue, alpha = pygame.transform.grayscale(sprite.image).get_at((2, 5))
    assert (green, blue, alpha) == (red, red, 128)
    assert drawn(sprite).getpixel((20, 25)) == (200, 100, 50, 128)


def test_an_empty_frame_draws_nothing_at_any_scale_or_facing(folder, load):
    strip(folder / "a.png", 1, body=(0, 0, 0, 0))
    sprite = AnimatedSprite(load(one_clip()), (20, 20), scale=2)
    sprite.facing_left = True
    assert drawn(sprite).getbbox() is None
    assert pygame.transform.grayscale(sprite.image).get_size() == sprite.rect.size == (0, 0)


def test_frames_loaded_before_any_window_are_already_in_its_format():
    pygame.quit()
    image = AnimatedSprite(load_character()).image
    assert not pygame.display.get_init()
    pygame.display.set_mode((8, 8))
    assert image.get_masks() == image.convert_alpha().get_masks()
    pygame.quit()
