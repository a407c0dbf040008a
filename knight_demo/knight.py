"""The knight: takes `set_target` and `trigger` off the bus, and reports what he does.

His animation machine is the graph in assets/knight_demo/knight.toml. Whenever no one-shot is
playing, `AnimatedSprite` asks `wanted` where to go, and `find_path` supplies the in-betweens.
"""

from .animation import AnimatedSprite, Character
from .bus import Bus
from .messages import AnimationDone, AnimationStateChanged, SetTarget, Trigger

JUMP_HEIGHT = 40  # pixels
FALL_SPEED = 200  # pixels a second, when a jump is cut short

LOOPS = ("standing_idle", "standing_run", "crouching_idle", "crouching_run")
ATTACKS = ("standing_attack", "crouching_attack")
ONE_SHOTS = (*ATTACKS, "standing_jump", "standing_turn", "to_crouch", "to_standing")
INTERRUPTS = ("hurt", "death")
KNOWN = (*LOOPS, *ONE_SHOTS, "roll", *INTERRUPTS)  # a character file may add others
CROUCHED = ("to_crouch", "crouching_idle", "crouching_run", "crouching_attack")

# What becomes of a waiting action when he is asked to change posture.
ON_CROUCHING = {"standing_attack": "crouching_attack", "standing_jump": None}
ON_STANDING = {"crouching_attack": "standing_attack"}


class Knight(AnimatedSprite):
    def __init__(self, character: Character, bus: Bus, x: float) -> None:
        super().__init__(character, (x, 0))
        self.bus = bus
        self.heading_left = False  # the way he is asked to face; `facing_left` catches up
        bus.subscribe(SetTarget, self.on_set_target)
        bus.subscribe(Trigger, self.on_trigger)
        self.on_done(self.on_animation_done)
        self.machine.on_transition(lambda *_: self.on_state_changed())
        self.on_state_changed()

    @property
    def crouched(self) -> bool:
        """An added state keeps the posture of the last known one before it."""
        if self.state in KNOWN:
            return self.state in CROUCHED
        before = [change.source for change in self.machine.history if change.source in KNOWN]
        return bool(before) and before[-1] in CROUCHED

    def on_set_target(self, message: SetTarget) -> None:
        self.heading_left = message.facing_left
        self._flip_if_crouched()
        if self.waiting:
            becomes = ON_CROUCHING if message.state in CROUCHED else ON_STANDING
            self.waiting = becomes.get(self.waiting, self.waiting)
        if message.state == self.target:
            self.replan()
        else:
            self.set_target(message.state)

    def on_trigger(self, message: Trigger) -> None:
        if message.state in self.character.states:  # not every character can roll
            self.trigger(message.state)

    def on_animation_done(self, state: str) -> None:
        if state == "standing_turn":
            self.facing_left = not self.facing_left
        elif state == "standing_jump":
            self.position.y = 0
        self._flip_if_crouched()
        self.bus.post(AnimationDone(state))

    def on_state_changed(self) -> None:
        self._flip_if_crouched()
        self.bus.post(AnimationStateChanged(self.state))

    def wanted(self) -> str | None:
        """Posture, then turning, then the waiting action, then the target.

        Posture needs no code: every route between the two postures passes through a change.
        """
        goal = self.waiting or self.target
        turning = self.state == "standing_turn" and not self.finished
        will_face_left = not self.facing_left if turning else self.facing_left
        if will_face_left != self.heading_left and not self.crouched and goal not in CROUCHED:
            return "standing_turn"
        return goal

    def move(self, dt: float) -> None:
        """Go at the pace of the state that is playing. Up is negative y, and the ground is 0."""
        if self.state == "roll":
            self.position.x += (-dt if self.facing_left else dt) * self.move_speed
        elif self.target in ("standing_run", "crouching_run"):
            self.position.x += (-dt if self.heading_left else dt) * self.move_speed
        if self.state == "standing_jump":
            self.position.y = -4 * JUMP_HEIGHT * self.progress * (1 - self.progress)
        else:
            self.position.y = min(self.position.y + FALL_SPEED * dt, 0)

    def _flip_if_crouched(self) -> None:
        """There is no clip for turning while crouched, but a one-shot must still end first."""
        if self.crouched and (self.playing.loop or self.finished):
            self.facing_left = self.heading_left
