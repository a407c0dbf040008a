"""Players made of code. Each gives one tick's inputs."""

from knight_demo.controller import Input
from knight_demo.world import TICKS_PER_SECOND, level

LATE = 18  # ticks from a foe's tell to a newcomer's answer
ANSWERS = {"coward": "roll", "hound": "jump", "sentry": "crouch"}


def bot(world, answers=ANSWERS, eager=False):
    """Walk up to each foe, answer his tell late, and strike when told to; if `eager`, always."""
    hero, knight = world.hero, world.knight
    foes = sorted((f for f in world.foes if f.alive), key=lambda f: abs(f.x - hero.x))
    gap = (foes[0].x if foes else level.BEACON) - hero.x
    threats = [foe for foe in foes if foe.kind in answers and tell_age(foe) >= LATE]
    keys = []
    if world.gate.machine.state == "closed" and level.GATE - 90 < hero.x < level.GATE:
        keys.append("interact")
    if threats:
        answer = answers[threats[0].kind]
        if answer == "roll" and "roll" not in knight.roles:
            keys.append("left" if gap > 0 else "right")
        elif answer == "crouch" or not (answer in knight.state or knight.airborne):
            keys.append(answer)
    elif abs(gap) > (42 if foes else 4) or (gap < 0) != world.controller.intent.facing_left:
        keys.append("right" if gap > 0 else "left")
    elif foes and (eager or foes[0].advice != foes[0].answer) and world.tick % 8 == 0:
        keys.append("attack")
    return holding(world, keys)


def tell_age(foe):
    """Ticks since he began to wind up, or -1."""
    seconds = foe.sprite.progress * foe.sprite.playing.clip.seconds
    return round(seconds * TICKS_PER_SECOND) if foe.winding_up else -1


def masher(world, held, taps):
    """Blind: hold some keys, tap each of the others every so many ticks, and try the gate."""
    due = [key for key, period in {"interact": 300, **taps}.items() if world.tick % period == 1]
    return holding(world, [*held, *due])


def holding(world, keys):
    held = world.controller.intent.held
    inputs = [Input("release", key) for key in held if key not in keys]
    return inputs + [Input("press", key) for key in keys if key not in held]
