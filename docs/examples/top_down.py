"""Clear the meadow of thirty slimes. One chart serves them all, and each keeps its own time."""

from pathlib import Path
from random import uniform

import pygame
from pygame import Vector2

from knight_demo.animation import AnimatedSprite, load_character
from knight_demo.fsm import Chart, Event, Machine, State, Transition
from knight_demo.ui.inspector import Debugger

HERE = Path(__file__).parent
KEYS = "Arrows: walk    X: strike    R: again    F3: debugger"
RANGER, SLIME = load_character(HERE / "ranger.toml"), load_character(HERE / "slime.toml")
SLIMES, HEALTH = 30, 5
SIGHT, BITE = 45, 9  # pixels
SAFE = 1.5  # seconds after a bite


def move(sprite: AnimatedSprite, heading: Vector2, dt: float) -> None:
    """At the pace of the state that is playing, and within the hedges."""
    x, y = sprite.position + heading * sprite.move_speed * dt
    sprite.position = pygame.math.clamp(x, 28, 292), pygame.math.clamp(y, 40, 160)


class Slime(AnimatedSprite):
    def __init__(self, prey: AnimatedSprite) -> None:
        place = uniform(100, 292), uniform(40, 160)
        super().__init__(SLIME, place, playback_speed=uniform(0.8, 1.3))
        self.seek(uniform(0, 1))  # out of step from the first frame
        self.prey, self.heading = prey, Vector2()
        self.mind = Machine(MIND, self)

    def update(self, dt: float) -> None:
        self.mind.update(dt)
        move(self, self.heading, dt)
        super().update(dt)

    def a_while(self) -> float:
        return uniform(0.4, 2.5)

    def sees_prey(self, _: Event) -> bool:
        return self.position.distance_to(self.prey.position) < SIGHT

    def hop(self, degrees: float) -> None:
        self.heading = Vector2(1, 0).rotate(degrees)
        self.set_target("hop")

    def pounce(self) -> None:
        self.hop((self.prey.position - self.position).as_polar()[1])


ALIVE: State[Slime] = State(
    initial="resting",
    on={"hit": "popped"},
    states={
        "resting": State(
            enter=lambda mind, _: mind.context.set_target("idle"),
            after={Slime.a_while: [Transition("pouncing", Slime.sees_prey), "wandering"]},
        ),
        "wandering": State(
            enter=lambda mind, _: mind.context.hop(uniform(0, 360)),
            after={Slime.a_while: "resting"},
        ),
        "pouncing": State(enter=lambda mind, _: mind.context.pounce(), after={1.8: "resting"}),
    },
)
POPPED: State[Slime] = State(enter=lambda mind, _: mind.context.interrupt("pop"))
MIND = Chart("alive", {"alive": ALIVE, "popped": POPPED})


class Game:
    def __init__(self) -> None:
        self.font, self.debugger, self.held = pygame.Font(size=28), Debugger(), set[int]()
        self.meadow = pygame.image.load(HERE / "art/meadow.png").convert()
        self.start()

    def start(self) -> None:
        self.hero, self.health, self.safe = AnimatedSprite(RANGER, (45, 130)), HEALTH, 0.0
        self.hero.on_event("hit", self.strike)
        self.crowd = [Slime(self.hero) for _ in range(SLIMES)]
        self.debugger.watch("ranger", self.hero)
        self.debugger.watch("slime", self.crowd[0].mind)

    @property
    def slimes(self) -> list[Slime]:
        return [slime for slime in self.crowd if slime.mind.matches("alive")]

    def strike(self) -> None:
        blade = self.hero.frame_box("hit")
        for slime in self.slimes:
            if blade and blade.colliderect(slime.rect):
                slime.mind.send("hit")

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.held.add(event.key)
            if event.key == pygame.K_x:
                self.hero.trigger("attack")
            elif event.key == pygame.K_r:
                self.start()
        elif event.type == pygame.KEYUP:
            self.held.discard(event.key)

    def update(self, dt: float) -> None:
        hero, held = self.hero, self.held
        right = (pygame.K_RIGHT in held) - (pygame.K_LEFT in held)
        heading = Vector2(right, (pygame.K_DOWN in held) - (pygame.K_UP in held))
        hero.set_target("walk" if heading else "idle")
        if heading:
            hero.facing_direction = heading
            move(hero, heading.normalize(), dt)
        for sprite in (hero, *self.crowd):
            sprite.update(dt)
        self.safe = max(self.safe - dt, 0)
        if not self.safe and any(hero.position.distance_to(s.position) < BITE for s in self.slimes):
            self.health, self.safe = self.health - 1, SAFE

    def frame(self, screen: pygame.Surface, dt: float) -> None:
        for event in pygame.event.get(exclude=pygame.QUIT):
            if not self.debugger.handle(event):
                self.handle(event)
        if (dt := self.debugger.update(dt)) and self.health:
            self.update(dt)
        picture, blinking = self.meadow.copy(), self.safe % 0.2 > 0.12
        shown = [*self.crowd, *([] if blinking else [self.hero])]
        shown.sort(key=lambda sprite: 0 if sprite.finished else sprite.position.y)  # puddles first
        for sprite in shown:
            picture.blit(sprite.image, sprite.rect)
        pygame.transform.scale(picture, screen.get_size(), screen)
        score = f"Health: {self.health}    Slimes: {len(self.slimes)}"
        if not (self.health and self.slimes):
            score = f"{'The meadow is clear!' if self.health else 'Slimed!'}  R plays again."
        screen.blit(self.font.render(score, True, "white"), (12, 10))
        self.debugger.draw(screen)


if __name__ == "__main__":
    pygame.font.init()
    window = pygame.display.set_mode((960, 540))
    pygame.display.set_caption(KEYS)
    game, clock = Game(), pygame.Clock()
    while not pygame.event.get(pygame.QUIT):
        game.frame(window, min(clock.tick(60) / 1000, 0.05))
        pygame.display.flip()
