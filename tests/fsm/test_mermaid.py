import re

import pytest

from knight_demo.fsm import ANY, Chart, State

HOSTILE = [
    *("state", "end", "note", "any", "s1", "direction LR", "direction\tTB", "[*]", "a --> b"),
    *('say "hi"', "a\nb", "%% remark", "%%{init: {}}%%", "a;b", "a:::b", "{", "}", "<<fork>>"),
    *("<b>x</b>", "#35;", "&amp;", "`x`", "**x**", "_x_", "\\n", " ", "$$x$$", "騎士 🐉"),
]
LABEL = r"((?:[\w .]|#\d+;)+)"


def test_a_diagram_shows_nesting_edges_events_and_delays():
    children = {"x": State(to=["y_2"]), "y_2": State(after={0.5: "out"})}
    room = State(initial="x", states=children, on={"leave": "out"})
    assert Chart("room", {"room": room, "out": State(to=ANY)}).to_mermaid().splitlines() == [
        "stateDiagram-v2",
        "    [*] --> s0",
        '    state "room" as s0 {',
        "        [*] --> s1",
        '        state "x" as s1',
        '        state "y_2" as s2',
        "    }",
        '    state "out" as s3',
        '    state "any state" as any',
        "    s0 --> s3: leave",
        "    s1 --> s2",
        "    s2 --> s3: after 0.5s",
        "    s3 --> any",
    ]


@pytest.mark.parametrize("name", HOSTILE)
def test_any_name_stays_a_label_and_reads_back_as_itself(name):
    text = Chart(name, {name: State(on={name: name})}).to_mermaid()
    shape = rf'stateDiagram-v2\n +\[\*\] --> s0\n +state "{LABEL}" as s0\n +s0 --> s0: {LABEL}\n'
    for label in re.fullmatch(shape, text).groups():
        assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) == name
        assert not re.search(r"direction\s|^[ _]|[ _]$", label)


def test_a_deep_initial_state_is_named_last_in_its_own_block():
    inner = State(initial="x", states={"x": State(), "y": State()})
    text = Chart("a", {"a": State(initial="b.y", states={"b": inner})}).to_mermaid()
    assert text.index("[*] --> s3") < text.index('state "y" as s3')
