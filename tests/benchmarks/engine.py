"""The statechart engine beside its peers and a hand-written floor, and how it scales.

    pip install ".[bench]"
    python -m tests.benchmarks.engine

Every contender gets the same hooks, one Python call each, and is driven by the fastest call that
its documentation offers. Their hook traces must agree before anything is timed.
"""

import gc
import tracemalloc
from collections import deque
from functools import partial
from importlib.util import find_spec
from itertools import repeat
from typing import NamedTuple, Protocol

from knight_demo.fsm import ANY, Chart, Machine, State, Transition

from .timing import race, table

EVENTS = 4_000
MACHINES = 1_000
SIZES = (500, 5_000, 50_000)
TICK = 1 / 60


class Workload(NamedTuple):
    """A machine with one event, `go`, in terms that every contender can be built from."""

    tree: dict  # name: children; the first child is the initial one
    edges: dict  # source: target; with none, the source handles the event and stays
    hooks: bool = False
    guard: bool = False


TOGGLE = Workload({"a": {}, "b": {}}, {"a": "b", "b": "a"})
TWO_BRANCHES = {"a": {"a1": {"a2": {}}}, "b": {"b1": {"b2": {}}}}
WORKLOADS = {
    "flat toggle": TOGGLE,
    "guard, exit and enter": TOGGLE._replace(hooks=True, guard=True),
    "three levels, across": Workload(TWO_BRANCHES, {"a2": "b2", "b2": "a2"}, hooks=True),
    "leaf to root": Workload(TWO_BRANCHES, {"a": None}),
}


def lines(tree, above=()):
    """Each state's name, with the names from the top down to it."""
    found = {}
    for name, children in tree.items():
        found |= {name: (*above, name)} | lines(children, (*above, name))
    return found


def first_leaf(tree):
    name = next(iter(tree))
    return first_leaf(tree[name]) if tree[name] else name


def hook(log, label):
    def record(_=None, __=None):
        log.append(label)
        return True

    return record


# Each contender returns a function that fires the event `count` times, and one that names the
# leaf. It returns None for a workload that it cannot express.


def our_chart(load, log):
    paths = {name: ".".join(line) for name, line in lines(load.tree).items()}

    def state(name, children):
        on = {}
        if name in load.edges:
            target = load.edges[name]
            on["go"] = Transition(
                paths.get(target),
                guard=hook(log, "guard") if load.guard else None,
                action=None if target else hook(log, "action"),
            )
        return State(
            on=on,
            enter=hook(log, f"+{name}") if load.hooks else None,
            exit=hook(log, f"-{name}") if load.hooks else None,
            initial=next(iter(children), None),
            states={child: state(child, below) for child, below in children.items()},
        )

    return Chart(next(iter(load.tree)), {n: state(n, c) for n, c in load.tree.items()})


def calls(function, *arguments):
    """A loop with no star in its call, which would cost more than some of what is measured."""

    def none(count):
        for _ in repeat(None, count):
            function()

    def one(count):
        (argument,) = arguments
        for _ in repeat(None, count):
            function(argument)

    def two(count):
        first, second = arguments
        for _ in repeat(None, count):
            function(first, second)

    return (none, one, two)[len(arguments)]


def ours(load, log):
    machine = Machine(our_chart(load, log))
    return calls(machine.send, "go"), lambda: machine.state.rpartition(".")[2]


class Floor:
    """One dict look-up and a ready tuple of hooks: no queue, history, listeners or errors."""

    def __init__(self, row):
        self.row = row

    def send(self, event):
        move = self.row.get(event)
        if move is None:
            return False
        guard, hooks, row = move
        if guard is not None and not guard(self, event):
            return False
        for function in hooks:
            function(self, event)
        self.row = row
        return True

    def update(self, dt):
        pass


def floor(load, log):
    line = lines(load.tree)
    rows = {name: {"name": name} for name in line}
    for name, row in rows.items():
        for source in set(line[name]) & set(load.edges):
            target, labels = load.edges[source], []
            if target is None:
                labels = ["action"]
            elif load.hooks:
                labels = [f"-{n}" for n in line[name][::-1]] + [f"+{n}" for n in line[target]]
            guard = hook(log, "guard") if load.guard else None
            row["go"] = guard, tuple(hook(log, label) for label in labels), rows[target or name]
    machine = Floor(rows[first_leaf(load.tree)])
    return calls(machine.send, "go"), lambda: machine.row["name"]


