"""Parallel concerns are machines side by side: here the arms consult the legs."""

from knight_demo.fsm import Chart, Event, Machine, State, Transition

Legs = Machine[None]


def steady(legs: Legs, event: Event) -> bool:
    return legs.matches("still")


LEGS = Chart(
    "still", {"still": State(on={"run": "running"}), "running": State(on={"stop": "still"})}
)
ARMS = Chart[Legs](
    "ready",
    {
        "ready": State(on={"fire": [Transition("aimed_shot", steady), "hip_shot"]}),
        "aimed_shot": State(after={1: "ready"}),
        "hip_shot": State(after={0.5: "ready"}),
    },
)

legs = Machine(LEGS)
arms = Machine(ARMS, legs)
for name in "fire", "run", "fire", "stop":
    for machine in legs, arms:
        machine.update(0.5)
        machine.send(name)
    print(f"{name}: {legs.state} + {arms.state}")
