"""Copy a machine's context into a snapshot, and refill it from one.

Machines, and pygame's sprites and groups, are live: a copy shares them with the original.
"""

import gc
from contextlib import suppress
from copy import deepcopy
from enum import Enum
from types import FunctionType, MemberDescriptorType, ModuleType, SimpleNamespace
from typing import Any

GROUPS = "_Sprite__g"  # where pygame notes a sprite's groups, which only they may change
NEVER_COPIED = (type, FunctionType, ModuleType, Enum)


def save(context: Any, machine: object) -> Any:
    """A deep copy. A sprite gives a dict of the attributes that its user added."""
    if not _is_sprite(context):
        return _copy(context)
    added = _attributes(context)
    plain = {name: value for name, value in added.items() if value is not machine}
    # Beside other live parts the machine stays in, to tell `_with_own_parts` whose they are.
    return _copy(added if any(map(_is_live, plain.values())) else plain)


def refill(context: Any, saved: Any, machine: object) -> Any:
    """The same context with the saved values, or a copy of those if it cannot be refilled."""
    if isinstance(context, list | dict) and type(saved) is type(context):  # it may be a subclass
        _set_attributes(context, _copy(_attributes(saved), saved, context), machine)
    if isinstance(context, list) and isinstance(saved, list):
        context[:] = _copy(list(saved), saved, context)
        return context
    if isinstance(context, dict) and isinstance(saved, dict):
        values = _with_own_parts(_copy(dict(saved), saved, context), context, machine)
        context.clear()
        context.update(values)
        return context
    if _is_sprite(context) and isinstance(saved, dict):
        return _set_attributes(context, _copy(saved), machine)
    if type(saved) is type(context) and _is_record(context):
        with suppress(AttributeError):  # it is frozen
            return _set_attributes(context, _copy(_attributes(saved), saved, context), machine)
    return context if _is_live(context) and _is_live(saved) else _copy(saved)


def _copy(value: Any, original: object = None, stand_in: object = None) -> Any:
    """A deep copy, with `stand_in` wherever `value` refers to `original`."""
    memo: dict[int, object] = {id(original): stand_in}
    seen, things = {id(value)}, [value]
    for thing in things:  # it grows as we go
        if _is_live(thing):
            memo.setdefault(id(thing), thing)
        elif not isinstance(thing, NEVER_COPIED):
            parts = {id(part): part for part in gc.get_referents(thing) if id(part) not in seen}
            seen.update(parts)
            things += parts.values()
    return deepcopy(value, memo)


def _set_attributes(context: object, values: dict[str, Any], machine: object) -> object:
    present = _attributes(context)
    values = _with_own_parts(values, present, machine)
    for name, value in values.items():
        setattr(context, name, value)
    for name in present.keys() - values.keys():
        delattr(context, name)
    return context


def _with_own_parts(saved: dict[Any, Any], present: dict[Any, Any], machine: object) -> Any:
    """A snapshot of someone else names their machines and sprites, which are not ours to take."""
    if any(value is machine for value in saved.values()):
        return saved
    own = {key: value for key, value in present.items() if _is_live(value)}
    return saved | {key: part for key, part in own.items() if _is_live(saved.get(key, part))}


def _attributes(thing: object) -> dict[str, Any]:
    if _is_sprite(thing):  # an `AnimatedSprite` keeps its own in slots, and has its own snapshot
        return {name: value for name, value in vars(thing).items() if name != GROUPS}
    members = (member for kind in type(thing).__mro__ for member in vars(kind).items())
    slots = [name for name, member in members if isinstance(member, MemberDescriptorType)]
    names = [*getattr(thing, "__dict__", ()), *slots]
    return {
        name: getattr(thing, name) for name in names if name != "__dict__" and hasattr(thing, name)
    }


def _is_record(thing: object) -> bool:
    """Whether its attributes are all that there is to it, as is not so for a set or a `Random`."""
    if _is_live(thing):
        return _is_sprite(thing)
    if isinstance(thing, (*NEVER_COPIED, tuple, set, str, int, float)):
        return False
    if isinstance(thing, SimpleNamespace) or hasattr(type(thing), "__slots__"):
        return True
    has_more = hasattr(thing, "__setstate__") or type(thing).__reduce__ is not object.__reduce__
    return hasattr(thing, "__dict__") and not has_more


def _is_sprite(thing: object) -> bool:
    return _is_live(thing) and hasattr(type(thing), "kill")


def _is_live(thing: object) -> bool:
    """Told by their methods, since the engine does not import pygame."""
    return hasattr(type(thing), "on_decision") or hasattr(type(thing), "add_internal")
