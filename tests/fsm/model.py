"""Random nested charts, and a slow, plain model of the rules to judge the engine by.

The model shares no code with the engine. A state is a tuple of names, nothing is worked out
ahead, and time passes one exact beat at a time.
"""

from dataclasses import dataclass, field

from hypothesis import strategies as st

from knight_demo.fsm import ANY, Chart, Machine, State, Transition

EVENTS = ["p", "q", "r"]
BEAT = 0.1  # seconds; inexact in binary, so that rounding gets its chance


@dataclass
class Way:
    target: tuple | None
    divisor: int | None  # the guard fails when this divides the number of actions so far
    reenter: bool
    sends: bool  # whether its action sends "echo"


@dataclass
class Spec:
    initial: tuple | None = None
    remember: bool = False
    to: list = field(default_factory=list)
    on: dict = field(default_factory=dict)
    after: dict = field(default_factory=dict)  # beats: ways
    update: tuple | None = None
    when: list = field(default_factory=list)
    computed: int | None = None  # the entry of `after` whose delay is drawn on entry


def dotted(path):
    return ".".join(path)


def lineage(path):
    return [path[:depth] for depth in range(1, len(path) + 1)]


def random_specs(random):
    """A chart as {path: Spec}, with () for the chart itself."""
    specs = {(): Spec()}
    for i in range(random.randint(2, 12)):
        parent = random.choice([(), *(path for path in specs if len(path) < 4)])
        specs[(*parent, f"s{i}")] = Spec()
    paths = list(specs)[1:]

    def ways(may_send):
        return [
            Way(
                random.choice([None, *paths]),
                random.choice([None, None, 2, 3]),
                random.random() < 0.3,
                may_send and random.random() < 0.25,
            )
            for _ in range(random.randint(1, 2))
        ]

    for path, spec in specs.items():
        if below := [p for p in paths if p[: len(path)] == path != p]:
            spec.initial, spec.remember = random.choice(below), random.random() < 0.5
        if path:
            spec.to = (
                paths if random.random() < 0.04 else random.sample(paths, random.randint(0, 2))
            )
            spec.update = random.choice(spec.to) if spec.to and random.random() < 0.15 else None
            # Whatever may take "echo" sends nothing, so every queue ends.
            for event in random.sample([*EVENTS, "echo", "*"], random.randint(0, 3)):
                spec.on[event] = ways(may_send=event in EVENTS)
            for beats in random.sample(range(1, 6), random.choice([0, 0, 1, 2])):
                spec.after[beats] = ways(may_send=True)
            if len(spec.after) == 1 and random.random() < 0.5:
                [spec.computed] = spec.after
            if random.random() < 0.2:
                spec.when = ways(may_send=True)
    return specs


def random_script(random, specs):
    def step():
        kind = random.choice(["send", "send", "set_state", "wait"])
        among = {"send": EVENTS, "set_state": list(specs)[1:], "wait": range(8)}
        return kind, random.choice(among[kind])

    return [step() for _ in range(random.randint(0, 25))]


@st.composite
def games(draw):
    """A chart and a script to play on it. One seed makes both: drawing each part is too slow."""
    random = draw(st.randoms(use_true_random=True))
    specs = random_specs(random)
    return specs, random_script(random, specs)


def real_machine(specs, updates=True):
    def log(line):
        return lambda machine, _: machine.context["log"].append(line)

    def transition(way):
        def guard(context, event):
            return context["actions"] % way.divisor

        def action(machine, event):
            machine.context["log"].append("action")
            machine.context["actions"] += 1
            if way.sends:
                machine.send("echo")

        target = way.target and dotted(way.target)
        return Transition(target, guard if way.divisor else None, action, way.reenter)

    def state(path, spec):
        def update(machine, dt):
            machine.context["log"].append(f"~{dotted(path)}")
            return spec.update and dotted(spec.update)

        def drawn(context):
            return (spec.computed + context["actions"] % 3) * BEAT

        return State(
            to=ANY if len(spec.to) == len(specs) - 1 > 2 else [dotted(p) for p in spec.to],
            on={event: list(map(transition, ways)) for event, ways in spec.on.items()},
            after={
                drawn if n == spec.computed else n * BEAT: list(map(transition, ways))
                for n, ways in spec.after.items()
            },
            when=list(map(transition, spec.when)) if updates else (),
            enter=log(f"+{dotted(path)}"),
            exit=log(f"-{dotted(path)}"),
            update=update if updates else None,
            initial=spec.initial and dotted(spec.initial[len(path) :]),
            states=children(path),
            remember=spec.remember,
        )

    def children(parent):
        return {p[-1]: state(p, spec) for p, spec in specs.items() if p and p[:-1] == parent}

    return Machine(Chart(dotted(specs[()].initial), children(())), {"log": [], "actions": 0})


