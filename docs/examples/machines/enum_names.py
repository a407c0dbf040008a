"""The smallest kind of machine: enum members for names, and the edges between them."""

from enum import StrEnum, auto

from knight_demo.fsm import Chart, Machine, State


class Duty(StrEnum):
    IDLE = auto()
    PATROL = auto()
    CHASE = auto()
    ATTACK = auto()


GUARD = Chart(
    Duty.IDLE,
    {
        Duty.IDLE: State(to=[Duty.PATROL]),
        Duty.PATROL: State(to=[Duty.IDLE, Duty.CHASE]),
        Duty.CHASE: State(to=[Duty.PATROL, Duty.ATTACK]),
        Duty.ATTACK: State(to=[Duty.CHASE]),
    },
)

guard = Machine(GUARD)
print("straight to attack:", guard.set_state(Duty.ATTACK))
for step in guard.find_path(Duty.ATTACK) or []:
    guard.set_state(step)
    print("now", Duty(guard.state).name)
