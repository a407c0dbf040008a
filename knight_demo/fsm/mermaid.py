"""A chart as a Mermaid state diagram."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from .nodes import Node

if TYPE_CHECKING:
    from .chart import Chart

# Punctuation, an underscore that Markdown would read as emphasis, and the keyword "direction ".
MARKUP = r"(?i)[^\w .]|(?<![^\W_])_|_(?![^\W_])|(?<=direction) |^ | $"


def mermaid(chart: Chart[Any]) -> str:
    # Names appear only as escaped labels, never as ids, so none can be taken for syntax.
    ids: dict[str | None, str] = {path: f"s{i}" for i, path in enumerate(chart.nodes)}
    ids[None] = "any"

    def declare(nodes: Iterable[Node], initial: str, indent: str) -> Iterator[str]:
        # First, since Mermaid puts a state in the last block that names it.
        yield f"{indent}[*] --> {ids[initial]}"
        for node in nodes:
            line = f'{indent}state "{_escaped(node.name)}" as {ids[node.path]}'
            if node.initial:
                yield line + " {"
                yield from declare(node.children, node.initial.path, indent + "    ")
                yield indent + "}"
            else:
                yield line

    tops = (node for node in chart.nodes.values() if not node.parent)
    lines = ["stateDiagram-v2", *declare(tops, chart.initial, "    ")]
    edges = list(chart.edges())
    if any(edge.target is None for edge in edges):
        lines.append('    state "any state" as any')
    for source, event, target in edges:
        label = f": {_escaped(event)}" if event else ""
        lines.append(f"    {ids[source]} --> {ids[target]}{label}")
    return "\n".join(lines) + "\n"


def _escaped(text: str) -> str:
    return re.sub(MARKUP, lambda match: f"#{ord(match[0])};", text)
