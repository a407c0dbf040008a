"""One class per state, each with `enter`, `exit`, `update` and `input`.

The chart is shared, so whatever differs between two jumpers lives in the context.
"""

from dataclasses import dataclass

from knight_demo.fsm import Chart, Event, Machine, State, Transition

GRAVITY = 8.0
TAKE_OFF = 3.0


@dataclass
class Body:
    height: float = 0.0
    rise: float = 0.0


Jumper = Machine[Body]


class Behaviour:
    """`update` and `input` may return the name of the next state."""

    def enter(self, jumper: Jumper, event: Event) -> None: ...
    def exit(self, jumper: Jumper, event: Event) -> None: ...
    def update(self, jumper: Jumper, dt: float) -> str | None: ...
    def input(self, jumper: Jumper, key: str) -> str | None: ...

    def state(self, to: list[str]) -> State[Body]:
        def pressed(jumper: Jumper, event: Event) -> None:
            if name := self.input(jumper, event.payload):
                jumper.set_state(name)

        on = {"input": Transition(action=pressed)}
        return State(to=to, on=on, enter=self.enter, exit=self.exit, update=self.update)


class Stand(Behaviour):
    def enter(self, jumper: Jumper, event: Event) -> None:
        print("standing")

    def input(self, jumper: Jumper, key: str) -> str | None:
        return "jump" if key == "space" else None


class Jump(Behaviour):
    def enter(self, jumper: Jumper, event: Event) -> None:
        jumper.context.rise = TAKE_OFF

    def update(self, jumper: Jumper, dt: float) -> str | None:
        body = jumper.context
        body.rise -= GRAVITY * dt
        body.height = max(0.0, body.height + body.rise * dt)
        print("height", body.height)
        return None if body.height else "stand"

    def exit(self, jumper: Jumper, event: Event) -> None:
        print("thud")


CHART = Chart("stand", {"stand": Stand().state(to=["jump"]), "jump": Jump().state(to=["stand"])})

jumper = Machine(CHART, Body())
jumper.send("input", "space")
while jumper.matches("jump"):
    jumper.update(0.125)
