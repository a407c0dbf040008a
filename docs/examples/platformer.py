"""Put out the wisps against the clock. A chart moves the knight, and his sprite follows it."""

from pathlib import Path

import pygame

from knight_demo.animation import AnimatedSprite, load_character
from knight_demo.fsm import Chart, Event, Machine, State, Transition
from knight_demo.ui.inspector import Debugger

HERE = Path(__file__).parent
KEYS = "Arrows: run    Space: jump, higher if held    X: strike    R: again    F3: debugger"
GRAVITY, JUMP_SPEED, START = 900, 340, (40, 240)  # in pixels and seconds
GRACE = 0.1  # seconds after a ledge in which he can still jump
# Each is x, y, and then a ledge's length in tiles or a wisp's scale.
LEDGES = [(0, 240, 10), (224, 240, 6), (384, 224, 6), (400, 172, 5), (288, 136, 4), (128, 120, 6)]
WISPS = [(120, 220, 2), (192, 160, 1), (300, 220, 2), (420, 76, 1), (256, 50, 1), (144, 100, 2)]


class Hero(AnimatedSprite):
    def __init__(self) -> None:
        super().__init__(load_character(HERE / "swordsman.toml"), START)
        self.way, self.fall_speed, self.supported = 0, 0.0, True
        self.movement = Machine(MOVEMENT, self)
        self.movement.on_transition(lambda *_: self.set_target(self.movement.data))

    def update(self, dt: float) -> None:
        if self.way:
            self.facing_left = self.way < 0
        x = pygame.math.clamp(self.position.x + self.way * self.move_speed * dt, 8, 472)
        y = self.position.y + (self.fall_speed + GRAVITY * dt / 2) * dt
        tops = [top for left, top, tiles in LEDGES if left - 4 <= x <= left + 16 * tiles + 4]
        met = [top for top in tops if self.position.y <= top <= y]
        self.position = (x, min([y, *met])) if y < 400 else START
        self.supported, self.fall_speed = bool(met), 0 if met else self.fall_speed + GRAVITY * dt
        self.movement.update(dt)
        super().update(dt)

    def steers(self, _: Event) -> bool:
        return self.way != 0

    def stands(self, _: Event) -> bool:
        return self.way == 0

    def on_ledge(self, _: Event) -> bool:
        return self.supported

    def off_ledge(self, _: Event) -> bool:
        return not self.supported

    def past_peak(self, _: Event) -> bool:
        return self.fall_speed >= 0


def leap(machine: Machine[Hero], _: Event) -> None:
    machine.context.fall_speed = -JUMP_SPEED
    machine.context.waiting = None  # or the next swing would come before the rise


def brake(machine: Machine[Hero], _: Event) -> None:
    machine.context.fall_speed /= 2


# Each leaf's data is a loop for the sprite, which finds the landing on the way by itself.
GROUNDED = State(
    initial="idle",
    on={"jump": Transition("airborne.rising", action=leap)},
    when=Transition("airborne.slipping", Hero.off_ledge),
    states={
        "idle": State(data="idle", when=Transition("running", Hero.steers)),
        "running": State(data="run", when=Transition("idle", Hero.stands)),
    },
)
AIRBORNE = State(
    initial="falling",
    when=Transition("grounded", Hero.on_ledge),
    states={
        "rising": State(
            data="rise",
            on={"let_go": Transition(action=brake)},
            when=Transition("falling", Hero.past_peak),
        ),
        "slipping": State(
            data="fall", on={"jump": Transition("rising", action=leap)}, after={GRACE: "falling"}
        ),
        "falling": State(data="fall"),
    },
)
MOVEMENT = Chart("grounded", {"grounded": GROUNDED, "airborne": AIRBORNE})


class Game:
    def __init__(self) -> None:
        self.font, self.debugger, self.held = pygame.Font(size=26), Debugger(), set[int]()
        self.scenery = pygame.image.load(HERE / "art/dusk.png").convert()
        stones = pygame.image.load(HERE / "art/ledge.png")
        for x, y, tiles in LEDGES:
            for i, tile in enumerate([0, *[1] * (tiles - 2), 2]):
                self.scenery.blit(stones, (x + 16 * i, y), (16 * tile, 0, 16, 16))
        self.start()

    def start(self) -> None:
        self.hero, self.seconds, wisp = Hero(), 0.0, load_character(HERE / "wisp.toml")
        self.hero.on_event("hit", self.strike)
        self.wisps = [AnimatedSprite(wisp, (x, y), scale=scale) for x, y, scale in WISPS]
        self.debugger.watch("sprite", self.hero)
        self.debugger.watch("movement", self.hero.movement)

    def strike(self) -> None:
        """Each blow shrinks a wisp, so a big one takes the whole combo."""
        for wisp in self.wisps:
            blade, body = self.hero.frame_box("hit"), wisp.frame_box("body")
            if blade and body and blade.colliderect(body):
                wisp.interrupt("flinch" if wisp.scale > 1 else "burst")
                wisp.scale = max(wisp.scale - 0.5, 1)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.held.add(event.key)
            if event.key == pygame.K_SPACE:
                self.hero.movement.send("jump")
            elif event.key == pygame.K_x:
                self.hero.trigger("attack")
            elif event.key == pygame.K_r:
                self.start()
        elif event.type == pygame.KEYUP:
            self.held.discard(event.key)
            if event.key == pygame.K_SPACE:
                self.hero.movement.send("let_go")

    def frame(self, screen: pygame.Surface, dt: float) -> None:
        for event in pygame.event.get(exclude=pygame.QUIT):
            if not self.debugger.handle(event):
                self.handle(event)
        if dt := self.debugger.update(dt):
            self.hero.way = (pygame.K_RIGHT in self.held) - (pygame.K_LEFT in self.held)
            for sprite in (self.hero, *self.wisps):
                sprite.update(dt)
            self.wisps = [wisp for wisp in self.wisps if not wisp.finished]
            self.seconds += dt if self.wisps else 0
        picture = self.scenery.copy()
        picture.blits([(sprite.image, sprite.rect) for sprite in (*self.wisps, self.hero)])
        pygame.transform.scale(picture, screen.get_size(), screen)
        score = f"Wisps: {len(self.wisps)}" if self.wisps else "All out!"
        screen.blit(self.font.render(f"{score}    {self.seconds:.1f} s", True, "white"), (12, 10))
        self.debugger.draw(screen)


if __name__ == "__main__":
    pygame.font.init()
    window = pygame.display.set_mode((960, 540))
    pygame.display.set_caption(KEYS)
    game, clock = Game(), pygame.Clock()
    while not pygame.event.get(pygame.QUIT):
        game.frame(window, min(clock.tick(60) / 1000, 0.05))
        pygame.display.flip()
