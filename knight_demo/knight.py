"""The knight: takes `set_target` and `trigger` off the bus, and reports what he does.

His animation machine is the graph in assets/knight_demo/knight.toml, or in agile.toml. Whenever no
one-shot holds him, `AnimatedSprite` asks `wanted` where to go, and `find_path` supplies the
in-betweens. This file knows no state by name: each one's `data` says what it means.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from .animation import KNIGHT, AnimatedSprite, Character, knights_states
from .bus import Bus
from .files import at, convert
from .fsm import INSTANT
from .messages import AnimationDone, AnimationStateChanged, SetTarget, Trigger

JUMP_HEIGHT = 40  # pixels
KNOCKED_DOWN = 100  # pixels a second: the least at which he falls when a blow cuts a jump short

Posture = Literal["standing", "crouching"]


class Role(Struct, forbid_unknown_fields=True):
    """A state's `data`. docs/new-move.md explains each key."""

    posture: Posture | None = None  # None keeps the one that he has
    motion: Literal["run", "dash", "turn", "leap", "fly", "fall"] | None = None
    turns: Literal["at_start", "any_time"] | None = None  # with no clip for it
    becomes: dict[Posture, str] = {}  # if his posture changes while this waits; "" drops it
    stands_for: str | None = None


def roles_of(character: Character) -> dict[str, Role]:
    """Whatever a state's `data` leaves out comes from our own knight's state of that name."""
    ours = {} if KNIGHT in character.files else knights_states()  # he need not borrow his own
    roles = {}
    for name, state in character.states.items():
        with at(f"[states.{name}]: data"):
            usual = ours[name].data if name in ours else {}
            roles[name] = convert(usual | convert(state.data, dict), Role)
    return roles


class KnightSave(Struct):
    posture: Posture
    velocity: Annotated[float, Meta(ge=-1e6, le=1e6)]
    heading_left: bool


class Knight(AnimatedSprite):
    def __init__(self, character: Character, bus: Bus, x: float) -> None:
        super().__init__(character, (x, 0))
        self.roles = roles_of(character)
        self.posture = self.role.posture or "standing"
        self.heading_left = False  # the way he is asked to face; `facing_left` catches up
        self.velocity = 0.0  # pixels a second. Up is negative, and the ground is at 0.

        self._state_for = {role.motion: name for name, role in self.roles.items()}
        # An arc that is JUMP_HEIGHT high, and lasts as long as the jump's clip.
        seconds = character.states[self._state_for.get("leap", self.state)].clip.seconds
        self.launch_speed = 4 * JUMP_HEIGHT / seconds
        self._gravity = 8 * JUMP_HEIGHT / seconds**2

        self.join_bus(bus)
        bus.post(self.state_message())
        self.on_done(self.on_animation_done)
        self.machine.on_transition(lambda *_: self.on_state_changed())

    @property
    def role(self) -> Role:
        return self.roles[self.state]

    @property
    def crouched(self) -> bool:
        return self.posture == "crouching"

    @property
    def airborne(self) -> bool:
        return self.position.y < 0 or self.velocity < 0

    # From the bus

    def on_set_target(self, message: SetTarget) -> None:
        self.heading_left = message.facing_left
        self._turn_with_no_clip()
        posture = self.roles[message.state].posture
        if self.waiting and posture in self.roles[self.waiting].becomes:
            self.waiting = self.roles[self.waiting].becomes[posture] or None
        if message.state == self.target:
            self.replan()
        else:
            self.set_target(message.state)

    def on_trigger(self, message: Trigger) -> None:
        if message.state in self.roles:  # not every character can roll
            self.trigger(message.state)

    def join_bus(self, bus: Bus) -> None:
        self.bus = bus
        bus.subscribe(SetTarget, self.on_set_target)
        bus.subscribe(Trigger, self.on_trigger)

    def leave_bus(self) -> None:
        self.bus.unsubscribe(SetTarget, self.on_set_target)
        self.bus.unsubscribe(Trigger, self.on_trigger)

    # To the bus

    def on_animation_done(self, state: str) -> None:
        if self.role.motion == "turn":
            self.facing_left = not self.facing_left
        if self.role.motion == "leap":  # the clip can end between two ticks
            self.position.y = self.velocity = 0.0
        self._turn_with_no_clip()
        self.bus.post(AnimationDone(state))

    def on_state_changed(self) -> None:
        self.posture = self.role.posture or self.posture
        if self.role.motion == "leap":
            self.velocity = -self.launch_speed
        elif self.playing.interrupt and self.airborne:
            self.velocity = max(self.velocity, KNOCKED_DOWN)
        if self.role.turns:
            self.facing_left = self.heading_left
        self._turn_with_no_clip()
        self.bus.post(self.state_message())

    def state_message(self) -> AnimationStateChanged:
        return AnimationStateChanged(self.state, self.role.stands_for)

    # Deciding

    def wanted(self) -> str | None:
        """Landing, then posture, then turning, then the waiting action, then the target.

        Posture needs no code: every route between the two postures passes through a change.
        """
        goal = self.waiting or self.target
        next_role = self.roles[goal or self.state]
        if self.airborne and self.role.motion != "leap" and next_role.motion != "fly":
            return self._state_for.get("fall", self.target)
        if self._needs_a_turn_before(next_role):
            return self._state_for.get("turn", goal)
        return goal

    def _needs_a_turn_before(self, next_role: Role) -> bool:
        if next_role.turns or self.crouched or next_role.posture == "crouching":
            return False  # he will turn with no clip
        turning = self.role.motion == "turn" and not self.finished
        will_face_left = not self.facing_left if turning else self.facing_left
        return will_face_left != self.heading_left

    def _turn_with_no_clip(self) -> None:
        """There is no clip for turning while crouched, but a one-shot must still end first."""
        free = self.playing.loop or self.finished
        if self.role.turns == "any_time" or (self.crouched and free):
            self.facing_left = self.heading_left

    # His body

    def update(self, dt: float) -> None:
        if self.airborne:
            self.position.y += (self.velocity + self._gravity * dt / 2) * dt
            self.velocity += self._gravity * dt
            if self.position.y > -INSTANT and self.velocity > 0:
                self.position.y = self.velocity = 0.0
                self.replan()
        super().update(dt)

    def move(self, dt: float) -> None:
        """Go along the ground at the pace of the state that is playing."""
        if self.role.motion == "dash":
            self.position.x += (-dt if self.facing_left else dt) * self.move_speed
        elif self.target and self.roles[self.target].motion == "run":
            self.position.x += (-dt if self.heading_left else dt) * self.move_speed

    # Saving

    def snapshot(self) -> dict[str, Any]:
        own = KnightSave(self.posture, self.velocity, self.heading_left)
        return super().snapshot() | asdict(own)

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        own = convert(snapshot, KnightSave)
        super().restore(snapshot)
        self.posture, self.velocity, self.heading_left = own.posture, own.velocity, own.heading_left