class Model:
    pass


def transitions_machine(load, log, model):
    from transitions import Machine
    from transitions.extensions import HierarchicalMachine

    paths = {name: "_".join(line) for name, line in lines(load.tree).items()}

    def state(name, children):
        made = {"name": name}
        if load.hooks:
            made |= {"on_enter": hook(log, f"+{name}"), "on_exit": hook(log, f"-{name}")}
        if children:
            made["initial"] = next(iter(children))
            made["children"] = [state(*child) for child in children.items()]
        return made

    return (HierarchicalMachine if any(load.tree.values()) else Machine)(
        model,
        states=[state(*top) for top in load.tree.items()],
        initial=next(iter(load.tree)),
        auto_transitions=False,
        transitions=[
            {
                "trigger": "go",
                "source": paths[source],
                "dest": paths.get(target),
                "conditions": hook(log, "guard") if load.guard else None,
                "after": None if target else hook(log, "action"),
            }
            for source, target in load.edges.items()
        ],
    )


def transitions(load, log):
    model = Model()
    transitions_machine(load, log, model)
    return calls(model.go), lambda: model.state.rpartition("_")[2]


def pysm_machine(load, log):
    from pysm import State, StateMachine

    made = {}

    def grow(parent, tree):
        for index, (name, children) in enumerate(tree.items()):
            state = made[name] = (StateMachine if children else State)(name)
            if load.hooks:
                state.handlers = {"enter": hook(log, f"+{name}"), "exit": hook(log, f"-{name}")}
            parent.add_state(state, initial=index == 0)
            grow(state, children)

    root = StateMachine("root")
    grow(root, load.tree)
    for source, target in load.edges.items():
        if target is None:
            made[source].handlers["go"] = hook(log, "action")
        else:
            guard = hook(log, "guard") if load.guard else None
            made[source].parent.add_transition(made[source], made[target], ["go"], condition=guard)
    root.initialize()
    return root


def pysm(load, log):
    from pysm import Event

    root, event = pysm_machine(load, log), Event("go")

    def bubble(count):  # a handler clears `propagate`; setting it again beats a new event
        dispatch = root.dispatch
        for _ in repeat(None, count):
            event.propagate = True
            dispatch(event)

    run = bubble if None in load.edges.values() else calls(root.dispatch, event)
    return run, lambda: root.leaf_state.name


def automat_factory(load):
    from automat import TypeMachineBuilder

    class Inputs(Protocol):
        def go(self) -> None: ...
        def leaf(self) -> str: ...

    builder = TypeMachineBuilder(Inputs, Model)
    states = {name: builder.state(name) for name in load.tree}
    for source, target in load.edges.items():
        states[source].upon(Inputs.go).to(states[target]).returns(None)
        states[source].upon(Inputs.leaf).loop().returns(source)
    return builder.build()


def automat(load, log):
    if load is not TOGGLE:  # it has no guards, entry or exit hooks, or nested states
        return None
    machine = automat_factory(load)(Model())
    return calls(machine.go), machine.leaf


def automat_class():
    from automat import MethodicalMachine

    class Toggle:
        machine = MethodicalMachine()

        @machine.input()
        def go(self): ...

        @machine.state(initial=True, serialized="a")
        def a(self): ...

        @machine.state(serialized="b")
        def b(self): ...

        @machine.serializer()
        def leaf(self, state):
            return state

        a.upon(go, enter=b, outputs=[])
        b.upon(go, enter=a, outputs=[])

    return Toggle


def automat_methodical(load, log):
    if load is not TOGGLE:
        return None
    toggle = automat_class()()
    return calls(toggle.go), toggle.leaf


# A peer with two styles is timed in both, and the faster counts.
CONTENDERS = {
    ("ours", ""): ours,
    ("floor", ""): floor,
    ("transitions", ""): transitions,
    ("pysm", ""): pysm,
    ("automat", "typed"): automat,
    ("automat", "methodical"): automat_methodical,
}
PEERS = ("transitions", "pysm", "automat")


