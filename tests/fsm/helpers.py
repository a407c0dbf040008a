"""Small tools for watching a machine work."""

from knight_demo.fsm import State


def note(label):
    """A hook that writes `label` in the context, which is a list."""
    return lambda machine, _: machine.context.append(label)


def noted(name, **fields):
    """A state that notes "+name" on entry and "-name" on exit."""
    return State(enter=note(f"+{name}"), exit=note(f"-{name}"), **fields)


def taken(machine):
    """What has been noted since the last call."""
    notes = machine.context[:]
    machine.context.clear()
    return notes


def sends(*events):
    return lambda machine, _: [machine.send(event) for event in events]


def raises(error):
    def hook(*_):
        raise error

    return hook


def never(context, event):
    return False


def play(machine, ticks):
    for _ in range(ticks):
        machine.update(1 / 60)
    return machine.state
