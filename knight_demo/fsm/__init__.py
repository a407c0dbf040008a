"""Flat state machines and nested statecharts. Standard library only: copy the folder freely."""

from .chart import Chart, Edge
from .machine import Machine, RunningTimer
from .nodes import Node
from .states import ANY, Change, ChartError, Event, State, Transition

__all__ = [
    "ANY",
    "Change",
    "Chart",
    "ChartError",
    "Edge",
    "Event",
    "Machine",
    "Node",
    "RunningTimer",
    "State",
    "Transition",
]
