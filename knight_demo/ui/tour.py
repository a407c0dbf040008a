"""The first minute: a few prompts that notice when they are done. It is no part of the world."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import Rect

from ..animation import Choice
from ..fsm import Chart, Decision, Event, Machine, State, Transition
from ..world import Inputs, Poke, Session, World, level
from .inspector import DIM, GOLD, INK, MINT, TEXT, Button, Pen, Recorder, Spot, paint_button, poke
from .plan import STAGE
from .record import Record

SLOW_PACE, SLOW_SECONDS = 0.08, 1.0  # of the first in-between
PRAISE_SECONDS, FAREWELL_SECONDS = 1.0, 6.0


def in_the_yard(session: Session, _: Event) -> bool:
    """Slowing a fight would spoil it."""
    return session.world.hero.x < level.GATE


# Each state's data is its number and its prompt.
STEPS: dict[str, State[Session]] = {
    "route": State(
        data=(1, "Run with the Right arrow, then hold C as well. Or click run, then crouch"),
        on={"routed": [Transition("slowly", guard=in_the_yard), "refusal"]},
    ),
    "slowly": State(
        data=(1, "In slow motion: find_path has put to_crouch in between"),
        after={SLOW_SECONDS: "refusal"},
    ),
    "refusal": State(data=(2, "Hold C, and try to jump with Space"), on={"refused": "waiting"}),
    "waiting": State(
        data=(3, "Let go of C. Jump, and press X in the air"), on={"waited": "rewind"}
    ),
    "rewind": State(
        data=(4, "Press P to stop time, then drag along the timeline"), on={"rewound": "poke"}
    ),
    "poke": State(
        data=(5, "Press P to play on, then click a state in the graph"), on={"poked": "agile"}
    ),
    "agile": State(
        data=(6, "Press G for the agile moves: the same code, with other edges"),
        on={"switched": "farewell"},
    ),
    "farewell": State(
        data=(6, "That is the tour. Foes wait past the gate, and F1 lists every control"),
        after={FAREWELL_SECONDS: "over"},
    ),
}
CHART = Chart(
    "over",
    {
        "touring": State(initial="route", states=STEPS, on={"toggle": "over"}),
        "over": State(on={"toggle": "touring"}),
    },
)


class Tour:
    """It runs in real time, with a record of its own, so rewinding does not undo a step."""

    def __init__(self, session: Session, record: Record) -> None:
        self.machine = Machine(CHART, session)
        self.recorder = Recorder()
        self.recorder.watch("tour", self.machine)
        self._record = record
        self._inputs: Inputs = ()
        session.timeline.observers.append(self)

    @property
    def running(self) -> bool:
        return self.machine.data is not None

    @property
    def pace(self) -> float:
        return SLOW_PACE if self.machine.state == "touring.slowly" else 1.0

    @property
    def just_moved_on(self) -> bool:
        note = self.recorder.tracks["tour"].notes[-1]
        from_a_step = isinstance(note.what, Decision) and note.what.state != "over"
        return from_a_step and self.recorder.now - note.time < PRAISE_SECONDS

    def toggle(self) -> None:
        self.machine.send("toggle")

    def poke(self, verb: str, name: str) -> None:
        poke(self.machine, verb, name)

    def update(self, seconds: float) -> None:
        self.recorder.begin_frame(self.recorder.now + seconds)
        self.machine.update(seconds)

    # As an observer of the timeline

    def begin(self, world: World) -> None:
        pass

    def before_tick(self, inputs: Inputs, is_new: bool) -> None:
        self._inputs = inputs

    def after_tick(self) -> None:
        if not self.running:
            return
        for event in self._noticed():
            if self.machine.can(event):
                self.machine.send(event)

    def _noticed(self) -> Iterator[str]:
        if self._record.muted:
            yield "rewound"
            return
        for given in self._inputs:
            if isinstance(given, Poke):
                yield "poked"
            elif given == ("press", "moves"):
                yield "switched"
        for note in self._record.of_this_tick():
            match note.what:
                case Choice("routed", "crouching_run", "standing_run"):
                    yield "routed"
                case Decision(cause="jump", taken=False):
                    yield "refused"
                case Choice("waits" | "redirected", "standing_attack"):
                    yield "waited"

    def paint(self, pen: Pen, hovered: Spot | None) -> None:
        number, prompt = self.machine.data
        count, close = f"{number} of 6", Button(Spot("command", "tour"), "end tour", "T")
        width = pen.measure(count, 13) + pen.measure(prompt, 17) + close.width(pen) + 50
        plate = Rect(0, 0, width, 33).move_to(midbottom=(STAGE.centerx, STAGE.bottom - 5))
        pen.box(plate, INK, MINT if self.just_moved_on else GOLD, radius=8)
        pen.spot(plate, Spot("inspect", "tour"))
        colour = MINT if self.just_moved_on else DIM
        x = pen.text(count, (plate.x + 14, plate.centery), 13, colour).right + 14
        pen.text(prompt, (x, plate.centery), 17, TEXT)
        paint_button(pen, close, plate.right - close.width(pen) - 6, plate.y + 6, hovered)