def installed(contenders):
    return {k: v for k, v in contenders.items() if k[0] not in PEERS or find_spec(k[0])}


def trace(contender, load):
    """Every hook called and every leaf reached in five events."""
    log = []
    if not (made := contender(load, log)):
        return None
    run, leaf = made
    log.clear()  # only some run entry hooks as they start
    for _ in range(5):
        run(1)
        log.append(leaf())
    return log


def event_jobs(load):
    jobs, expected = {}, trace(floor, load)
    for key, contender in installed(CONTENDERS).items():
        if traced := trace(contender, load):
            assert traced == expected, (key, traced, expected)
            run, _ = contender(load, deque(maxlen=0))
            jobs[key] = partial(run, EVENTS)
    return jobs


def idle_jobs():
    """No peer has game time. The nearest thing is a tick event that changes nothing."""
    still = Workload({"a": {}}, {"a": "a"})

    def with_transitions():
        model = Model()
        machine = transitions_machine(still, None, model)
        machine.add_transition("tick", "a", None)
        return calls(model.tick)

    def with_pysm():
        from pysm import Event

        return calls(pysm_machine(still, None).dispatch, Event("tick"))

    loops = {
        ("ours", ""): lambda: calls(Machine(our_chart(still, None)).update, TICK),
        ("floor", ""): lambda: calls(Floor({}).update, TICK),
        ("transitions", ""): with_transitions,
        ("pysm", ""): with_pysm,
        ("automat", ""): lambda: calls(automat_factory(still)(Model()).go),
    }
    return {key: partial(loop(), EVENTS) for key, loop in installed(loops).items()}


def making_jobs(first_event):
    """Each shares one definition among its machines, but for pysm, which cannot."""

    def many(make, argument):
        return lambda: [make(argument) for _ in range(MACHINES)]

    def with_transitions():
        machine = transitions_machine(TOGGLE, None, None)

        def make():  # its search for duplicates grows with the list, so begin with none
            machine.models.clear()
            machine.add_model([Model() for _ in range(MACHINES)])
            return machine.models

        return make, lambda model: model.go()

    def with_pysm():
        from pysm import Event

        event = Event("go")
        return many(partial(pysm_machine, TOGGLE), None), lambda root: root.dispatch(event)

    def with_methodical():
        toggle = automat_class()
        return lambda: [toggle() for _ in range(MACHINES)], lambda machine: machine.go()

    def job(make, fire):
        return (lambda: [fire(machine) for machine in make()]) if first_event else make

    makers = {
        ("ours", ""): lambda: (many(Machine, our_chart(TOGGLE, None)), lambda m: m.send("go")),
        ("floor", ""): lambda: (many(Floor, {"go": (None, (), {})}), lambda m: m.send("go")),
        ("transitions", ""): with_transitions,
        ("pysm", ""): with_pysm,
        ("automat", ""): lambda: (many(automat_factory(TOGGLE), Model()), lambda m: m.go()),
    }
    if first_event:  # in this style there is no machine at all until the first event
        makers["automat", "methodical"] = with_methodical
    return {key: job(*maker()) for key, maker in installed(makers).items()}


def compared(name, jobs, count):
    micros = {}
    for (who, _), seconds in race(jobs).items():
        micros[who] = min(seconds / count * 1e6, micros.get(who, float("inf")))
    fastest = min((micros[peer] for peer in PEERS if peer in micros), default=None)
    return [
        name,
        micros["ours"],
        micros["floor"],
        *(micros.get(peer, "cannot" if find_spec(peer) else "absent") for peer in PEERS),
        f"{fastest / micros['ours']:.1f}x" if fastest else "",
        f"{micros['ours'] / micros['floor']:.1f}x",
    ]


def beside_peers():
    rows = [compared(name, event_jobs(load), EVENTS) for name, load in WORKLOADS.items()]
    rows.append(compared("idle update (peers: an empty event)", idle_jobs(), EVENTS))
    rows.append(compared(f"making {MACHINES:,} machines, each", making_jobs(False), MACHINES))
    # Some put work off until the first event, so the row above flatters them.
    rows.append(compared("the same, with a first event", making_jobs(True), MACHINES))
    header = ["workload", "ours", "floor", *PEERS, "fastest peer / ours", "ours / floor"]
    table("Microseconds per event, default settings", header, rows)


