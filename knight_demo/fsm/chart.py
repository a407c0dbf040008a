"""A chart: states checked and resolved once, and shared by any number of machines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, Generic, Self

from .mermaid import mermaid
from .names import function_name, text, unknown
from .nodes import Branch, Node, Timer
from .paths import reachable, shortest
from .states import ANY, Branches, C, ChartError, Edge, Name, State, Transition
from .timers import is_seconds

MAX_DEPTH = 64
MAX_STATES = 100_000


class Chart(Generic[C]):
    def __init__(self, initial: str, states: Mapping[Name, State[C]]) -> None:
        if not isinstance(states, Mapping):
            raise ChartError(f"states must be a dict of names to State, not {states!r}")
        self._nodes: dict[str, Node] = {}
        declared: dict[Node, State[C]] = {}
        self._grow(None, states, declared)
        self._all = dict.fromkeys(declared)
        self._initial = self._find(initial, "initial", [None])
        for node, state in declared.items():
            self._link(node, state)
        self.first_leaf = self._initial.first_leaf()
        self.starts_quietly = not any(node.enter or node.timers for node in self.first_leaf.line)
        self.events = tuple({name: None for node in declared for name in node.on})

    def __deepcopy__(self, _memo: object) -> Self:
        return self  # it never changes

    @property
    def initial(self) -> str:
        return self._initial.path

    @property
    def nodes(self) -> Mapping[str, Node]:
        """Every state by its dotted path, in declaration order."""
        return MappingProxyType(self._nodes)

    def node(self, path: str) -> Node:
        """The state with this full path."""
        try:
            return self._nodes[path]
        except KeyError:
            pass
        raise ChartError(unknown("state", text(path, "state"), self._nodes))

    def resolve(self, name: str, source: Node, where: str) -> Node:
        """The state that `name` means inside `source`: a sibling, or one further out."""
        scopes = [level.parent for level in reversed(source.line)]
        return self._find(name, f'state "{source.path}", {where}', scopes)

    def edges(self) -> Iterator[Edge]:
        """Every arrow, once, from the state that declares it."""
        for node in self._nodes.values():
            if node.to is self._all:
                yield Edge(node.path, None, None)
            else:
                yield from (Edge(node.path, None, target.path) for target in node.to)
            yield from dict.fromkeys(branch.edge for branch in node.branches() if branch.target)

    def find_path(self, source: str, goal: str, avoid: Iterable[str] = ()) -> list[str] | None:
        """What `Machine.find_path` would give in `source`, with nothing remembered."""
        return shortest(self, self.node(source).first_leaf(), goal, avoid, {})

    def unreachable(self) -> list[str]:
        """The states that nothing can lead to, even if every guard passes."""
        reached = reachable(self._initial)
        return [path for path, node in self._nodes.items() if node not in reached]

    def to_mermaid(self) -> str:
        return mermaid(self)

    def _grow(
        self, parent: Node | None, states: Mapping[str, State[C]], declared: dict[Node, State[C]]
    ) -> tuple[Node, ...]:
        children, where = [], f'state "{parent.path}", states' if parent else "states"
        for name, state in states.items():
            node = Node(text(name, where), parent, _checked(name, state, parent))
            if node.path in self._nodes:
                raise ChartError(f'two states have the path "{node.path}"')
            if state.states and any(declared[level] is state for level in node.line[:-1]):
                raise ChartError(f'state "{node.path}" contains itself')
            if len(node.line) > MAX_DEPTH:
                raise ChartError(f'state "{node.line[0].path}" nests over {MAX_DEPTH} levels deep')
            if len(declared) == MAX_STATES:
                raise ChartError(f"a chart holds at most {MAX_STATES:,} states")
            self._nodes[node.path], declared[node] = node, state
            if state.states:
                node.children = self._grow(node, state.states, declared)
            children.append(node)
        return tuple(children)

    def _link(self, node: Node, state: State[C]) -> None:
        if state.initial is not None:
            node.initial = self._find(state.initial, f'state "{node.path}", initial', [node])
        elif node.children:
            raise ChartError(f'state "{node.path}" has children, so it needs an initial')
        if state.to is ANY:
            node.to = self._all
        else:
            names = [state.to] if isinstance(state.to, str) else state.to
            node.to = dict.fromkeys(self.resolve(name, node, "to") for name in names)
        for event, ways in state.on.items():
            name = text(event, f'state "{node.path}", on')
            node.on[name] = self._branches(ways, node, name, f'on "{name}"')
        node.timers = tuple(self._timer(delay, ways, node) for delay, ways in state.after.items())
        node.when = tuple(map(_named_for_its_guard, self._branches(state.when, node, "", "when")))
        above = node.parent.conditions if node.parent else ()
        node.conditions = above + node.when

    def _timer(self, delay: Any, ways: Branches[C], source: Node) -> Timer:
        if callable(delay):
            name = where = f"after {function_name(delay)}"
        elif is_seconds(delay):
            name, where = f"after {delay:g}s", f"after {delay:g}"
        else:
            raise ChartError(f'state "{source.path}", after: {delay!r} is no number of seconds')
        return Timer(source, delay, name, self._branches(ways, source, name, where))

    def _branches(
        self, ways: Branches[C], source: Node, event: str, where: str
    ) -> tuple[Branch, ...]:
        branches = []
        for written in ways if isinstance(ways, list | tuple) else [ways]:
            way = Transition(written) if isinstance(written, str) else written
            if not isinstance(way, Transition):
                raise ChartError(
                    f'state "{source.path}", {where}: {way!r} is no name or Transition'
                )
            _check_hooks(f'state "{source.path}", {where}', guard=way.guard, action=way.action)
            target = None if way.target is None else self.resolve(way.target, source, where)
            edge = Edge(source.path, event, target.path if target else None)
            branches.append(Branch(edge, target, way.guard, way.action, way.reenter))
        return tuple(branches)

    def _find(self, name: str, where: str, scopes: list[Node | None]) -> Node:
        name = text(name, where)
        for scope in scopes:
            node = self._nodes.get(f"{scope.path}.{name}" if scope else name)
            if node and (not scope or scope in node.line):  # a dot in a name makes no parent
                return node
        valid = (
            path.removeprefix(f"{scope.path}." if scope else "")
            for scope in scopes
            for path, node in self._nodes.items()
            if not scope or scope in node.line[:-1]
        )
        raise ChartError(f"{where}: {unknown('state', name, valid)}")


def _named_for_its_guard(branch: Branch) -> Branch:
    name = f"when {function_name(branch.guard)}" if branch.guard else "always"
    return branch._replace(edge=branch.edge._replace(event=name))


def _checked(name: str, state: State[C], parent: Node | None) -> State[C]:
    where = f'state "{parent.path}.{name}"' if parent else f'state "{name}"'
    if not isinstance(state, State):
        raise ChartError(f"{where} is {state!r}, not a State")
    if not (state.to is ANY or isinstance(state.to, Iterable)):
        raise ChartError(f"{where}: to must be a list of names or ANY, not {state.to!r}")
    for key, table in ("on", state.on), ("after", state.after), ("states", state.states):
        if not isinstance(table, (dict, Mapping)):
            raise ChartError(f"{where}: {key} must be a dict, not {table!r}")
    _check_hooks(where, enter=state.enter, exit=state.exit, update=state.update)
    return state


def _check_hooks(where: str, **hooks: object) -> None:
    for kind, hook in hooks.items():
        if hook is not None and not callable(hook):
            raise ChartError(f"{where}: {kind} must be a function, not {hook!r}")