def perform(machine, step):
    kind, argument = step
    if kind == "wait":
        return machine.update(argument * BEAT)
    return machine.send(argument) if kind == "send" else machine.set_state(dotted(argument))


class Model:
    def __init__(self, specs):
        self.specs, self.leaf, self.memory, self.timers = specs, (), {}, {}
        self.log, self.actions, self.changes = [], 0, 0
        self.enter(self.landing(specs[()].initial, {}), depth=0)

    def landing(self, path, memory):
        while self.specs[path].initial:
            path = memory.get(path, self.specs[path].initial)
        return path

    def leaving(self, leaf, target):
        """The states that a move leaves, innermost first."""
        return [path for path in lineage(leaf)[::-1] if path not in lineage(target)[:-1]]

    def edges(self, leaf):
        return [target for path in lineage(leaf)[::-1] for target in self.specs[path].to]

    def enter(self, leaf, depth):
        self.leaf = leaf
        for path in lineage(leaf)[depth:]:
            self.log.append(f"+{dotted(path)}")
            extra = self.actions % 3 if self.specs[path].computed else 0
            self.timers |= {(path, beats): beats + extra for beats in self.specs[path].after}

    def move(self, target, reenter=False, way=None):
        stays = target is None or (target in lineage(self.leaf) and not reenter)
        left = [] if stays else self.leaving(self.leaf, target)
        for path in left:
            self.log.append(f"-{dotted(path)}")
            self.timers = {key: due for key, due in self.timers.items() if key[0] != path}
            if self.specs[path].remember:
                self.memory[path] = self.leaf
        if way:
            self.log.append("action")
            self.actions += 1
        if not stays:
            self.changes += 1
            self.enter(self.landing(target, self.memory), len(self.leaf) - len(left))
        if way and way.sends:
            self.send("echo")

    def take_first(self, ways):
        for way in ways:
            if not way.divisor or self.actions % way.divisor:
                self.move(way.target, way.reenter, way)
                return True
        return False

    def send(self, event):
        tables = [self.specs[path].on for path in lineage(self.leaf)[::-1]]
        return self.take_first(w for on in tables for key in (event, "*") for w in on.get(key, []))

    def set_state(self, target):
        allowed = target in lineage(self.leaf) or target in self.edges(self.leaf)
        if allowed:
            self.move(target)
        return allowed

    def wait(self, beats):
        for _ in range(beats):
            self.timers = {key: due - 1 for key, due in self.timers.items()}
            while due := [key for key, left in self.timers.items() if left == 0]:
                path, delay = max(due, key=lambda key: len(key[0]))
                del self.timers[path, delay]
                self.take_first(self.specs[path].after[delay])
        self.take_first([way for path in lineage(self.leaf) for way in self.specs[path].when])
        before = self.changes
        for path in lineage(self.leaf):
            if self.changes == before:
                self.log.append(f"~{dotted(path)}")
                self.move(self.specs[path].update)

    def routes(self, avoid=()):
        """The first shortest route to each state, by trying every leaf with every memory."""
        found, seen, frontier = {}, set(), [(self.leaf, self.memory, [])]
        for leaf, memory, route in frontier:
            for path in lineage(leaf):
                found.setdefault(path, route)
            if set(avoid) & set(lineage(leaf)):
                continue
            for target in self.edges(leaf):
                if target not in lineage(leaf):
                    left = self.leaving(leaf, target)
                    then = memory | {path: leaf for path in left if self.specs[path].remember}
                    place = self.landing(target, then), frozenset(then.items())
                    if place not in seen:
                        seen.add(place)
                        frontier.append((place[0], then, [*route, dotted(target)]))
        return found