def other_calls():
    def flat(**a):
        return Machine(Chart("a", {"a": State(**a), "b": State(to=["a"], on={"go": "a"})}), {})

    def there_and_back(machine):
        def run(count):
            for _ in repeat(None, count // 2):
                machine.set_state("b")
                machine.set_state("a")

        return run

    heard, saved = flat(on={"go": "b"}), flat(on={"go": "b"}, after={1: "b"})
    heard.on_transition(lambda source, target, event: None)
    calls(saved.send, "go")(100)
    loops = {
        "set_state": there_and_back(flat(to=["b"])),
        "send with a payload": calls(flat(on={"go": "b"}).send, "go", 1),
        "send with a listener": calls(heard.send, "go"),
        "send that nothing takes": calls(flat().send, "go"),
        "update with a hook": calls(flat(update=lambda machine, dt: None).update, TICK),
        "update with two timers running": calls(flat(after={1e8: "b", 1e9: "b"}).update, TICK),
        "update that fires a timer": calls(
            flat(after={TICK: Transition("a", reenter=True)}).update, TICK
        ),
        "snapshot, 100 lines of history": calls(saved.snapshot),
        "restore, 100 lines of history": calls(saved.restore, saved.snapshot()),
    }
    count = EVENTS // 4
    best = race({name: partial(loop, count) for name, loop in loops.items()})
    table("Other calls", ["call", "microseconds"], [[n, s / count * 1e6] for n, s in best.items()])

    chart = our_chart(TOGGLE, None)
    tracemalloc.start()
    machines = [Machine(chart) for _ in range(MACHINES)]
    new = tracemalloc.get_traced_memory()[0] // MACHINES
    for machine in machines:
        calls(machine.send, "go")(200)
    used = tracemalloc.get_traced_memory()[0] // MACHINES
    tracemalloc.stop()
    print(f"\nA machine takes {new:,} bytes new, and {used:,} with a full history.")


# Each shape is about `size` states that start in "s0", and the state that is hardest to find.


def chain(size):
    states = {f"s{i}": State(to=[f"s{(i + 1) % size}"]) for i in range(size)}
    return states, f"s{size - 1}"


def wide_parent(size):
    children = {f"c{i}": State() for i in range(size)}
    parent = State(to=[f"s0.{name}" for name in children], initial="c0", states=children)
    return {"s0": parent, "island": State()}, "island"


def anywhere(size):
    states = {f"s{i}": State(to=ANY) for i in range(size)}
    return states, f"s{size - 1}"


def remembering(size):
    def room(i):
        children = {f"c{j}": State(to=[f"c{j + 1}"]) for j in range(8)}
        children["c8"] = State(to=[f"s{(i + 1) % (size // 10)}"])
        return State(to=[f"s{i // 2}"], initial="c0", states=children, remember=True)

    return {f"s{i}": room(i) for i in range(size // 10)}, f"s{size // 10 - 1}.c8"


def scaling():
    shapes = {
        "chain": chain,
        "wide parent, inherited edges": wide_parent,
        "to=ANY": anywhere,
        "nested, with remember": remembering,
    }
    rows = []
    for name, shape in shapes.items():
        built, found = [], []
        for size in SIZES:
            states, goal = shape(size)
            machine = Machine(Chart("s0", states))
            assert (machine.find_path(goal) is None) == (goal == "island")
            gc.collect()
            rounds = 2 if size == SIZES[-1] else 5
            built.append(race({0: partial(Chart, "s0", states)}, rounds)[0] / size * 1e6)
            found.append(race({0: partial(machine.find_path, goal)}, rounds)[0] / size * 1e6)
        rows += [[name, "build", *built], [name, "find_path", *found]]
    header = ["shape", "work", *(f"{size:,} states" for size in SIZES)]
    table("Microseconds per state: level along a row means linear", header, rows)


def main():
    beside_peers()
    other_calls()
    scaling()


if __name__ == "__main__":
    main()
