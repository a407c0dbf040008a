"""Flat state machines and nested statecharts. Standard library only: copy the folder freely."""

from .chart import Chart
from .listeners import Disconnect, Listeners, connect, connected
from .machine import Machine
from .names import function_name, nearest, unknown
from .nodes import Node
from .search import breadth_first
from .states import (
    ANY,
    Anywhere,
    Change,
    ChartError,
    Decision,
    Edge,
    Event,
    Guard,
    Hook,
    State,
    Transition,
    Update,
    Verdict,
)
from .timers import INSTANT, MAX_STEPS, RunningTimer, check_progress

__all__ = [
    "ANY",
    "INSTANT",
    "MAX_STEPS",
    "Anywhere",
    "Change",
    "Chart",
    "ChartError",
    "Decision",
    "Disconnect",
    "Edge",
    "Event",
    "Guard",
    "Hook",
    "Listeners",
    "Machine",
    "Node",
    "RunningTimer",
    "State",
    "Transition",
    "Update",
    "Verdict",
    "breadth_first",
    "check_progress",
    "connect",
    "connected",
    "function_name",
    "nearest",
    "unknown",
]
