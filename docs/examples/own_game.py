"""A whole game around `AnimatedSprite`: walk up to the sentry and strike him three times.

Left and Right move, Down crouches, X attacks, Esc quits.
"""

import pygame

from knight_demo.animation import ASSETS, AnimatedSprite, load_character

WIDTH, HEIGHT, GROUND = 800, 300, 250
SCALE = 3
REACH = 52 * SCALE


class Game:
    def __init__(self) -> None:
        self.sprites: pygame.sprite.Group[AnimatedSprite] = pygame.sprite.Group()
        sentry = load_character(ASSETS / "sentry.toml")
        self.foe = AnimatedSprite(sentry, (600, GROUND), self.sprites, scale=SCALE)
        self.foe.facing_left = True
        self.foe.set_target("alert")
        self.foe_health = 3

        # For art of your own: load_character("hero.toml")
        self.hero = AnimatedSprite(load_character(), (200, GROUND), self.sprites, scale=SCALE)
        self.hero.on_event("hit", self.strike)
        self.held: set[int] = set()

    def strike(self) -> None:
        """Called on the frame where the blade lands, whatever the frame rate."""
        ahead = (self.foe.position.x - self.hero.position.x) * (-1 if self.hero.facing_left else 1)
        if 0 <= ahead <= REACH and self.foe_health:
            self.foe_health -= 1
            self.foe.interrupt("hurt" if self.foe_health else "death")

    def frame(self, screen: pygame.Surface, dt: float) -> bool:
        """Play one frame. False once it is time to quit."""
        attack = False
        for event in pygame.event.get():
            if event.type == pygame.KEYDOWN:
                self.held.add(event.scancode)
                attack |= event.scancode == pygame.KSCAN_X
            elif event.type == pygame.KEYUP:
                self.held.discard(event.scancode)
            if event.type == pygame.QUIT or pygame.KSCAN_ESCAPE in self.held:
                return False

        # Say what is wanted; the sprite finds the in-betweens, such as crouching down.
        way = (pygame.KSCAN_RIGHT in self.held) - (pygame.KSCAN_LEFT in self.held)
        posture = "crouching" if pygame.KSCAN_DOWN in self.held else "standing"
        self.hero.set_target(f"{posture}_{'run' if way else 'idle'}")
        if attack:
            self.hero.trigger(f"{posture}_attack")
        if way and self.hero.playing.loop:
            self.hero.facing_left = way < 0
        x = self.hero.position.x + way * self.hero.move_speed * dt
        self.hero.position.x = pygame.math.clamp(x, 0, WIDTH)

        self.sprites.update(dt)
        screen.fill("slategray4")
        screen.fill("gray20", (0, GROUND, WIDTH, HEIGHT))
        self.sprites.draw(screen)
        return True


def main() -> None:
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Left, Right: move    Down: crouch    X: attack")
    game, clock = Game(), pygame.Clock()
    while game.frame(screen, min(clock.tick(60) / 1000, 0.1)):
        pygame.display.flip()
    pygame.quit()


if __name__ == "__main__":
    main()
