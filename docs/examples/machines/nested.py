"""Nested states: one `jump` serves all of `grounded`, which remembers its gait."""

from knight_demo.fsm import Chart, Machine, State

CHART = Chart(
    "grounded",
    {
        "grounded": State(
            initial="idle",
            remember=True,
            on={"jump": "airborne"},
            exit=lambda machine, event: print("  dust"),
            states={
                "idle": State(on={"move": "walk"}),
                "walk": State(on={"stop": "idle"}),
            },
        ),
        "airborne": State(
            initial="rising",
            on={"land": "grounded"},
            states={
                "rising": State(after={0.25: "falling"}),
                "falling": State(),
            },
        ),
    },
)

hero = Machine(CHART)
hero.on_transition(lambda source, target, event: print(f"{event.name}: {target}"))
hero.send("move")
hero.send("jump")
hero.update(0.25)
hero.send("land")
